package dev.cairn.projection.ngrams;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/**
 * Turns texts into their distinct case-folded trigrams, for one thread. Each is hashed to a number, which bounds the
 * dictionary and lets a bit set drop repeats before Lucene sees them. A collision only chooses a file too many.
 */
final class Ngrams {
    static final String FIELD = "ngrams";
    static final int TERM_BYTES = 3;

    private static final int LENGTH = 3;
    private static final int BITS = 22;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final long[] seen = new long[(1 << BITS) / Long.SIZE];
    private int[] found = new int[256];

    /** In the order in which they first occur. */
    int[] of(String text) {
        int count = 0;
        long window = 0;
        for (int i = 0; i < text.length(); i++) {
            window = window << Character.SIZE | CaseFold.of(text.charAt(i));
            int gram = last(window);
            if (i >= LENGTH - 1 && (seen[gram >>> 6] & 1L << gram) == 0) {
                seen[gram >>> 6] |= 1L << gram;
                found = ArrayUtil.grow(found, count + 1);
                found[count++] = gram;
            }
        }
        for (int i = 0; i < count; i++) {
            seen[found[i] >>> 6] = 0;
        }
        return Arrays.copyOf(found, count);
    }

    /** Those that a text with this literal has, in order and with repeats; none if it is too short. */
    static int[] ofLiteral(String folded) {
        int[] grams = new int[Math.max(0, folded.length() - LENGTH + 1)];
        long window = 0;
        for (int i = 0; i < folded.length(); i++) {
            window = window << Character.SIZE | folded.charAt(i);
            if (i >= LENGTH - 1) {
                grams[i - LENGTH + 1] = last(window);
            }
        }
        return grams;
    }

    /** Fills a term of {@link #TERM_BYTES}. */
    static BytesRef write(int gram, BytesRef term) {
        term.bytes[0] = (byte) (gram >> 16);
        term.bytes[1] = (byte) (gram >> 8);
        term.bytes[2] = (byte) gram;
        return term;
    }

    private static int last(long window) {
        return (int) ((window & 0xFFFF_FFFF_FFFFL) * MULTIPLIER >>> (Long.SIZE - BITS));
    }
}
