package dev.cairn.core;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How many different stop words of each language a text has. A word counts only where it stands as in a sentence. */
public final class StopWordCounts {
    private static final int MOST_CHARS_READ = 20_000;
    private static final int LONGEST_STOP_WORD = 10;
    /** One may be a name or an abbreviation. */
    private static final int LEAST_STOP_WORDS = 2;

    /** A shorter word is an abbreviation in any language. */
    private static final int SHORTEST_TELLING = 3;

    /** Stop words of other languages that English or code has too. */
    private static final Set<String> ALSO_ENGLISH = Texts.wordSet("""
            algo also ante ate att aux ben chi contra dell der det ele fut ins oss sean soy till todo vars
            bin com col come comment con del den des die dir din door dos dov dus era est fur han hat
            hay hem hun man med men mes met min mit mon mot nada nas nem non nos num par pas per pour sans sea sin son
            sou sui sur tem ten ton tot tua tus uns van var vid vos want war ser ses sig sue""");

    private static final String BEFORE_WORD = "¿¡'’";
    private static final String AFTER_WORD = ",?!'’";

    private final int[] counts = new int[NaturalLanguage.values().length];
    private final boolean[] telling = new boolean[counts.length];
    private boolean accented;

    public StopWordCounts(String text) {
        Set<String> seen = new HashSet<>();
        int limit = Math.min(text.length(), MOST_CHARS_READ);
        for (int start = 0, end = 0; end < limit; start = ++end) {
            for (; end < limit && isLetter(text.charAt(end)); end++) {
                accented |= text.charAt(end) >= 128;
            }
            if (end > start
                    && end - start <= LONGEST_STOP_WORD
                    && (start == 0 || isGap(text.charAt(start - 1), BEFORE_WORD))
                    && (end == limit || isGap(text.charAt(end), AFTER_WORD))) {
                count(text.substring(start, end).toLowerCase(Locale.ROOT), seen);
            }
        }
    }

    public int of(NaturalLanguage language) {
        return counts[language.ordinal()];
    }

    /** Whether it has a letter that English lacks. */
    public boolean isAccented() {
        return accented;
    }

    /** Whether the text has a stop word of a language, and is unlikely to have it by chance. */
    public boolean hints(NaturalLanguage language) {
        return of(language) > 0 && (language == NaturalLanguage.ENGLISH || accented || telling[language.ordinal()]);
    }

    /** Whether some of the text is surely in a language. */
    public boolean shows(NaturalLanguage language) {
        return of(language) >= LEAST_STOP_WORDS && hints(language);
    }

    /** The language with the most stop words. Empty if it has too few, or two languages tie. */
    public Optional<NaturalLanguage> language() {
        List<NaturalLanguage> shown = shown().toList();
        return shown.size() > 1 && of(shown.get(0)) == of(shown.get(1))
                ? Optional.empty()
                : shown.stream().findFirst();
    }

    /** The one with the most stop words first. */
    public Stream<NaturalLanguage> shown() {
        return Stream.of(NaturalLanguage.values())
                .filter(this::shows)
                .sorted(Comparator.comparingInt(language -> -of(language)));
    }

    private void count(String written, Set<String> seen) {
        String word = NaturalLanguage.fold(written);
        List<NaturalLanguage> languages = NaturalLanguage.withStopWord(word);
        if (!languages.isEmpty() && seen.add(word)) {
            boolean tells = word.length() >= SHORTEST_TELLING
                    && !ALSO_ENGLISH.contains(word)
                    && !languages.contains(NaturalLanguage.ENGLISH);
            for (NaturalLanguage language : languages) {
                counts[language.ordinal()]++;
                telling[language.ordinal()] |= tells;
            }
        }
    }

    /** An accent that is stored apart belongs to its letter. */
    private static boolean isLetter(char character) {
        return character < 128
                ? (character | 32) >= 'a' && (character | 32) <= 'z'
                : Character.isLetter(character) || Character.getType(character) == Character.NON_SPACING_MARK;
    }

    private static boolean isGap(char character, String punctuation) {
        return character <= ' ' || character == '\u00a0' || punctuation.indexOf(character) >= 0;
    }
}
