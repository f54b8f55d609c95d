package dev.cairn.projection.ngrams;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/**
 * Turns texts into their distinct runs of four case-folded characters, for one thread. Nearly any name's trigrams are
 * all in a large file, which is the costly kind to read; runs of four rule out most of those.
 *
 * <p>A run is a number with six bits for each character. So a bit set drops repeats before Lucene sees them, and a
 * shorter literal is a range of terms. Characters that share their bits only choose a file too many.
 */
final class Ngrams {
    static final String FIELD = "ngrams";
    static final int LENGTH = 4;
    static final int SHORTEST_LITERAL = 2;
    static final int TERM_BYTES = 3;

    private static final int CHARACTER_BITS = 6;
    private static final int ALL_BITS = (1 << (LENGTH * CHARACTER_BITS)) - 1;
    /** These have bits of their own. */
    private static final String COMMON = "abcdefghijklmnopqrstuvwxyz0123456789 \n\t_.,;:()[]{}<>=+-*/\"'#&!|@";

    private static final byte[] CODES = new byte[Character.MAX_VALUE + 1];

    static {
        for (int i = 0; i < CODES.length; i++) {
            char folded = CaseFold.of((char) i);
            int common = folded < 128 ? COMMON.indexOf(folded) : -1;
            CODES[i] = (byte) (common >= 0 ? common : folded % COMMON.length());
        }
    }

    private final long[] seen = new long[(ALL_BITS + 1) / Long.SIZE];
    private int[] found = new int[256];

    /** In the order in which they first occur. The text is padded, so that a run starts at each short literal. */
    int[] of(String text) {
        int count = 0;
        int gram = 0;
        int length = text.length();
        for (int i = 0; i < length + LENGTH - SHORTEST_LITERAL; i++) {
            gram = next(gram, i < length ? text.charAt(i) : '\n');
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

    /** The least of the runs that start with a literal of at most {@link #LENGTH} characters. */
    static BytesRef first(String start) {
        return write(start.chars().reduce(0, Ngrams::next) << openBits(start), new BytesRef(new byte[TERM_BYTES]));
    }

    /** The greatest of them. */
    static BytesRef last(String start) {
        return write(
                ((start.chars().reduce(0, Ngrams::next) + 1) << openBits(start)) - 1,
                new BytesRef(new byte[TERM_BYTES]));
    }

    /** Fills a term of {@link #TERM_BYTES}. */
    static BytesRef write(int gram, BytesRef term) {
        term.bytes[0] = (byte) (gram >> 16);
        term.bytes[1] = (byte) (gram >> 8);
        term.bytes[2] = (byte) gram;
        return term;
    }

    private static int next(int gram, int character) {
        return (gram << CHARACTER_BITS | CODES[character]) & ALL_BITS;
    }

    private static int openBits(String start) {
        return (LENGTH - start.length()) * CHARACTER_BITS;
    }
}
