package dev.cairn.server.tools;

import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.server.render.GraphReply;

/** Follows calls, imports, inheritance and links from a symbol or a file. */
public final class GraphTool extends Tool {
    GraphTool() {
        super(
                "expand_graph",
                "Follow the code graph from a symbol, file or URL: callers, callees, implementations, imports, a file's outline,"
                        + " the path between two symbols, or a change's impact with the tests to run. Prefer it to grep for"
                        + " usages: it tells namesakes apart and follows interfaces, HTTP requests, events and injection."
                        + " Unproven edges are marked dispatch or name_only."
                        + " Callers, references and impact end with mentions: the name's other lines in code, templates and config."
                        + " For a folder or no target: outline maps modules, dependencies and entry points; routes lists HTTP"
                        + " routes with their handlers; unused lists dead code."
                        + " callees includes calls into libraries. history: the commits that changed a symbol, with their messages. impact with base reviews a branch.",
                Parameter.text(
                        "target",
                        "Id, symbol (Auth.login), path, path:line, URL (GET /users/42) or config key; omit for the whole project, or the impact of uncommitted changes"),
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
        String base = arguments.text("base");
        Relation given = arguments.choice("relation", Relation.class);
        Relation relation = given == null && base != null ? Relation.IMPACT : given;
        if (arguments.text("target") == null && (relation == null || !relation.coversFolders())) {
            throw Arguments.invalid(
                    "`target` is missing. Give a chunk id, a symbol such as Auth.login, a path, path:line or a URL. Only outline, routes, unused, impact and history work without one.");
        }
        return new GraphRequest(
                arguments.text("target"),
                arguments.text("root"),
                relation,
                arguments.text("to"),
                arguments.integer("depth"),
                arguments.integer("limit", GraphRequest.DEFAULT_LIMIT),
                arguments.integer("offset", 0),
                base == null ? null : base.strip());
    }

    @Override
    public ToolReply run(Session session, Arguments arguments, Call call) {
        GraphRequest request = request(arguments);
        Reply<GraphResult> reply = session.graph(request, call);
        return ToolReply.of(GraphReply.write(request, reply.result(), arguments.envelope(reply)));
    }
}
