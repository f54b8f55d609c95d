package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchRequest.Tests;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.server.render.CommitsReply;
import dev.cairn.server.render.SearchReply;
import dev.cairn.server.render.SeveralReplies.Part;
import java.util.List;
import java.util.Objects;

/** Finds passages by what they do, by name, or literally. */
public final class SearchTool extends Tool {
    private static final SeveralCalls SEVERAL = new SeveralCalls("query", "more_queries");
    private static final int RESULTS = 8;
    private static final int RESULTS_OF_SEVERAL = 3;

    SearchTool() {
        super(
                "search_code_intent",
                "Find code, docs, config or talks by what they do, when you do not know the name. Paste a whole bug report, stack"
                        + " trace or log to find the code behind it. Returns ranked passages with path:lines and source."
                        + " With exact or regex it is grep: every matching line.",
                Parameter.text(
                                "query",
                                "What the code does; a name or URL; or a whole bug report, stack trace or log, up to 100,000 characters")
                        .mandatory(),
                Parameter.texts(
                        "more_queries", "For a question with several parts: one short query for each, answered apart"),
                Parameter.integer("limit", 1, "Results (8; if exact or regex, all that fit)")
                        .cappedAt(10_000),
                Parameter.integer("offset", 0, "Results to skip"),
                Parameter.text("path", "Only this prefix or glob"),
                Parameter.texts("exclude", "Globs to leave out"),
                Parameter.choice("tests", Tests.values(), "Test code (include)"),
                Parameter.text("language", "Such as java or python"),
                Parameter.choice(
                        "kind",
                        ContentKind.values(),
                        "Only this content; history is commits, and dependency the source of libraries"),
                Parameter.integer("depth", 0, "Graph hops for related code, 0-2 (1)")
                        .atMost(2),
                Parameter.flag("exact", "Match literally, like grep -F"),
                Parameter.flag("regex", "Match a regular expression (RE2)"));
    }

    @Override
    boolean isEssential() {
        return true;
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        return SEVERAL.areAskedFor(arguments)
                ? SEVERAL.run(arguments, call, query -> answer(session, query, arguments, call))
                : SeveralCalls.alone(answer(session, arguments.required("query"), arguments, call), arguments);
    }

    private static Part answer(Session session, String query, Arguments arguments, Call call) {
        boolean isAlone = !SEVERAL.areAskedFor(arguments);
        boolean literal = arguments.flag("exact") || arguments.flag("regex");
        SearchRequest request = new SearchRequest(
                query,
                arguments.text("root"),
                arguments.integer("limit", literal ? Integer.MAX_VALUE : isAlone ? RESULTS : RESULTS_OF_SEVERAL),
                arguments.integer("offset", 0),
                arguments.text("path"),
                Objects.requireNonNullElse(arguments.texts("exclude"), List.of()),
                Objects.requireNonNullElse(arguments.choice("tests", Tests.class), Tests.INCLUDE),
                arguments.text("language"),
                arguments.choice("kind", ContentKind.class),
                arguments.integer("depth", isAlone ? 1 : 0),
                arguments.flag("exact"),
                arguments.flag("regex"),
                arguments.envelope().maxChars(),
                !arguments.envelope().json());
        Reply<SearchResult> reply = session.search(request, call);
        return new Part(
                query,
                reply,
                envelope -> reply.result().commits() == null
                        ? SearchReply.write(request, reply.result(), envelope)
                        : CommitsReply.write(request, reply.result(), envelope));
    }
}
