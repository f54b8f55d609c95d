package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.link.Lists;
import dev.cairn.link.siblings.Sibling;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.projection.graph.FolderJoins;
import dev.cairn.query.FolderScope;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The folders that one query's walks may enter, as one graph. For one thread. */
public final class VisibleGraph {
    private final List<FolderScope> scopes;
    private final Crossings crossings;
    private final CatalogGraph hops;

    private VisibleGraph(List<FolderScope> scopes, Crossings crossings) {
        this.scopes = scopes;
        this.crossings = crossings;
        this.hops = new CatalogGraph(Lists.map(scopes, FolderScope::catalog), crossings);
    }

    /** With no edge between the folders. */
    static VisibleGraph apart(List<FolderScope> scopes) {
        return new VisibleGraph(scopes, Crossings.NONE);
    }

    public static VisibleGraph joined(
            List<FolderScope> scopes, FolderJoins joins, Cancellation cancellation, Consumer<String> notes) {
        return scopes.size() < 2
                ? apart(scopes)
                : new VisibleGraph(scopes, joins.of(Lists.map(scopes, VisibleGraph::sibling), cancellation, notes));
    }

    List<FolderScope> scopes() {
        return scopes;
    }

    Crossings crossings() {
        return crossings;
    }

    CatalogGraph hops() {
        return hops;
    }

    FolderScope scopeOf(long chunk) {
        if (scopes.size() == 1) {
            return scopes.get(0);
        }
        CatalogReader catalog = hops.catalogOf(chunk);
        return scopes.stream()
                .filter(scope -> scope.catalog().equals(catalog))
                .findFirst()
                .orElseThrow();
    }

    /** Tells the lines that no edge from another folder to one of some targets explains. */
    Predicate<MentionFinder.Site> unexplainedFor(List<GraphTarget> targets) {
        Set<Long> lines = new HashSet<>();
        for (GraphTarget target : targets) {
            target.withConstructors().stream()
                    .flatMap(chunk -> crossings.at(Direction.IN, target.scope().catalog(), chunk.id()).stream())
                    .forEach(edge -> lines.add(ChunkIds.ofLine(ChunkIds.fileOf(edge.from()), edge.line())));
        }
        return site -> !lines.contains(ChunkIds.ofLine(site.file().id(), site.line()));
    }

    private static Sibling sibling(FolderScope scope) {
        return new Sibling(
                scope.root(),
                scope.catalog(),
                name -> SoughtName.term(name)
                        .map(term -> scope.terms().filesWith(term, scope.catalog()))
                        .orElseGet(() -> scope.catalog().indexedFiles().stream()
                                .map(StoredFile::id)
                                .collect(Collectors.toSet())));
    }
}
