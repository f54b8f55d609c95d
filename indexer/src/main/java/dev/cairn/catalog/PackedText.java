package dev.cairn.catalog;

import java.nio.charset.StandardCharsets;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One file's masked text, which is decompressed only as far as it is asked for. It needs no snapshot. */
public final class PackedText {
    private static final int HEAD_BYTES = 4_096;

    private final byte[] packed;
    private final @Nullable String known;

    PackedText(byte[] packed) {
        this.packed = packed;
        this.known = null;
    }

    PackedText(String known) {
        this.packed = new byte[0];
        this.known = known;
    }

    public String whole() {
        return known != null ? known : new String(Blobs.unpack(packed), StandardCharsets.UTF_8);
    }

    /** Whether the text passes a test. One that its first lines pass must be passed by all of it. */
    public boolean has(Predicate<String> test) {
        if (known == null && packed.length > HEAD_BYTES) {
            byte[] head = Blobs.unpack(packed, HEAD_BYTES);
            int end = head.length;
            while (end > 0 && head[end - 1] != '\n') {
                end--;
            }
            if (test.test(new String(head, 0, end, StandardCharsets.UTF_8))) {
                return true;
            }
        }
        return test.test(whole());
    }
}
