package dev.cairn.catalog;

import dev.cairn.core.Hashes;
import dev.cairn.format.Passage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A chunk's id is its file's id in the high half and a hash of its name in the low half, so a file's chunks are one
 * range of positive numbers in every store, and an id survives edits and renames.
 */
public final class ChunkIds {
    private static final Pattern WRITTEN = Pattern.compile("[0-9a-fA-F]{16}");

    private ChunkIds() {}

    public static int fileOf(long chunkId) {
        return (int) (chunkId >>> 32);
    }

    public static long first(int fileId) {
        return (long) fileId << 32;
    }

    public static long last(int fileId) {
        return first(fileId) | 0xFFFFFFFFL;
    }

    /** Stands for a line of a file that has no chunks. */
    public static long ofLine(int fileId, int line) {
        return first(fileId) | line;
    }

    /** As tools show it. */
    public static String format(long chunkId) {
        return HexFormat.of().toHexDigits(chunkId);
    }

    public static OptionalLong parse(String text) {
        return WRITTEN.matcher(text).matches()
                ? OptionalLong.of(HexFormat.fromHexDigitsToLong(text))
                : OptionalLong.empty();
    }

    /** From each passage's qualified name, parameter types and ordinal among namesakes; never from lines or body. */
    static long[] derive(int fileId, List<Passage> passages) {
        long[] ids = new long[passages.size()];
        Map<String, Integer> namesakes = new HashMap<>();
        Set<Long> taken = new HashSet<>();
        for (int i = 0; i < ids.length; i++) {
            Passage passage = passages.get(i);
            String name = passage.continuation() && passage.parent() >= 0
                    ? "+" + (int) ids[passage.parent()]
                    : String.join(
                            "\n",
                            passage.symbol(),
                            passage.overload(),
                            Objects.toString(passage.heading(), ""),
                            String.valueOf(passage.page()));
            do {
                ids[i] = first(fileId) | (Hashes.key(name + "\n" + namesakes.merge(name, 1, Integer::sum)) >>> 32);
            } while (!taken.add(ids[i]));
        }
        return ids;
    }
}
