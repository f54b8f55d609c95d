package dev.cairn.query.graph;

import static dev.cairn.api.LinkType.CALLS;
import static dev.cairn.api.LinkType.DOCUMENTS;
import static dev.cairn.api.LinkType.EXTENDS;
import static dev.cairn.api.LinkType.IMPLEMENTS;
import static dev.cairn.api.LinkType.IMPORTS;
import static dev.cairn.api.LinkType.INJECTS;
import static dev.cairn.api.LinkType.LINK;
import static dev.cairn.api.LinkType.NAMES;
import static dev.cairn.api.LinkType.OVERRIDES;
import static dev.cairn.api.LinkType.USES;
import static dev.cairn.api.LinkType.WIKILINK;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Says, for each relation, where its walk starts and which edges it follows. */
final class RelationWalks {
    /** Callees include what a call may dispatch to, unless there are so many that they hide the calls. */
    private static final int MAX_IMPLEMENTATIONS_LISTED = 5;

    private static final Set<LinkType> INHERITANCE = EnumSet.of(EXTENDS, IMPLEMENTS, OVERRIDES);
    private static final Set<LinkType> USAGE = EnumSet.of(USES, INJECTS, CALLS, EXTENDS, IMPLEMENTS, NAMES);
    private static final Set<LinkType> MENTIONS = EnumSet.of(DOCUMENTS, LINK, WIKILINK, NAMES);

    private final CatalogGraph graph;
    private final EdgeView view;
    private final Cancellation cancellation;

    RelationWalks(EdgeView view, Cancellation cancellation) {
        this.graph = view.hops();
        this.view = view;
        this.cancellation = cancellation;
    }

    CappedWalk walk(GraphTarget target, Relation relation, int depth) {
        return switch (relation) {
            case CALLERS ->
                walk(
                        target.withConstructors(),
                        fromOutside(target, (level, hop) -> graph.callsInto(level))
                                .startingWith(deliveries(target)),
                        depth);
            case CALLEES -> {
                int most = depth == 1 ? MAX_IMPLEMENTATIONS_LISTED : Integer.MAX_VALUE;
                CappedWalk.Rule calls = (level, hop) -> graph.callsOutOf(level, most);
                yield walk(target.withMembers(), calls.throughLocals(graph), depth);
            }
            case REFERENCES ->
                walk(
                        target.withConstructors(),
                        fromOutside(target, this::references).startingWith(deliveries(target)),
                        depth);
            case IMPLEMENTATIONS -> walk(target.chunks(), along(Direction.IN, INHERITANCE), depth);
            case SUPERTYPES -> walk(target.chunks(), along(Direction.OUT, INHERITANCE), depth);
            case IMPORTS -> walk(target.file().chunks(), byFile(Direction.OUT), depth);
            case IMPORTERS -> walk(importable(target), byFile(Direction.IN), depth);
            case DOCS -> walk(target.withMembers(), bothWays(MENTIONS), depth);
            case ENTITIES, OUTLINE, IMPACT, ROUTES, UNUSED, HISTORY ->
                throw new IllegalArgumentException(relation + " is not a walk");
        };
    }

    /** Each relation's edges, and each edge under one relation only. */
    Map<Relation, CappedWalk> summary(GraphTarget target, int depth) {
        Map<Relation, CappedWalk> walks = new EnumMap<>(Relation.class);
        for (Relation relation : List.of(
                Relation.CALLERS,
                Relation.CALLEES,
                Relation.IMPLEMENTATIONS,
                Relation.SUPERTYPES,
                Relation.IMPORTERS,
                Relation.DOCS)) {
            walks.put(relation, walk(target, relation, depth));
        }
        walks.put(
                Relation.REFERENCES,
                walk(target.withConstructors(), fromOutside(target, along(Direction.IN, Set.of(USES))), depth));
        if (target.wholeFile()) {
            walks.put(Relation.IMPORTS, walk(target, Relation.IMPORTS, depth));
        }
        return walks;
    }

