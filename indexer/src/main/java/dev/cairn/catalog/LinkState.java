package dev.cairn.catalog;

/** How far a file's references are resolved. Ordinals are stored: add at the end. */
public enum LinkState {
    PENDING,
    /** It has edges, and slower type resolution will replace them. */
    ROUGH,
    FINAL,
    /** It has its first edges, and a linker that put it off is still to run. */
    DEFERRED
}
