package dev.cairn.projection.ngrams;

import java.util.Arrays;

/** Gives one character for all that a case-insensitive expression takes as equal, such as k, K and the Kelvin sign. */
public final class CaseFold {
    private static final char[] FOLDED = new char[Character.MAX_VALUE + 1];

    static {
        for (int i = 0; i < FOLDED.length; i++) {
            char character = (char) i;
            // Letters beyond 16 bits have case too, which half of one does not tell.
            FOLDED[i] = Character.isSurrogate(character)
                    ? Character.MIN_SURROGATE
                    : Character.toLowerCase(Character.toUpperCase(character));
        }
    }

    private CaseFold() {}

    public static char of(char character) {
        return FOLDED[character];
    }

    public static String of(String text) {
        char[] folded = text.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = of(folded[i]);
        }
        return new String(folded);
    }

    /** Differs between Javas whose versions of Unicode fold differently. */
    static int version() {
        return Arrays.hashCode(FOLDED);
    }
}
