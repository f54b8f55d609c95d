package dev.cairn.query.search;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Stemmers;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The words of other languages than English that say little of a question's subject, though they are no stop words. */
final class EverydayWords {
    private static final Map<NaturalLanguage, Set<String>> STEMS = new ConcurrentHashMap<>();

    private EverydayWords() {}

    static boolean has(NaturalLanguage language, String part) {
        return STEMS.computeIfAbsent(language, EverydayWords::load)
                .contains(Stemmers.of(language).full().apply(part));
    }

    private static Set<String> load(NaturalLanguage language) {
        return Texts.resource(EverydayWords.class, "everyday-words.txt")
                .lines()
                .filter(line -> line.startsWith(language.iso() + " "))
                .flatMap(
                        line -> Texts.words(NaturalLanguage.fold(line)).stream().skip(1))
                .map(Stemmers.of(language).full())
                .collect(Collectors.toSet());
    }
}
