package dev.cairn.query.search;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shortens a path only so far that a citation of it still leads to its file. */
final class PathEnds {
    /** The paths of skipped and failed files by name. No link key finds them, so they are read once for each change. */
    private static final Cache<Position, Map<String, List<String>>> UNREAD =
            CacheBuilder.newBuilder().maximumSize(16).softValues().build();

    private PathEnds() {}

    /** Every longer end can mean no other file either. */
    static String shortest(FolderScope scope, String path) {
        CatalogReader catalog = scope.catalog();
        List<String> others = Stream.concat(
                        catalog.filesProviding(Hashes.key(LinkKeys.stem(RelativePaths.stem(path)))).stream()
                                .map(StoredFile::path),
                        unread(catalog).getOrDefault(RelativePaths.name(path), List.of()).stream())
                .filter(other -> !other.equals(path))
                .map(other -> "/" + other)
                .toList();
        if (others.stream().anyMatch(path::endsWith)) {
            return path;
        }
        String shortest = path;
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String end = path.substring(slash + 1);
            if (others.stream().anyMatch(other -> other.endsWith("/" + end)) || isTaken(scope, end, path)) {
                break;
            }
            shortest = end;
        }
        return shortest;
    }

    /** Whether the end is a path in its own right: of a deleted file, or of anything on the disk. */
    private static boolean isTaken(FolderScope scope, String end, String path) {
        return PathArgument.inside(end, List.of(scope)).stream()
                .filter(located -> !located.path().equals(path))
                .anyMatch(located -> scope.catalog().file(located.path()).isPresent()
                        || scope.tree().exists(located.absolute()));
    }

    private static Map<String, List<String>> unread(CatalogReader catalog) {
        Map<String, List<String>> byName = UNREAD.getIfPresent(catalog.position());
        if (byName == null) {
            byName = catalog.unreadFiles("", true).stream()
                    .map(StoredFile::path)
                    .collect(Collectors.groupingBy(RelativePaths::name));
            UNREAD.put(catalog.position(), byName);
        }
        return byName;
    }
}
