package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.FileRef;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchRequest.Tests;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.server.render.CommitsReply;
import dev.cairn.server.render.Envelope;
import dev.cairn.server.render.SearchReply;
import java.util.List;
import java.util.Objects;

/** Finds passages by what they do, by name, or literally. */
public final class SearchTool extends Tool {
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
                Parameter.flag("regex", "Match a regular expression (RE2)"),
                ContextLines.parameter("With exact or regex: lines around each match, like grep -C; saves a read"));
    }

    @Override
    boolean isEssential() {
        return true;
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        boolean literal = arguments.flag("exact") || arguments.flag("regex");
        SearchRequest request = new SearchRequest(
                arguments.required("query"),
                arguments.text("root"),
                arguments.integer("limit", literal ? Integer.MAX_VALUE : 8),
                arguments.integer("offset", 0),
                arguments.text("path"),
                Objects.requireNonNullElse(arguments.texts("exclude"), List.of()),
                Objects.requireNonNullElse(arguments.choice("tests", Tests.class), Tests.INCLUDE),
                arguments.text("language"),
                arguments.choice("kind", ContentKind.class),
                arguments.integer("depth", 1),
                arguments.flag("exact"),
                arguments.flag("regex"),
                arguments.envelope().maxChars(),
                !arguments.envelope().json());
        Reply<SearchResult> reply = session.search(request, call);
        Envelope envelope = arguments.envelope(reply);
        if (reply.result().commits() != null) {
            return ToolReply.of(CommitsReply.write(request, reply.result(), envelope));
        }
        String text = SearchReply.write(request, reply.result(), envelope);
        int around = arguments.integer("context_lines", 0);
        return ToolReply.of(
                literal && around > 0 ? withContext(text, reply.result(), around, session, envelope, call) : text);
    }

    /** Extracted text, transcripts and libraries keep the plain list. */
    private static String withContext(
            String text, SearchResult result, int around, Session session, Envelope envelope, Call call) {
        List<SearchResult.Hit> plain = result.results().stream()
                .filter(hit ->
                        !Boolean.TRUE.equals(hit.extracted()) && hit.startS() == null && hit.dependency() == null)
                .toList();
        ContextLines context = new ContextLines();
        plain.forEach(hit -> Objects.requireNonNullElse(hit.lines(), List.<Integer>of())
                .forEach(line -> context.add(new FileRef(hit.root(), hit.path()), line)));
        return context.read(around, session, call).addTo(text, Objects.equals(result.total(), plain.size()), envelope);
    }
}
