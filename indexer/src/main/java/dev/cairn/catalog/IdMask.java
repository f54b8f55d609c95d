package dev.cairn.catalog;

/**
 * Turns a catalog's ids into those in a projection's files, and back. No two folders share an id, but worktrees share
 * files, which therefore keep the ids of the catalog that was first copied.
 */
public record IdMask(int bits) {
    /** Of a catalog that is no copy. */
    public static final IdMask NONE = new IdMask(0);

    public int file(int fileId) {
        return fileId ^ bits;
    }

    public long chunk(long chunkId) {
        return chunkId ^ ChunkIds.first(bits);
    }
}
