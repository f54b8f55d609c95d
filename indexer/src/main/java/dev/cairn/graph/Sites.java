package dev.cairn.graph;

import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Places;
import dev.cairn.catalog.Scope;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Orders and shows one folder's edges during one query. */
final class Sites {
    private static final int LINE_CHARS = 160;

    private record Source(StoredFile file, boolean isTest) {}

    private final Scope scope;
    private final Map<Integer, Source> sources = new HashMap<>();

    Sites(Scope scope) {
        this.scope = scope;
    }

    Scope scope() {
        return scope;
    }

    /** Those within the scope: proven before guessed, the product's before its tests', then by path and line. */
    List<Edge> ordered(List<Edge> edges) {
        return edges.stream()
                .filter(edge -> scope.within().isEmpty()
                        || (scope.contains(path(edge.from())) && scope.contains(path(edge.to()))))
                .sorted(Comparator.comparing(Edge::resolution)
                        .thenComparing(edge -> isTest(edge.from()))
                        .thenComparing(edge -> path(edge.from()))
                        .thenComparingInt(Edge::line)
                        .thenComparing(Edge::type)
                        .thenComparing(edge -> path(edge.to()))
                        .thenComparingLong(Edge::to)
                        .thenComparingLong(Edge::from))
                .toList();
    }

    GraphResult.GraphEdge show(Edge edge, @Nullable Integer depth) {
        return show(edge, place(edge.to()), depth);
    }

    GraphResult.GraphEdge show(Edge edge, Place to, @Nullable Integer depth) {
        String text = Texts.abbreviate(line(edge).strip(), LINE_CHARS);
        return new GraphResult.GraphEdge(
                edge.type(), edge.resolution(), edge.line(), place(edge.from()), to, text, depth);
    }

    Place place(long id) {
        return Places.of(scope, chunk(id));
    }

    Chunk chunk(long id) {
        return scope.catalog().chunk(id).orElseThrow();
    }

    String line(Edge edge) {
        return scope.catalog().lines(ChunkIds.fileOf(edge.from())).line(edge.line());
    }

    boolean isTest(long chunk) {
        return source(chunk).isTest();
    }

    private String path(long chunk) {
        return source(chunk).file().path();
    }

    private Source source(long chunk) {
        return sources.computeIfAbsent(ChunkIds.fileOf(chunk), id -> {
            StoredFile file = scope.catalog().file(id).orElseThrow();
            return new Source(file, TestPaths.isTest(file.path()));
        });
    }
}
