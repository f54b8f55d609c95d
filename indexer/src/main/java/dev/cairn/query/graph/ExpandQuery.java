package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Contract;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.core.Texts;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.map.RouteList;
import dev.cairn.query.routes.HandledRoute;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request whose targets are known: walks, and shapes a page of the answer. */
final class ExpandQuery {
    private static final int MAX_ROUTES = 5;
    private static final Set<Relation> WITH_MENTIONS = Set.of(Relation.CALLERS, Relation.REFERENCES, Relation.IMPACT);
    private static final Comparator<GraphResult> BEST_PATH = Comparator.comparing(GraphResult::isEmpty)
            .thenComparing(path -> path.reversed() != null)
            .thenComparing(path -> path.edges().stream().anyMatch(edge -> edge.resolution() == Resolution.NAME_ONLY))
            .thenComparingInt(GraphResult::total)
            .thenComparing(path -> !path.truncated());

    private final GraphRequest request;
    private final VisibleGraph visible;
    private final Function<FolderScope, FolderGraph> graphs;
    private final Function<FolderScope, EntityStore> entityStores;
    private final MentionQuery mentions;
    private final LibraryCall.Finder libraries;
    final Cancellation cancellation;
    private final ResultPage page;
    private final int depth;
    private final Map<FolderScope, EdgeView> viewsByScope = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    ExpandQuery(
            GraphRequest request,
            VisibleGraph visible,
            Function<FolderScope, FolderGraph> graphs,
            Function<FolderScope, EntityStore> entityStores,
            MentionQuery mentions,
            LibraryCall.Finder libraries,
            Cancellation cancellation) {
        this.request = request;
        this.visible = visible;
        this.graphs = graphs;
        this.entityStores = entityStores;
        this.mentions = mentions;
        this.libraries = libraries;
        this.cancellation = cancellation;
        this.page = new ResultPage(request.offset(), request.limit());
        this.depth = Objects.requireNonNullElse(request.depth(), 1);
    }

    GraphResult expand(GraphTarget target) {
        return withMentions(answer(target), List.of(target));
    }

    /** The candidates of an ambiguous target, and the first page of the answer for the first few. */
    GraphResult expandEach(List<GraphTarget> meanings) {
        GraphResult result = candidates(List.of(), meanings);
        if (request.relation() == Relation.ENTITIES) {
            return result;
        }
        ExpandQuery each =
                new ExpandQuery(request.firstPage(), visible, graphs, entityStores, mentions, libraries, cancellation);
        List<GraphResult> answers = few(meanings).map(each::answer).toList();
        each.notes().forEach(notes::add);
        // The same mentions on every page of them, whichever candidates that page has.
        return withMentions(
                result.withAnswers(answers),
                meanings.stream().limit(TargetResolver.FEW).toList());
    }

    GraphResult withMentions(GraphResult result, List<GraphTarget> targets) {
        Relation relation = request.relation();
        return relation != null && WITH_MENTIONS.contains(relation)
                ? mentions.addTo(result, targets, page, notes::add)
                : result;
    }

    private GraphResult answer(GraphTarget target) {
        Relation relation = request.relation();
        if (relation == null || WITH_MENTIONS.contains(relation)) {
            new EventType(target, viewOf(target.scope())).notes().forEach(notes::add);
        }
        if (relation == null) {
            return summary(target);
        }
        return switch (relation) {
            case OUTLINE -> outline(target);
            case IMPACT -> merge(List.of(impact(target.scope(), Impact.Change.of(target, viewOf(target.scope())))));
            case ENTITIES ->
                entities(target.places(), entityQuery(target.scope()).of(target));
            case CALLERS, REFERENCES -> users(target, relation);
            case CALLEES -> callees(target);
            default -> neighbours(target, relation);
        };
    }

    /** All that its edges may lead to. */
    List<FolderScope> folders() {
        return visible.scopes();
    }

    /** What the answer leaves out. */
    Stream<String> notes() {
        return Stream.concat(
                notes.stream(), viewsByScope.values().stream().flatMap(view -> view.outsideNote().stream()));
    }

    private GraphResult candidates(List<Place> known, List<GraphTarget> meanings) {
        List<Place> shown = page.of(meanings).stream()
                .map(meaning -> meaning.places().get(0))
                .toList();
        return GraphResult.of(known, 0, page.endsBefore(meanings.size()), List.of())
                .withCandidates(shown);
    }

