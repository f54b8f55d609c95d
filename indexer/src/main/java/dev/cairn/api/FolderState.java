package dev.cairn.api;

/** Where a folder's indexing stands. */
public enum FolderState {
    NOT_INDEXED,
    INDEXING,
    /** No work is left, and some failed. */
    PARTIAL,
    COMPLETE,
    CANCELLED,
    FAILED,
    /** The folder is not on the disk now. Its index is kept. */
    MISSING
}
