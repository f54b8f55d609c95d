package dev.cairn.query.read;

import com.google.common.collect.ImmutableMap;
import dev.cairn.api.Overview;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sums up a folder for someone who is new to it. */
public final class Overviews {
    private static final int SHOWN = 15;

    private Overviews() {}

    public static Overview of(FolderScope scope) {
        CatalogReader catalog = scope.catalog();
        List<StoredFile> files = catalog.filesWithin(scope.within()).stream()
                .filter(StoredFile::isIndexed)
                .toList();
        List<Overview.Used> used = catalog.mostReferenced(10 * SHOWN).stream()
                .flatMap(target -> catalog
                        .chunk(target.getKey())
                        .filter(chunk -> chunk.passage().contract() != null)
                        .map(chunk -> new Overview.Used(Places.of(scope, chunk), target.getValue()))
                        .stream())
                .filter(symbol -> scope.contains(symbol.place().path())
                        && !TestPaths.isTest(symbol.place().path()))
                .limit(SHOWN)
                .toList();
        return new Overview(
                scope.root(),
                catalog.position().sequence(),
                files.size(),
                files.stream().mapToLong(StoredFile::lines).sum(),
                commonest(files, StoredFile::language),
                commonest(files, file -> file.path().contains("/") ? RelativePaths.parent(file.path()) : "."),
                used);
    }

    private static Map<String, Integer> commonest(List<StoredFile> files, Function<StoredFile, String> key) {
        return files.stream().collect(Collectors.toMap(key, file -> 1, Integer::sum, TreeMap::new)).entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(SHOWN)
                .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
