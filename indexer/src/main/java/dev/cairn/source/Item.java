package dev.cairn.source;

import java.io.IOException;

/**
 * One thing that can be indexed. The format that reads its path takes its content apart.
 *
 * @param path relative to the folder; it need not exist on the disk
 * @param stamp changes whenever the content may have; 0 if it proves nothing
 * @param bytes the content's size; 0 if that is not known before reading
 * @param missing whether it stands for a file that is off the disk
 */
public record Item(String path, long stamp, long bytes, boolean missing, Content content) {
    /** What an item holds. */
    public sealed interface Content {}

    /** Any thread may read it. */
    @FunctionalInterface
    public non-sealed interface Bytes extends Content {
        /** @param limit how much the caller wants at most, of content whose size it was told */
        byte[] read(int limit) throws IOException;
    }

    /** Why it is not read: on purpose, or because of a failure. */
    public record Unreadable(String reason, boolean failed) implements Content {}

    /** Whether its content is surely what it was under an earlier stamp. */
    public boolean isUnchangedSince(long earlierStamp) {
        return stamp != 0 && stamp == earlierStamp;
    }
}
