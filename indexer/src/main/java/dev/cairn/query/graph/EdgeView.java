package dev.cairn.query.graph;

import com.google.common.collect.ComparisonChain;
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
import dev.cairn.link.Lists;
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

    private record FileInfo(FolderScope scope, StoredFile file, boolean isTest) implements Comparable<FileInfo> {
        boolean isMedia() {
            return file.kind() == ContentKind.MEDIA;
        }

        @Override
        public int compareTo(FileInfo other) {
            return scope.root().equals(other.scope.root())
                    ? file.path().compareTo(other.file.path())
                    : scope.root().compareTo(other.scope.root());
        }
    }

    private final FolderScope scope;
    private final VisibleGraph graph;
    private final Map<Long, FileInfo> files = new HashMap<>();
    private final Map<String, Boolean> testPaths = new HashMap<>();
    private final Map<Long, Place> places = new HashMap<>();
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
        List<Edge> kept = Lists.filter(edges, this::keep);
        kept.sort(order());
        return kept;
    }

    /** Recordings last; proven before guessed, the product's before its tests', then by path and line. */
    Comparator<Edge> order() {
        return this::compare;
    }

    private int compare(Edge one, Edge other) {
        FileInfo first = fileOf(one.from());
        FileInfo second = fileOf(other.from());
        int order = ComparisonChain.start()
                .compareFalseFirst(first.isMedia(), second.isMedia())
                .compare(one.resolution(), other.resolution())
                .compareFalseFirst(first.isTest(), second.isTest())
                // No search of the text finds these, so they are the last to be cut.
                .compareTrueFirst(one.type() == LinkType.DELIVERS, other.type() == LinkType.DELIVERS)
                .compare(first, second)
                .compare(one.line(), other.line())
                .compare(one.type(), other.type())
                .result();
        return order != 0
                ? order
                : ComparisonChain.start()
                        .compare(fileOf(one.to()), fileOf(other.to()))
                        .compare(one.to(), other.to())
                        .compare(one.from(), other.from())
                        .result();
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
        return places.computeIfAbsent(
                id, unused -> Places.of(scopeOf(id).root(), fileOf(id).file(), chunk(id)));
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