    /** What callers or references leave out of the target's uses, under the relation that lists it. */
    Map<Relation, List<Edge>> unlisted(GraphTarget target, Relation relation) {
        Set<Long> ids = GraphTarget.ids(target.withConstructors());
        Map<Relation, List<Edge>> edges = new EnumMap<>(Relation.class);
        if (relation == Relation.CALLERS) {
            edges.put(Relation.REFERENCES, graph.edges(Direction.IN, ids, Set.of(USES, NAMES)));
            edges.put(Relation.IMPLEMENTATIONS, graph.edges(Direction.IN, ids, INHERITANCE));
            edges.put(Relation.IMPORTERS, graph.edges(Direction.IN, ids, Set.of(IMPORTS)));
        } else {
            Set<Edge> direct = Set.copyOf(graph.edges(Direction.IN, ids, USAGE));
            edges.put(
                    Relation.CALLERS,
                    graph.callsInto(ids).stream()
                            .filter(call -> !direct.contains(call))
                            .toList());
            edges.put(Relation.IMPLEMENTATIONS, graph.edges(Direction.IN, ids, Set.of(OVERRIDES)));
        }
        if (!target.wholeFile()) {
            edges.put(Relation.SUPERTYPES, graph.edges(Direction.OUT, ids, Set.of(OVERRIDES)));
        }
        edges.replaceAll((other, found) ->
                view.ordered(fromOutside(target, (level, hop) -> found).edges(ids, 1)));
        return edges;
    }

    private List<Edge> deliveries(GraphTarget target) {
        return new EventType(target, view).deliveries();
    }

    /** An import counts where its line spells the name, which a rename must then change. */
    private List<Edge> references(Set<Long> level, int hop) {
        Stream<Edge> imports = graph.edges(Direction.IN, level, hop == 1 ? Set.of(IMPORTS) : Set.of()).stream()
                .filter(edge -> SoughtName.indexIn(
                                view.line(edge), view.chunk(edge.to()).passage().name(), 0)
                        >= 0);
        return Stream.concat(graph.edges(Direction.IN, level, USAGE).stream(), imports)
                .toList();
    }

    private CappedWalk walk(List<Chunk> start, CappedWalk.Rule rule, int depth) {
        return new CappedWalk(GraphTarget.ids(start), rule, depth, view).finish(cancellation);
    }

    private CappedWalk.Rule along(Direction direction, Set<LinkType> types) {
        return (level, hop) -> graph.edges(direction, level, types);
    }

    /** A file's references to itself do not count as uses of the file. */
    private static CappedWalk.Rule fromOutside(GraphTarget target, CappedWalk.Rule rule) {
        int file = target.chunks().get(0).fileId();
        return target.wholeFile()
                ? (level, hop) -> rule.edges(level, hop).stream()
                        .filter(edge -> ChunkIds.fileOf(edge.from()) != file)
                        .toList()
                : rule;
    }

    private CappedWalk.Rule bothWays(Set<LinkType> types) {
        Set<Edge> listed = new HashSet<>();
        return (level, hop) -> Stream.of(Direction.values())
                .flatMap(direction -> graph.edges(direction, level, types).stream())
                .filter(listed::add)
                .toList();
    }

    private CappedWalk.Rule byFile(Direction direction) {
        return new CappedWalk.Rule() {
            private final Set<Integer> entered = new HashSet<>();

            @Override
            public List<Edge> edges(Set<Long> frontier, int depth) {
                return graph.edges(direction, frontier, Set.of(IMPORTS));
            }

            @Override
            public Collection<Long> beyond(Edge edge, Direction unused) {
                long far = direction.far(edge);
                int file = ChunkIds.fileOf(far);
                return entered.add(file)
                        ? GraphTarget.ids(view.scopeOf(far).catalog().chunks(file))
                        : List.of();
            }
        };
    }

    /** An import of a whole module ends at its first passage, and brings each of its symbols. */
    private static List<Chunk> importable(GraphTarget target) {
        Chunk first = target.file().chunks().get(0);
        return Stream.concat(
                        target.withMembers().stream(),
                        Stream.of(first).filter(chunk -> chunk.passage().contract() == null))
                .toList();
    }
}
