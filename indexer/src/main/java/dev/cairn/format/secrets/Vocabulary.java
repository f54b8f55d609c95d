package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;

/** The words that programs are written in, commonest first. {@code bench/masking.py --words} makes the list. */
final class Vocabulary {
    private static final int COMMON = 1_500;
    private static final int SYMBOLS = 27;
    private static final Map<String, Integer> RANKS = new HashMap<>();
    private static final BitSet TRIGRAMS = new BitSet();

    static {
        for (String word : Texts.words(Texts.resource(Vocabulary.class, "words.txt"))) {
            RANKS.put(word, RANKS.size());
            // Abbreviations would make any letters look like a word.
            for (int at = 0; word.length() > 3 && at < word.length(); at++) {
                TRIGRAMS.set(trigram(word, at));
            }
        }
    }

    private Vocabulary() {}

    static boolean isKnown(String word) {
        return RANKS.containsKey(word);
    }

    static boolean isCommon(String word) {
        return RANKS.getOrDefault(word, COMMON) < COMMON;
    }

    /** How many letters of a lower-case word stand between neighbours that they have in no known word. */
    static int strangeLetters(String word) {
        int strange = 0;
        for (int at = 0; at < word.length(); at++) {
            strange += TRIGRAMS.get(trigram(word, at)) ? 0 : 1;
        }
        return strange;
    }

    private static int trigram(String word, int middle) {
        int code = 0;
        for (int at = middle - 1; at <= middle + 1; at++) {
            code = code * SYMBOLS + (at < 0 || at == word.length() ? 0 : word.charAt(at) - 'a' + 1);
        }
        return code;
    }

    /** The runs of ASCII letters, split where their case changes, in lower case. */
    static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < name.length(); ) {
            int end = wordEnd(name, at);
            if (end > at) {
                words.add(name.substring(at, end).toLowerCase(Locale.ROOT));
            }
            at = Math.max(end, at + 1);
        }
        return words;
    }

    static int wordEnd(String text, int start) {
        int at = start;
        while (at < text.length() && isUpper(text.charAt(at))) {
            at++;
        }
        if (at - start > 1) {
            return at < text.length() && isLower(text.charAt(at)) ? at - 1 : at;
        }
        while (at < text.length() && isLower(text.charAt(at))) {
            at++;
        }
        return at;
    }

    static boolean isUpper(char c) {
        return c >= 'A' && c <= 'Z';
    }

    static boolean isLower(char c) {
        return c >= 'a' && c <= 'z';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isAlphanumeric(char c) {
        return isLower(c) || isUpper(c) || isDigit(c);
    }

    /** Reads rows of the form "key key = text", and gives each key what {@code value} makes of it and the text. */
    static <T> Map<String, T> table(String rows, BiFunction<String, String, T> value) {
        Map<String, T> table = new HashMap<>();
        rows.lines()
                .map(row -> row.split(" = "))
                .forEach(row -> Texts.words(row[0]).forEach(key -> table.put(key, value.apply(key, row[1]))));
        return table;
    }
}
