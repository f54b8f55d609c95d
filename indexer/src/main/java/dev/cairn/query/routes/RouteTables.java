package dev.cairn.query.routes;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.link.match.RouteTable;
import dev.cairn.query.FolderScope;
import java.nio.file.Path;
import java.time.Duration;

/** Keeps each folder's route table until its graph changes. A table is only read once it is built. */
public final class RouteTables {
    private record Folder(Path root, long catalog) {}

    private record Built(long graphVersion, RouteTable table) {}

    private static final Cache<Folder, Built> RECENT = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(64)
            .expireAfterAccess(Duration.ofMinutes(30))
            .build();

    private RouteTables() {}

    /** All of the folder's routes, those outside the scope's sub-folder too. */
    public static RouteTable of(FolderScope scope) {
        CatalogReader catalog = scope.catalog();
        Folder folder = new Folder(scope.root(), catalog.position().catalog());
        Built built = RECENT.getIfPresent(folder);
        if (built == null || built.graphVersion() != catalog.graphVersion()) {
            built = new Built(catalog.graphVersion(), new RouteTable(catalog.endpoints()));
            RECENT.put(folder, built);
        }
        return built.table();
    }
}
