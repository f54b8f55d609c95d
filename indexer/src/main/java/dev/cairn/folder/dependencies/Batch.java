package dev.cairn.folder.dependencies;

import com.google.common.hash.Hashing;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.Json;
import dev.cairn.source.Item;
import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Some files of one copy of a package, which are indexed together. Once that is done, a note in the catalog says which
 * stored files they are, so that later searches need not read them.
 *
 * @param name that of the note. It changes with the copy's place and with each file's stamp; null if a stamp proves nothing
 */
record Batch(
        Dependency dependency, List<String> paths, @Nullable String name) {
    static final int MAX_FILES = 100;
    private static final int MAX_BYTES = 2 << 20;

    /** @param unread the paths of the files that hold text and are not stored, such as minified ones */
    record Outcome(List<Integer> fileIds, List<String> unread) {}

    static List<Batch> of(Dependency dependency, Path base, List<Item> items) {
        List<Batch> batches = new ArrayList<>();
        long bytes = 0;
        for (int first = 0, next = 1; next <= items.size(); next++) {
            bytes += items.get(next - 1).bytes();
            if (next == items.size() || next - first == MAX_FILES || bytes > MAX_BYTES) {
                List<Item> some = items.subList(first, next);
                batches.add(
                        new Batch(dependency, some.stream().map(Item::path).toList(), nameOf(dependency, base, some)));
                first = next;
                bytes = 0;
            }
        }
        return batches;
    }

    Optional<Outcome> recall(CatalogReader catalog) {
        return Optional.ofNullable(name).flatMap(catalog::note).map(json -> Json.read(json, Outcome.class));
    }

    private static @Nullable String nameOf(Dependency dependency, Path base, List<Item> items) {
        if (items.stream().anyMatch(item -> item.stamp() == 0)) {
            return null;
        }
        String stamps = items.stream()
                .map(item -> item.path() + "\0" + item.stamp())
                .collect(Collectors.joining("\0", base + "\0", ""));
        return StoredPath.keyOf(dependency) + ":" + Hashing.murmur3_128().hashUnencodedChars(stamps);
    }
}
