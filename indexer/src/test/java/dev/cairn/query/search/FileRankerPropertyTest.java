package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.projection.words.RandomWords;
import dev.cairn.query.FolderScope;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileRankerPropertyTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void skippingFilesByTheirBoundsLosesNoneOfTheBest(long seed, @TempDir Path stores) {
        try (RandomWords folder = new RandomWords(stores, new Random(seed))) {
            IntStream.range(0, 150).forEach(file -> folder.put(file, 12));
            folder.catchUp();
            for (int i = 0; i < 30; i++) {
                String text = i % 3 > 0
                        ? folder.phrase(6)
                        : folder.phrase(3) + "\n" + (folder.phrase(4) + " in the tariff. ").repeat(12);
                try (CatalogReader catalog = folder.catalog.read()) {
                    FileRanker ranker = ranker(text, folder, catalog);
                    List<String> all = paths(ranker.bestByContent(1_000));
                    assertThat(all).hasSizeGreaterThan(5);
                    assertThat(paths(ranker.bestByContent(5))).as(text).isEqualTo(all.subList(0, 5));
                }
            }
        }
    }

    private static FileRanker ranker(String text, RandomWords folder, CatalogReader catalog) {
        SearchScope scope = new SearchScope(
                new FolderScope(Path.of("/shop"), "", catalog),
                FileTable.EMPTY.at(catalog),
                folder.words,
                ExactFiles.ALL,
                folder.workers,
                embedded -> null,
                false,
                true,
                false,
                (hits, depth, limit) -> Stream.empty());
        SearchQuery query = SearchQuery.of(text, false, FolderLanguages.of(List.of(folder.words)));
        Candidates candidates =
                new Candidates(new SearchFilter(SearchRequest.of(text), scope, List.of(scope.scope())), query);
        return new FileRanker(query, candidates, Candidates.Scales.of(List.of(candidates)));
    }

    private static List<String> paths(Collection<FileRanker.RankedFile> files) {
        return files.stream()
                .sorted(FileRanker.BEST_FIRST)
                .map(file -> file.traits().file().path())
                .toList();
    }
}
