package dev.cairn.query.search;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Programming's terms of art, each with the everyday words that describe it. */
final class Glossary {
    /** A term, and those of the query's stems that describe it. */
    record Described(String term, Set<String> by) {}

    private static final int LEAST_SHARED = 2;
    private static final double LEAST_SHARE = 0.4;
    private static final Map<String, List<String>> TERMS_BY_WORD = load();

    private Glossary() {}

    /** The terms that a good part of the query describes without naming them, the best described first. */
    static List<Described> describedBy(Set<String> stems) {
        Map<String, Set<String>> shared = new TreeMap<>();
        for (String stem : stems) {
            TERMS_BY_WORD
                    .getOrDefault(stem, List.of())
                    .forEach(term -> shared.computeIfAbsent(term, unused -> new TreeSet<>())
                            .add(stem));
        }
        return shared.entrySet().stream()
                .filter(entry -> !stems.contains(entry.getKey())
                        && entry.getValue().size() >= Math.max(LEAST_SHARED, LEAST_SHARE * stems.size()))
                .map(entry -> new Described(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(described -> -described.by().size()))
                .toList();
    }

    private static Map<String, List<String>> load() {
        Map<String, List<String>> termsByWord = new HashMap<>();
        try (InputStream lines = Objects.requireNonNull(Glossary.class.getResourceAsStream("glossary.txt"))) {
            Texts.decode(lines.readAllBytes())
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(":", 2))
                    .forEach(entry -> {
                        String term = Terms.stem(entry[0]);
                        Words.stems(entry[1])
                                .forEach(word -> termsByWord
                                        .computeIfAbsent(word, unused -> new ArrayList<>())
                                        .add(term));
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return termsByWord;
    }
}
