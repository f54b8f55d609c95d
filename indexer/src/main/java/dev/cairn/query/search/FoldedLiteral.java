package dev.cairn.query.search;

import dev.cairn.projection.ngrams.CaseFold;
import java.util.Arrays;

/** Finds a literal in any letter case, by Horspool's method, which looks at few of a text's characters. */
final class FoldedLiteral {
    private static final int LOW_BYTE = 0xFF;

    private final char[] folded;
    private final int[] skips = new int[LOW_BYTE + 1];

    FoldedLiteral(String folded) {
        this.folded = folded.toCharArray();
        Arrays.fill(skips, folded.length());
        for (int i = 0; i < folded.length() - 1; i++) {
            skips[folded.charAt(i) & LOW_BYTE] = folded.length() - 1 - i;
        }
    }

    /** Where it first lies within a range; {@code to} if it does not. */
    int indexIn(String text, int from, int to) {
        int last = folded.length - 1;
        for (int end = from + last; end < to; ) {
            char character = CaseFold.of(text.charAt(end));
            if (character == folded[last] && isAt(text, end - last)) {
                return end - last;
            }
            end += skips[character & LOW_BYTE];
        }
        return to;
    }

    private boolean isAt(String text, int start) {
        for (int i = 0; i < folded.length; i++) {
            if (CaseFold.of(text.charAt(start + i)) != folded[i]) {
                return false;
            }
        }
        return true;
    }
}
