package dev.cairn.projection.words;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * Splits text into terms. An identifier gives its stemmed parts and, if it has several, their join; accents are
 * folded; text in a script without spaces gives each character and each pair. Changing this changes the stored index.
 */
public final class Terms {
    private static final int MAX_WORD_CHARS = 80;
    private static final ThreadLocal<EnglishStemmer> STEMMER = ThreadLocal.withInitial(EnglishStemmer::new);

    /** Recent words, each in the slot of its hash. Threads share it without a lock, since an entry never changes. */
    private static final @Nullable Word[] RECENT = new Word[1 << 16];

    private static final boolean[] ASCII_IN_WORD = new boolean[128];

    static {
        for (int point = 0; point < ASCII_IN_WORD.length; point++) {
            ASCII_IN_WORD[point] = isWordCharacter(point);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Word(char[] written, String[] terms) {
        /** The first-tier compiler has no fast form of {@link Arrays#equals}. */
        boolean isAt(char[] text, int start, int end) {
            boolean same = written.length == end - start;
            for (int i = 0; same && i < written.length; i++) {
                same = written[i] == text[start + i];
            }
            return same;
        }
    }

    @FunctionalInterface
    private interface Span {
        void accept(int start, int end);
    }

    private Terms() {}

    public static void forEach(String text, Consumer<String> sink) {
        char[] characters = text.toCharArray();
        forEachSpan(characters, (start, end) -> {
            for (String term : wordAt(characters, start, end).terms()) {
                sink.accept(term);
            }
        });
    }

    public static List<String> of(String text) {
        List<String> terms = new ArrayList<>();
        forEach(text, terms::add);
        return terms;
    }

    /** The parts alone, in order, in lower case and not stemmed. */
    public static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        forEachWord(text, word -> parts.addAll(split(word)));
        return parts;
    }

    /** The parts alone, in order. */
    public static List<String> stemmedParts(String text) {
        return parts(text).stream().map(Terms::stem).toList();
    }

    public static String stem(String part) {
        EnglishStemmer stemmer = STEMMER.get();
        stemmer.setCurrent(part);
        stemmer.stem();
        return stemmer.getCurrent();
    }

    /** Runs of letters, digits and underscores; a run ends where spaced and unspaced scripts meet. */
    public static void forEachWord(String text, Consumer<String> sink) {
        forEachSpan(text.toCharArray(), (start, end) -> sink.accept(text.substring(start, end)));
    }

    public static boolean isUnspaced(int point) {
        if (point < 0x0E00) {
            return false;
        }
        return switch (Character.UnicodeScript.of(point)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL, THAI, LAO, KHMER, MYANMAR -> true;
            default -> point == 'ー';
        };
    }

    private static void forEachSpan(char[] text, Span sink) {
        int start = -1;
        boolean unspaced = false;
        for (int i = 0; i < text.length; ) {
            boolean isAscii = text[i] < ASCII_IN_WORD.length;
            int point = isAscii ? text[i] : Character.codePointAt(text, i);
            boolean inWord = isAscii ? ASCII_IN_WORD[point] : isWordCharacter(point);
            boolean nowUnspaced = inWord && !isAscii && isUnspaced(point);
            if (start >= 0 && (!inWord || nowUnspaced != unspaced)) {
                sink.accept(start, i);
                start = -1;
            }
            if (inWord && start < 0) {
                start = i;
                unspaced = nowUnspaced;
            }
            i += Character.charCount(point);
        }
        if (start >= 0) {
            sink.accept(start, text.length);
        }
    }

    public static boolean isWordCharacter(int point) {
        return Character.isLetterOrDigit(point) || point == '_' || (point >= 0x300 && isMark(point));
    }

    private static boolean isMark(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static Word wordAt(char[] text, int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + text[i];
        }
        int slot = (hash ^ (hash >>> 16)) & (RECENT.length - 1);
        Word word = RECENT[slot];
        if (word == null || !word.isAt(text, start, end)) {
            word = new Word(Arrays.copyOfRange(text, start, end), termsOf(new String(text, start, end - start)));
            if (end - start <= MAX_WORD_CHARS) {
                RECENT[slot] = word;
            }
        }
        return word;
    }

    private static String[] termsOf(String word) {
        List<String> parts = split(word);
        List<String> terms = new ArrayList<>(parts.size() + 1);
        parts.forEach(part -> terms.add(stem(part)));
        if (parts.size() > 1 && !isUnspaced(word.codePointAt(0))) {
            terms.add(stem(String.join("", parts)));
        }
        return terms.toArray(String[]::new);
    }

    private static List<String> split(String written) {
        if (isUnspaced(written.codePointAt(0))) {
            return charactersAndPairs(written);
        }
        if (written.length() > MAX_WORD_CHARS) {
            return List.of(Texts.head(written, MAX_WORD_CHARS).toLowerCase(Locale.ROOT));
        }
        String word = NaturalLanguage.fold(written);
        List<String> parts = new ArrayList<>(2);
        int start = 0;
        for (int i = 0; i <= word.length(); i++) {
            boolean gap = i == word.length() || word.charAt(i) == '_';
            if (gap || (i > start && startsPart(word, i))) {
                if (i > start) {
                    parts.add(word.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = gap ? i + 1 : i;
            }
        }
        return parts;
    }

    /** At the H and the S of parseHTTPStatus and the 8 of utf8, but not within the plural of URLs. */
    private static boolean startsPart(String word, int index) {
        char before = word.charAt(index - 1);
        char here = word.charAt(index);
        if (Character.isDigit(before) != Character.isDigit(here)) {
            return true;
        }
        if (!Character.isUpperCase(here)) {
            return false;
        }
        boolean lowerFollows = index + 1 < word.length() && Character.isLowerCase(word.charAt(index + 1));
        boolean plural = lowerFollows
                && word.charAt(index + 1) == 's'
                && (index + 2 == word.length() || !Character.isLowerCase(word.charAt(index + 2)));
        return !Character.isUpperCase(before) || (lowerFollows && !plural);
    }

    private static List<String> charactersAndPairs(String run) {
        int[] points = run.codePoints().toArray();
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            parts.add(new String(points, i, 1));
            if (i + 1 < points.length) {
                parts.add(new String(points, i, 2));
            }
        }
        return parts;
    }
}
