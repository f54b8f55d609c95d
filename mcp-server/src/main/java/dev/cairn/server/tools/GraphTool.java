package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.GraphReply;
import dev.cairn.server.render.SeveralReplies.Part;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows calls, imports, inheritance and links from a symbol or a file. */
public final class GraphTool extends Tool {
    private static final SeveralCalls SEVERAL = new SeveralCalls("target", "targets");

    /** In text. Who asks why code changed seldom needs more. */
    private static final int COMMITS = 8;

    GraphTool() {
        super(
                "expand_graph",
                "Use instead of grep when you know a symbol, file, URL or setting. It tells namesakes apart, and follows interfaces,"
                        + " HTTP requests, events and injection. Relations: callers, callees (into libraries too);"
                        + " references: every use, for a rename or a dead-code check, an event's publishers and consumers, or"
                        + " where a setting is set and read; impact: what breaks, and the tests that cover it; history: its"
                        + " commits, with messages; outline: a file's symbols, or the map of a folder or the project; routes:"
                        + " URLs and handlers; unused: dead code.",
                Parameter.text(
                        "target",
                        "Id, symbol (Auth.login), path, path:line, URL (GET /users/42) or config key; omit for the whole project, or the impact of uncommitted changes"),
                Parameter.texts("targets", "Up to %d, in place of target".formatted(SeveralCalls.MOST)),
                Parameter.choice("relation", Relation.values(), "Default: a summary of all"),
                Parameter.text("to", "Second target: find the shortest path to it"),
                Parameter.text("base", "With impact: the git revision to compare with, such as main"),
                Parameter.integer("depth", 1, "Hops, 1-8").atMost(8),
                Parameter.integer("limit", 1, "Edges, mentions, routes or symbols (50)")
                        .cappedAt(10_000),
                Parameter.integer("offset", 0, "How many to skip"));
    }

    @Override
    boolean isEssential() {
        return true;
    }

    public GraphRequest request(Arguments arguments) {
        return request(arguments, arguments.text("target"));
    }

    private static GraphRequest request(Arguments arguments, @Nullable String target) {
        String base = arguments.text("base");
        Relation given = arguments.choice("relation", Relation.class);
        Relation relation = given == null && base != null ? Relation.IMPACT : given;
        if (target == null && (relation == null || !relation.coversFolders())) {
            throw Arguments.invalid(
                    "`target` is missing. Give a chunk id, a symbol such as Auth.login, a path, path:line or a URL. Only outline, routes, unused, impact and history work without one.");
        }
        return new GraphRequest(
                target,
                arguments.text("root"),
                relation,
                arguments.text("to"),
                arguments.integer("depth"),
                arguments.integer(
                        "limit",
                        relation == Relation.HISTORY && !arguments.json() ? COMMITS : GraphRequest.DEFAULT_LIMIT),
                arguments.integer("offset", 0),
                base == null ? null : base.strip());
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        return SEVERAL.areAskedFor(arguments)
                ? SEVERAL.run(arguments, call, target -> answer(session, request(arguments, target), call))
                : SeveralCalls.alone(answer(session, request(arguments), call), arguments);
    }

    private static Part answer(Session session, GraphRequest request, Call call) {
        Reply<GraphResult> reply = session.graph(request, call);
        return new Part(
                Objects.requireNonNullElse(request.target(), ""),
                reply,
                envelope -> GraphReply.write(request, reply.result(), envelope));
    }
}
