package dev.cairn.core;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.apache.commons.codec.digest.Blake3;
import org.apache.commons.codec.digest.MurmurHash3;

/** The two hashes that stores keep. Changing either is a change of the stored format. */
public final class Hashes {
    private Hashes() {}

    /** BLAKE3 in hexadecimal, for telling whether content has changed. */
    public static String content(byte[] bytes) {
        return HexFormat.of().formatHex(Blake3.hash(bytes));
    }

    public static String content(String text) {
        return content(text.getBytes(StandardCharsets.UTF_8));
    }

    /** A quick 64-bit hash, for ids and look-up keys. */
    public static long key(String text) {
        return key(text.getBytes(StandardCharsets.UTF_8));
    }

    public static long key(byte[] bytes) {
        return MurmurHash3.hash128x64(bytes)[0];
    }
}