    /** Where an end has namesakes, they are the candidates, the first few with their paths; where both have, the start's. */
    GraphResult paths(List<GraphTarget> starts, List<GraphTarget> ends) {
        if (starts.size() == 1 && ends.size() == 1) {
            GraphResult result = path(starts.get(0), ends.get(0));
            if (result.reversed() != null) {
                notes.add("This path runs the other way, from %s to %s. None was found in the direction asked for."
                        .formatted(request.to(), request.target()));
            }
            return result;
        }
        if (starts.size() == 1) {
            return candidates(starts.get(0).places(), ends)
                    .withAnswers(few(ends).map(end -> path(starts.get(0), end)).toList());
        }
        if (ends.size() > TargetResolver.FEW) {
            notes.add("`to` has %d meanings, and only the first %d were tried. Give a fuller name."
                    .formatted(ends.size(), TargetResolver.FEW));
        }
        return candidates(List.of(), starts)
                .withAnswers(few(starts)
                        .map(start -> ends.stream()
                                .limit(TargetResolver.FEW)
                                .map(end -> path(start, end))
                                .min(BEST_PATH)
                                .orElseThrow())
                        .toList());
    }

    private Stream<GraphTarget> few(List<GraphTarget> meanings) {
        return page.of(meanings).stream().limit(TargetResolver.FEW);
    }

    private GraphResult path(GraphTarget from, GraphTarget to) {
        EdgeView view = viewOf(from.scope());
        PathQuery query = new PathQuery(from, to, view, cancellation, notes::add);
        List<GraphEdge> edges = query.find(graphs.apply(from.scope())).stream()
                .map(edge -> view.show(edge, null))
                .toList();
        boolean reversed = false;
        if (edges.isEmpty()) {
            EdgeView back = new EdgeView(to.scope(), visible);
            edges = new PathQuery(to, from, back, cancellation, note -> {})
                    .find(graphs.apply(to.scope())).stream()
                            .map(edge -> back.show(edge, null))
                            .toList();
            reversed = !edges.isEmpty();
        } else {
            // A path that was found needs no note on the edges outside the sub-folder.
            viewsByScope.clear();
        }
        GraphResult result =
                GraphResult.of(from.places(), edges.size(), (reversed || edges.isEmpty()) && query.isCapped(), edges);
        return reversed ? result.asReversed() : result;
    }

    Optional<GraphResult> entitiesNamed(String name, List<FolderScope> scopes) {
        List<Supplier<GraphResult.Entity>> found = scopes.stream()
                .flatMap(scope -> entityQuery(scope).named(name).stream())
                .toList();
        return found.isEmpty() ? Optional.empty() : Optional.of(entities(List.of(), found));
    }

    private GraphResult neighbours(GraphTarget target, Relation relation) {
        CappedWalk walk = new RelationWalks(viewOf(target.scope()), cancellation).walk(target, relation, depth);
        return edges(target, page.of(walk.hops()).stream(), walk.hops().size(), walk.capped(), null);
    }

    /** The target's own calls into libraries come last in the first level. No walk goes on from them. */
    private GraphResult callees(GraphTarget target) {
        EdgeView view = viewOf(target.scope());
        CappedWalk walk = new RelationWalks(view, cancellation).walk(target, Relation.CALLEES, depth);
        List<Supplier<GraphEdge>> all = new ArrayList<>();
        walk.hops().forEach(hop -> all.add(() -> view.show(hop.edge(), depth > 1 ? hop.depth() : null)));
        all.addAll(
                (int) walk.hops().stream().filter(hop -> hop.depth() == 1).count(),
                libraries.from(target.scope(), target.withMembers()).stream()
                        .<Supplier<GraphEdge>>map(call -> () -> call.show(target.scope(), depth > 1 ? 1 : null))
                        .toList());
        return GraphResult.of(
                target.places(),
                all.size(),
                walk.capped() || page.endsBefore(all.size()),
                page.of(all).stream().map(Supplier::get).toList());
    }

    /** With the uses that the relation does not list: counted, and given where the answer would mislead without them. */
    private GraphResult users(GraphTarget target, Relation relation) {
        EdgeView view = viewOf(target.scope());
        RelationWalks walks = new RelationWalks(view, cancellation);
        CappedWalk walk = walks.walk(target, relation, depth);
        int total = walk.hops().size();
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<Edge> others = new ArrayList<>();
        counts.put(relation.name().toLowerCase(Locale.ROOT), total);
        walks.unlisted(target, relation).forEach((other, edges) -> {
            counts.put(other.name().toLowerCase(Locale.ROOT), edges.size());
            others.addAll(edges);
        });
        counts.values().removeIf(count -> count == 0);
        GraphResult result =
                withRoutes(edges(target, page.of(walk.hops()).stream(), total, walk.capped(), counts), target);
        Contract contract = target.chunks().get(0).passage().contract();
        if (counts.isEmpty()
                && result.routes() == null
                && contract != null
                && !contract.decorators().isEmpty()) {
            notes.add("A framework may find %s by %s."
                    .formatted(
                            target.chunks().get(0).passage().symbol(),
                            Texts.abbreviate(String.join(" ", contract.decorators()), 120)));
        }
        boolean isCalled = relation == Relation.CALLERS
                && walk.hops().stream()
                        .map(CappedWalk.Hop::edge)
                        .filter(edge -> edge.type() == LinkType.CALLS)
                        .anyMatch(call -> call.resolution() != Resolution.NAME_ONLY && !view.isTest(call.from()));
        return isCalled || others.isEmpty() || page.offset() > 0
                ? result
                : result.withOtherEdges(page.of(others).stream()
                        .map(edge -> view.show(edge, null))
                        .toList());
    }

