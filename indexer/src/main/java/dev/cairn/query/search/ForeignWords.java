package dev.cairn.query.search;

import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What languages other than English make of a query's terms, for a search with a ranking of its own.
 *
 * @param stopWords the terms that say nothing in the query's language
 * @param forms for each term, the folder's other terms for the same word, with how much each counts
 */
public record ForeignWords(Set<String> stopWords, Map<String, Map<String, Float>> forms) {
    public static ForeignWords of(String text, WordIndex words) {
        SearchQuery query = SearchQuery.of(text, false, FolderLanguages.of(List.of(words)));
        Set<String> stopWords = query.parts.stream()
                .filter(part -> !query.keywords.contains(part) && query.isForeign())
                .map(Terms::stem)
                .collect(Collectors.toSet());
        return new ForeignWords(stopWords, words.search(search -> {
            WordForms forms = new WordForms(query, search);
            Map<String, Map<String, Float>> byTerm = new HashMap<>();
            for (String keyword : query.keywords) {
                byTerm.put(Terms.stem(keyword), forms.of(keyword));
            }
            return byTerm;
        }));
    }
}
