package dev.cairn.projection.words;

import dev.cairn.core.Texts;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/**
 * The order of the terms at the start of a passage, each as a key of sixteen bits, which is enough to tell which of a
 * query's words stand together. Changing this changes the stored index.
 */
public final class TermSequence {
    /** How much of a passage counts. */
    public static final int MAX_CHARS = 12_000;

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

    public static char keyOf(String term) {
        return (char) ((term.hashCode() * 0x9E3779B9) >>> 16);
    }

    public int size() {
        return length / 2;
    }

    public char keyAt(int position) {
        return (char) ((bytes[2 * position] << 8) | (bytes[2 * position + 1] & 0xFF));
    }

    void add(String term) {
        char key = keyOf(term);
        bytes = ArrayUtil.grow(bytes, length + 2);
        bytes[length++] = (byte) (key >>> 8);
        bytes[length++] = (byte) key;
    }

    BytesRef toBytes() {
        return new BytesRef(bytes, 0, length);
    }
}
