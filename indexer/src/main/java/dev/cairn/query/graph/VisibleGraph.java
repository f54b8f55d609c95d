package dev.cairn.query.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.link.Lists;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.query.FolderScope;
import java.util.List;

/** The folders that one query's walks may enter, as one graph. */
record VisibleGraph(List<FolderScope> scopes, CatalogGraph hops) {
    static VisibleGraph of(List<FolderScope> scopes, Crossings crossings) {
        return new VisibleGraph(scopes, new CatalogGraph(Lists.map(scopes, FolderScope::catalog), crossings));
    }

    FolderScope scopeOf(long chunk) {
        CatalogReader catalog = hops.catalogOf(chunk);
        return scopes.stream()
                .filter(scope -> scope.catalog().equals(catalog))
                .findFirst()
                .orElseThrow();
    }
}
