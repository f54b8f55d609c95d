package dev.cairn.query.search;

import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.TreeMultimap;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Programming's terms of art, each with the everyday words that describe it. */
final class Glossary {

    private static final int LEAST_SHARED = 2;
    private static final double LEAST_SHARE = 0.4;
    private static final Multimap<String, String> TERMS_BY_WORD = load();

    private Glossary() {}

    /** The terms that much of a query describes without naming them, each with the stems that do; best first. */
    static List<Map.Entry<String, Collection<String>>> describedBy(Set<String> stems) {
        Multimap<String, String> shared = TreeMultimap.create();
        stems.forEach(stem -> TERMS_BY_WORD.get(stem).forEach(term -> shared.put(term, stem)));
        return shared.asMap().entrySet().stream()
                .filter(entry -> !stems.contains(entry.getKey())
                        && entry.getValue().size() >= Math.max(LEAST_SHARED, LEAST_SHARE * stems.size()))
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .toList();
    }

    private static Multimap<String, String> load() {
        ImmutableMultimap.Builder<String, String> termsByWord = ImmutableMultimap.builder();
        Texts.resource(Glossary.class, "glossary.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(":", 2))
                .forEach(entry ->
                        Terms.stemmedParts(entry[1]).forEach(word -> termsByWord.put(word, Terms.stem(entry[0]))));
        return termsByWord.build();
    }
}
