package dev.cairn.projection.words;

import dev.cairn.core.Texts;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/**
 * The order of the terms at the start of a passage, each as a key of three bytes, which is enough to tell which of a
 * query's words stand together. With two, a collision would change one query in a few hundred.
 *
 * <p> Changing this changes the stored index.
 */
public final class TermSequence {
    /** How much of a passage counts. */
    public static final int MAX_CHARS = 12_000;

    private static final int KEY_BYTES = 3;

    private byte[] bytes;
    private int length;

    TermSequence() {
        bytes = new byte[64];
    }

    TermSequence(BytesRef stored) {
        bytes = Arrays.copyOfRange(stored.bytes, stored.offset, stored.offset + stored.length);
        length = stored.length;
    }

    public static TermSequence of(String passage) {
        TermSequence sequence = new TermSequence();
        Terms.forEach(Texts.head(passage, MAX_CHARS), sequence::add);
        return sequence;
    }

    public static int keyOf(String term) {
        return (term.hashCode() * 0x9E3779B9) >>> 8;
    }

    public int size() {
        return length / KEY_BYTES;
    }

    public int keyAt(int position) {
        int at = KEY_BYTES * position;
        return ((bytes[at] & 0xFF) << 16) | ((bytes[at + 1] & 0xFF) << 8) | (bytes[at + 2] & 0xFF);
    }

    void add(String term) {
        int key = keyOf(term);
        bytes = ArrayUtil.grow(bytes, length + KEY_BYTES);
        bytes[length++] = (byte) (key >>> 16);
        bytes[length++] = (byte) (key >>> 8);
        bytes[length++] = (byte) key;
    }

    BytesRef toBytes() {
        return new BytesRef(bytes, 0, length);
    }
}
