package dev.cairn.server.tools;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.core.TestPaths;
import dev.cairn.server.render.GraphReply;
import dev.cairn.server.render.SeveralReplies;
import dev.cairn.server.render.SeveralReplies.Part;
import dev.cairn.server.render.Surroundings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows calls, imports, inheritance and links from a symbol or a file. */
public final class GraphTool extends Tool {
    private static final int MAX_TARGETS = 10;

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
                Parameter.texts("targets", "Up to %d, in place of target".formatted(MAX_TARGETS)),
                Parameter.choice("relation", Relation.values(), "Default: a summary of all"),
                Parameter.text("to", "Second target: find the shortest path to it"),
                Parameter.text("base", "With impact: the git revision to compare with, such as main"),
                Parameter.integer("depth", 1, "Hops, 1-8").atMost(8),
                ContextLines.parameter("Lines of source around each call or use; saves a read"),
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
        List<String> listed = Objects.requireNonNullElse(arguments.texts("targets"), List.of());
        if (listed.isEmpty()) {
            Part only = answer(session, request(arguments), arguments, call);
            return ToolReply.of(only.writer().apply(arguments.envelope(Objects.requireNonNull(only.reply()))));
        }
        List<String> targets = Stream.concat(Stream.ofNullable(arguments.text("target")), listed.stream())
                .distinct()
                .toList();
        if (targets.size() > MAX_TARGETS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "That is %d targets, but one call takes %d. Split them over several calls.",
                    targets.size(), MAX_TARGETS);
        }
        return ToolReply.of(SeveralReplies.write(
                targets.stream()
                        .map(target -> attempt(session, target, arguments, call))
                        .toList(),
                arguments.envelope()));
    }

    private static Part attempt(Session session, String target, Arguments arguments, Call call) {
        try {
            return answer(session, request(arguments, target), arguments, call);
        } catch (CairnException e) {
            call.cancellation().check();
            return Part.failed(target, e.getMessage());
        }
    }

    private static Part answer(Session session, GraphRequest request, Arguments arguments, Call call) {
        Reply<GraphResult> reply = session.graph(request, call);
        int around = arguments.integer("context_lines", 0);
        if (around == 0) {
            return new Part(reply, envelope -> GraphReply.write(request, reply.result(), envelope));
        }
        ContextLines context = new ContextLines();
        addSites(reply.result(), context);
        Surroundings read = context.read(around, session, call);
        return new Part(
                reply, envelope -> read.addTo(GraphReply.write(request, reply.result(), envelope), false, envelope));
    }

    /** Those of the first hop, or of a whole path. A test's line says enough. */
    private static void addSites(GraphResult result, ContextLines context) {
        Stream.concat(
                        result.edges().stream(),
                        Stream.ofNullable(result.otherEdges()).flatMap(List::stream))
                .filter(edge -> Objects.requireNonNullElse(edge.depth(), 1) == 1 && edge.type() != LinkType.IMPORTS)
                .filter(edge -> edge.from().heading() == null
                        && edge.from().page() == null
                        && edge.from().startS() == null)
                .filter(edge -> !TestPaths.isTest(edge.from().path()))
                .forEach(edge -> context.add(edge.from().file(), edge.line()));
        Stream.ofNullable(result.mentions())
                .flatMap(List::stream)
                .filter(mention -> !TestPaths.isTest(mention.path()))
                .forEach(mention -> context.add(new FileRef(mention.root(), mention.path()), mention.line()));
        Stream.ofNullable(result.answers()).flatMap(List::stream).forEach(answer -> addSites(answer, context));
    }
}
