package dev.cairn.query.graph;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the neighbours that tell most about a search's hits. A neighbour counts for more the better its hit, the more
 * hits it touches, and the fewer others refer to it: what everything calls says nothing about any caller.
 */
final class RelatedChunks {
    private static final int HITS_FOLLOWED = 5;
    private static final int FOLLOWED_AGAIN = 3;
    private static final int MAX_FROM_ONE_HIT = 3;
    private static final int MAX_EDGES_READ = 400;
    private static final int HUB = 64;
    private static final double SECOND_HOP = 0.5;

    private record Label(String via, double weight) {
        Label sharedBy(long references) {
            return new Label(via, weight * (1 / Math.sqrt((double) Math.max(1, references))));
        }
    }

    private record Candidate(long id, long of, String via, double score) {
        Candidate plus(Candidate other) {
            Candidate better = other.score > score ? other : this;
            return new Candidate(id, better.of, better.via, score + other.score);
        }
    }

    private final FolderScope scope;
    private final CatalogReader catalog;
    private final EntityStore entities;
    private final EdgeView view;
    private final Set<Long> excluded = new HashSet<>();
    private final Map<Long, Candidate> candidates = new LinkedHashMap<>();

    RelatedChunks(FolderScope scope, EntityStore entities) {
        this.scope = scope;
        this.catalog = scope.catalog();
        this.entities = entities;
        this.view = new EdgeView(scope);
    }

    /** Each one that is taken costs decoding its file's chunks. */
    Stream<SearchResult.Related> of(List<Chunk> hits, int depth, int limit) {
        if (depth < 1 || limit < 1) {
            return Stream.empty();
        }
        hits.forEach(hit ->
                excluded.addAll(List.of(hit.id(), GraphTarget.head(catalog, hit).id())));
        for (int rank = 0; rank < Math.min(HITS_FOLLOWED, hits.size()); rank++) {
            follow(hits.get(rank), 1 / (1.0 + rank));
        }
        if (depth > 1) {
            for (Candidate near : best().limit(Math.min(FOLLOWED_AGAIN, limit)).toList()) {
                excluded.add(near.id());
                follow(view.chunk(near.id()), near.score() * SECOND_HOP);
            }
        }
        int share = Math.max(MAX_FROM_ONE_HIT, limit / Math.max(1, hits.size()));
        Map<Long, Integer> taken = new HashMap<>();
        return best().filter(candidate -> taken.merge(candidate.of(), 1, Integer::sum) <= share)
                .limit(limit)
                .map(this::show);
    }

    private Stream<Candidate> best() {
        return candidates.values().stream()
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .filter(candidate -> scope.contains(view.path(candidate.id())) && catalog.hasChunk(candidate.id()));
    }

    private void follow(Chunk hit, double weight) {
        long id = GraphTarget.head(catalog, hit).id();
        Map<Long, Label> neighbours = new LinkedHashMap<>();
        for (Edge edge : proven(catalog.edgesFrom(id))) {
            neighbours.computeIfAbsent(
                    edge.to(), to -> label(edge.type(), true).sharedBy(catalog.countEdgesInto(to, to, HUB)));
        }
        if (catalog.countEdgesInto(id, id, MAX_EDGES_READ) < MAX_EDGES_READ) {
            List<Edge> edges = proven(catalog.edgesTo(id));
            Map<LinkType, Long> peers =
                    edges.stream().collect(Collectors.groupingBy(Edge::type, Collectors.counting()));
            for (Edge edge : edges) {
                neighbours.putIfAbsent(
                        edge.from(), label(edge.type(), false).sharedBy(peers.getOrDefault(edge.type(), 1L)));
            }
        }
        if (catalog.fileOf(hit).kind() == ContentKind.DOCS) {
            entities.passagesNear(hit.id())
                    .forEach((other, closeness) -> neighbours.putIfAbsent(other, new Label("entity", closeness)));
        }
        neighbours.forEach(
                (other, label) -> offer(new Candidate(other, hit.id(), label.via(), weight * label.weight())));
    }

    private void offer(Candidate candidate) {
        int file = ChunkIds.fileOf(candidate.id());
        if (excluded.contains(candidate.id()) || catalog.file(file).isEmpty()) {
            return;
        }
        double factor = (view.isTest(candidate.id()) && !view.isTest(candidate.of()) ? 0.3 : 1)
                * (file == ChunkIds.fileOf(candidate.of()) ? 0.7 : 1);
        candidates.merge(
                candidate.id(),
                new Candidate(candidate.id(), candidate.of(), candidate.via(), candidate.score() * factor),
                Candidate::plus);
    }

    /** A related chunk carries no resolution, so a guess could not be labelled as one. */
    private static List<Edge> proven(List<Edge> edges) {
        return edges.stream()
                .filter(edge -> edge.type() != LinkType.IMPORTS)
                .filter(edge -> edge.resolution() != Resolution.NAME_ONLY || edge.type() == LinkType.DOCUMENTS)
                .toList();
    }

    private static Label label(LinkType type, boolean outgoing) {
        return switch (type) {
            case CALLS -> new Label(outgoing ? "calls" : "called_by", 1);
            case REQUESTS -> new Label(outgoing ? "requests" : "requested_by", 1);
            case DELIVERS -> new Label(outgoing ? "delivers_to" : "delivered_by", 1);
            case INJECTS -> new Label(outgoing ? "injects" : "injected_into", 0.8);
            case USES, IMPORTS -> outgoing ? new Label("uses", 0.3) : new Label("used_by", 0.5);
            case EXTENDS -> new Label(outgoing ? "extends" : "extended_by", 1);
            case IMPLEMENTS -> outgoing ? new Label("implements", 1) : new Label("implemented_by", 1.2);
            case OVERRIDES -> outgoing ? new Label("overrides", 0.8) : new Label("implemented_by", 1.2);
            case LINK, WIKILINK -> outgoing ? new Label("links_to", 0.8) : new Label("linked_from", 0.6);
            case NAMES -> new Label(outgoing ? "names" : "named_in", 0.8);
            case DOCUMENTS -> new Label(outgoing ? "documents" : "documented_in", 1.2);
        };
    }

    private SearchResult.Related show(Candidate candidate) {
        Place place = view.place(candidate.id());
        return new SearchResult.Related(
                place.id(),
                place.root(),
                place.path(),
                place.startLine(),
                place.endLine(),
                place.symbol(),
                place.heading(),
                place.page(),
                candidate.via(),
                ChunkIds.format(candidate.of()),
                place.startS(),
                place.endS(),
                place.missing());
    }
}