    /** A page takes edges from each relation in turn, so that a thousand callers do not hide the one supertype. */
    private GraphResult summary(GraphTarget target) {
        record Entry(Relation relation, int rank, CappedWalk.Hop hop) {}
        Map<Relation, CappedWalk> walks =
                new RelationWalks(viewOf(target.scope()), cancellation).summary(target, depth);
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<Entry> entries = new ArrayList<>();
        walks.forEach((relation, walk) -> {
            if (!walk.hops().isEmpty()) {
                counts.put(relation.name().toLowerCase(Locale.ROOT), walk.hops().size());
            }
            IntStream.range(0, walk.hops().size())
                    .forEach(rank ->
                            entries.add(new Entry(relation, rank, walk.hops().get(rank))));
        });
        entries.sort(Comparator.comparingInt(Entry::rank));
        Stream<CappedWalk.Hop> shown = page.of(entries).stream()
                .sorted(Comparator.comparing(Entry::relation))
                .map(Entry::hop);
        return withRoutes(
                edges(target, shown, entries.size(), walks.values().stream().anyMatch(CappedWalk::capped), counts),
                target);
    }

    /** A handler that nothing here requests is still in use. */
    private GraphResult withRoutes(GraphResult result, GraphTarget target) {
        List<HandledRoute> routes = HandlerRoutes.of(target.scope(), target.withMembers());
        if (routes.isEmpty()) {
            return result;
        }
        Map<String, Integer> counts = new LinkedHashMap<>(Objects.requireNonNull(result.counts()));
        counts.put("routes", routes.size());
        return result.withCounts(counts)
                .withRoutes(routes.stream()
                        .limit(MAX_ROUTES)
                        .map(route -> RouteList.show(route, false))
                        .toList());
    }

    private GraphResult edges(
            GraphTarget target,
            Stream<CappedWalk.Hop> shown,
            int total,
            boolean capped,
            @Nullable Map<String, Integer> counts) {
        List<GraphEdge> edges = shown.map(
                        hop -> viewOf(target.scope()).show(hop.edge(), depth > 1 ? hop.depth() : null))
                .toList();
        return GraphResult.of(target.places(), total, capped || page.endsBefore(total), edges)
                .withCounts(counts);
    }

    private GraphResult outline(GraphTarget target) {
        List<Chunk> entries = target.withMembers().stream()
                .filter(chunk -> !chunk.passage().symbol().isEmpty()
                        || chunk.passage().heading() != null
                        || chunk.passage().page() > 0)
                .toList();
        List<Place> symbols = page.of(entries).stream()
                .map(chunk -> Places.of(target.scope(), chunk))
                .toList();
        int total = entries.size();
        return GraphResult.of(target.places(), total, page.endsBefore(total), List.of())
                .withSymbols(symbols);
    }

    Impact impact(FolderScope scope, Impact.Change change) {
        return Impact.of(change, request.depth(), viewOf(scope), cancellation);
    }

    GraphResult merge(List<Impact> impacts) {
        List<Supplier<GraphEdge>> edges =
                impacts.stream().flatMap(impact -> impact.edges().stream()).toList();
        return GraphResult.of(
                        impacts.stream()
                                .flatMap(impact -> impact.targets().stream())
                                .toList(),
                        edges.size(),
                        page.endsBefore(edges.size()) || impacts.stream().anyMatch(Impact::capped),
                        page.of(edges).stream().map(Supplier::get).toList())
                .withTests(impacts.stream()
                        .flatMap(impact -> impact.tests().stream())
                        .toList());
    }

    private EntityQuery entityQuery(FolderScope scope) {
        return new EntityQuery(scope, entityStores.apply(scope), depth);
    }

    private GraphResult entities(List<Place> targets, List<Supplier<GraphResult.Entity>> all) {
        List<GraphResult.Entity> shown =
                page.of(all).stream().map(Supplier::get).toList();
        return GraphResult.of(targets, all.size(), page.endsBefore(all.size()), List.of())
                .withEntities(shown);
    }

    EdgeView viewOf(FolderScope scope) {
        return viewsByScope.computeIfAbsent(scope, unused -> new EdgeView(scope, visible));
    }
}
