package dev.cairn.query.graph;

import dev.cairn.api.ContentKind;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Orders and shows edges during one query, from the point of view of one folder. */
final class EdgeView {
    static final int LINE_CHARS = 160;

    private record FileInfo(FolderScope scope, StoredFile file, boolean isTest) {}

    private final FolderScope scope;
    private final VisibleGraph graph;
    private final Map<Long, FileInfo> files = new HashMap<>();
    private final Map<String, Boolean> testPaths = new HashMap<>();
    private final Set<Edge> outside = new HashSet<>();

    EdgeView(FolderScope scope) {
        this(scope, VisibleGraph.apart(List.of(scope)));
    }

    EdgeView(FolderScope scope, VisibleGraph graph) {
        this.scope = scope;
        this.graph = graph;
    }

    CatalogGraph hops() {
        return graph.hops();
    }

    Crossings crossings() {
        return graph.crossings();
    }

    /** All that an edge may lead to. */
    List<FolderScope> folders() {
        return graph.scopes();
    }

    FolderScope scopeOf(long chunk) {
        return fileOf(chunk).scope();
    }

    FolderScope scope() {
        return scope;
    }

    /** Those within the scope, in {@link #order}. The others are counted for {@link #outsideNote}. */
    List<Edge> ordered(List<Edge> edges) {
        return edges.stream().filter(this::keep).sorted(order()).toList();
    }

    /** Recordings last; proven before guessed, the product's before its tests', then by path and line. */
    Comparator<Edge> order() {
        return Comparator.comparing((Edge edge) -> fileOf(edge.from()).file().kind() == ContentKind.MEDIA)
                .thenComparing(Edge::resolution)
                .thenComparing(edge -> isTest(edge.from()))
                // No search of the text finds these, so they are the last to be cut.
                .thenComparing(edge -> edge.type() != LinkType.DELIVERS)
                .thenComparing(edge -> scopeOf(edge.from()).root())
                .thenComparing(edge -> path(edge.from()))
                .thenComparingInt(Edge::line)
                .thenComparing(Edge::type)
                .thenComparing(edge -> scopeOf(edge.to()).root())
                .thenComparing(edge -> path(edge.to()))
                .thenComparingLong(Edge::to)
                .thenComparingLong(Edge::from);
    }

    boolean isInside(long chunk) {
        return scopeOf(chunk).contains(path(chunk));
    }

    /** A sentence on the edges that {@link #ordered} left out, if it did. */
    Optional<String> outsideNote() {
        List<String> paths = outside.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .filter(end -> !isInside(end) && scopeOf(end).root().equals(scope.root()))
                .map(this::path)
                .distinct()
                .sorted()
                .toList();
        return paths.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Edges that cross the border of %s/ are left out: %d, in %s. Give %s as the root to see them."
                                .formatted(scope.within(), outside.size(), Texts.listing(paths), scope.root()));
    }

    private boolean keep(Edge edge) {
        boolean inside = isInside(edge.from()) && isInside(edge.to());
        if (!inside) {
            outside.add(edge);
        }
        return inside;
    }

    GraphResult.GraphEdge show(Edge edge, @Nullable Integer depth) {
        return show(edge, place(edge.to()), depth);
    }

    GraphResult.GraphEdge show(Edge edge, Place to, @Nullable Integer depth) {
        String text = Texts.abbreviate(line(edge).strip(), LINE_CHARS);
        return new GraphResult.GraphEdge(
                edge.type(),
                edge.resolution(),
                edge.line(),
                place(edge.from()),
                to,
                text,
                depth,
                HandlerRoutes.label(edge, this));
    }

    Place place(long id) {
        return Places.of(scopeOf(id), chunk(id));
    }

    Chunk chunk(long id) {
        return scopeOf(id).catalog().chunk(id).orElseThrow();
    }

    String line(Edge edge) {
        return scopeOf(edge.from())
                .catalog()
                .lines(ChunkIds.fileOf(edge.from()))
                .line(edge.line());
    }

    boolean isTest(long chunk) {
        return fileOf(chunk).isTest();
    }

    String path(long chunk) {
        return fileOf(chunk).file().path();
    }

    private FileInfo fileOf(long chunk) {
        return files.computeIfAbsent(chunk, id -> {
            FolderScope holder = graph.scopeOf(id);
            StoredFile file = holder.catalog().file(ChunkIds.fileOf(id)).orElseThrow();
            return new FileInfo(holder, file, testPaths.computeIfAbsent(file.path(), TestPaths::isTest));
        });
    }
}
