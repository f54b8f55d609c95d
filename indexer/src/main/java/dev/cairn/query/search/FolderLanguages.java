package dev.cairn.query.search;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.StopWordCounts;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.projection.words.WordSearch;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How many of the searched passages are in each language. Code without comments counts as English. */
record FolderLanguages(Map<NaturalLanguage, Integer> passages) {
    static FolderLanguages of(List<WordIndex> indexes) {
        Map<NaturalLanguage, Integer> passages = new EnumMap<>(NaturalLanguage.class);
        indexes.forEach(index -> index.search(WordSearch::passagesByLanguage)
                .forEach((language, count) -> passages.merge(language, count, Integer::sum)));
        return new FolderLanguages(passages);
    }

    /** English if nothing tells. */
    NaturalLanguage commonest() {
        return Collections.max(List.of(NaturalLanguage.values()), Comparator.comparingInt(this::count));
    }

    /** Whether it has at least half as many passages as the commonest. */
    boolean isMain(NaturalLanguage language) {
        return count(language) > 0 && 2 * count(language) >= count(commonest());
    }

    /** A question has few stop words, and neighbouring languages share them, so the folder settles a doubt. */
    Optional<NaturalLanguage> ofQuery(StopWordCounts query) {
        return Stream.of(NaturalLanguage.values())
                .filter(language -> query.hints(language) || (query.of(language) > 0 && isMain(language)))
                .max(Comparator.comparingInt(query::of).thenComparingInt(this::count));
    }

    private int count(NaturalLanguage language) {
        return passages.getOrDefault(language, 0);
    }
}
