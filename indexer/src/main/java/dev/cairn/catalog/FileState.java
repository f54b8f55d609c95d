package dev.cairn.catalog;

/** Only an indexed file has text and chunks. Ordinals are stored: add at the end. */
public enum FileState {
    INDEXED,
    /** Left out on purpose, for what it holds. */
    SKIPPED,
    FAILED,
    /** A tombstone, which keeps the id for the file's return. */
    DELETED
}
