package dev.cairn.server.cli;

import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.AskReply;
import dev.cairn.server.render.Envelope;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;

/** The ask tool, which here prints the answer as the model writes it. */
final class AskCommand extends QueryCommand {
    AskCommand() {
        super(Tools.ASK, "Answer a question, with numbered sources.");
    }

    @Override
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        if (arguments.json() || option("--max-chars", 0) > 0) {
            return super.answer(session, arguments, call, terminal);
        }
        StringBuilder streamed = new StringBuilder();
        Reply<AskResult> reply = session.ask(Tools.ASK.request(arguments), call, piece -> {
            streamed.append(piece);
            terminal.print(piece);
        });
        Envelope envelope = arguments.envelope(reply);
        if (!streamed.toString().strip().equals(reply.result().answer().strip())) {
            // No model wrote it, or the model broke off and the passages stand in.
            return (streamed.isEmpty() ? "" : "\n\n") + AskReply.write(reply.result(), envelope);
        }
        reply.notes().forEach(terminal::note);
        return AskReply.sources(reply.result(), envelope);
    }
}
