package dev.cairn.server.tools;

import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.AskReply;

/** Answers a question from the indexed passages. */
public final class AskTool extends Tool {
    AskTool() {
        super(
                "ask",
                "Answer a how or why question from the indexed code and documents, citing sources as [n]. Saves a search and"
                        + " several reads. With no language model configured, returns the best passages for you to reason over.",
                Parameter.text("question", "A question in plain words, or a whole bug report")
                        .mandatory(),
                Parameter.integer("limit", 1, "Sources (5)").cappedAt(50),
                Parameter.text("path", "Only this prefix or glob"),
                Parameter.flag("include_video", "Also use what videos show"));
    }

    public AskRequest request(Arguments arguments) {
        return new AskRequest(
                arguments.required("question"),
                arguments.text("root"),
                arguments.integer("limit", 5),
                arguments.text("path"),
                arguments.flag("include_video"));
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        Reply<AskResult> reply = session.ask(request(arguments), call, piece -> {});
        return ToolReply.of(AskReply.write(reply.result(), arguments.envelope(reply)));
    }
}
