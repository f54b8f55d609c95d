package dev.cairn.projection.words;

import dev.cairn.api.ContentKind;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.StopWordCounts;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of the unstemmed words of the passages that are not in English. A passage's terms are the same in any language, so
 * a query stems these words to learn which terms are forms of its own. Changing this changes the stored index.
 *
 * @param key what its entries begin with
 */
public record Vocabulary(String key) {
    /** The words with accents, of passages whose language is not known. */
    public static final Vocabulary ACCENTED = new Vocabulary("+");

    /** Their other words, if they are prose, which may well be English. */
    public static final Vocabulary PLAIN = new Vocabulary("?");

    static final String FIELD = "vocabulary";

    private static final int SHORTEST_WORD = 3;
    /** Beside another language, a language counts if it has one in so many of that one's stop words. */
    private static final int MINORITY = 3;

    public static Vocabulary of(NaturalLanguage language) {
        return new Vocabulary(language.iso() + ":");
    }

    /** The entry of each passage that is mostly in a language. */
    static String markOf(NaturalLanguage language) {
        return "=" + language.iso();
    }

    /** For each of a file's passages. One that shows no language, such as a title or a table, is in its file's. */
    static List<Set<String>> entries(ContentKind kind, List<String> passages) {
        List<StopWordCounts> counts = passages.stream().map(StopWordCounts::new).toList();
        Map<NaturalLanguage, Integer> mostly = new EnumMap<>(NaturalLanguage.class);
        counts.forEach(passage -> passage.language().ifPresent(language -> mostly.merge(language, 1, Integer::sum)));
        NaturalLanguage ofFile = mostly.isEmpty()
                ? null
                : Collections.max(mostly.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        return IntStream.range(0, passages.size())
                .mapToObj(i -> entries(kind, passages.get(i), counts.get(i), ofFile))
                .toList();
    }

    private static Set<String> entries(
            ContentKind kind, String text, StopWordCounts counts, @Nullable NaturalLanguage ofFile) {
        Set<String> entries = new HashSet<>();
        boolean isProse = kind != ContentKind.CODE && kind != ContentKind.CONFIG;
        List<NaturalLanguage> shown = counts.shown().toList();
        NaturalLanguage main = shown.isEmpty() || (ofFile != null && counts.of(ofFile) == counts.of(shown.get(0)))
                ? ofFile
                : shown.get(0);
        if (main != null || !isProse) {
            entries.add(markOf(main == null ? NaturalLanguage.ENGLISH : main));
        }
        Optional<NaturalLanguage> foreign = main == NaturalLanguage.ENGLISH
                ? shown.stream()
                        .filter(other -> other != main && MINORITY * counts.of(other) >= counts.of(main))
                        .findFirst()
                : Optional.ofNullable(main);
        if (foreign.isPresent()) {
            of(foreign.get()).add(text, entries);
            return entries;
        }
        if (counts.isAccented()) {
            Terms.forEachWord(text, word -> {
                if (word.chars().anyMatch(letter -> letter >= 128)) {
                    ACCENTED.add(word, entries);
                }
            });
        }
        if (isProse && shown.isEmpty()) {
            PLAIN.add(text, entries);
        }
        return entries;
    }

    private void add(String text, Set<String> entries) {
        for (String word : Terms.parts(text)) {
            if (word.length() >= SHORTEST_WORD && Character.isLetter(word.charAt(0))) {
                entries.add(key + word);
            }
        }
    }
}
