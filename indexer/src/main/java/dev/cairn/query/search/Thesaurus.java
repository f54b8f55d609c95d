package dev.cairn.query.search;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words that code may have where a query has another. */
final class Thesaurus {
    private static final float SYNONYM = 0.6f;
    private static final float ASSOCIATED = 0.4f;
    private static final Map<String, Map<String, Float>> BY_STEM = load();

    private Thesaurus() {}

    /** Stems, each with how much it counts beside the word itself. */
    static Map<String, Float> of(String stem) {
        return BY_STEM.getOrDefault(stem, Map.of());
    }

    private static Map<String, Map<String, Float>> load() {
        Map<String, Map<String, Float>> byStem = new HashMap<>();
        for (List<String> group : entries("synonyms.txt")) {
            group.forEach(word -> add(word, group, SYNONYM, byStem));
        }
        for (List<String> entry : entries("associations.txt")) {
            add(entry.get(0), entry, ASSOCIATED, byStem);
        }
        return byStem;
    }

    private static void add(String word, List<String> others, float strength, Map<String, Map<String, Float>> byStem) {
        Map<String, Float> known = byStem.computeIfAbsent(word, unused -> new LinkedHashMap<>());
        others.stream().filter(other -> !other.equals(word)).forEach(other -> known.putIfAbsent(other, strength));
    }

    private static List<List<String>> entries(String resource) {
        return Texts.resource(Thesaurus.class, resource)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Texts.words(line.replace(":", "")).stream()
                        .map(Terms::stem)
                        .toList())
                .toList();
    }
}
