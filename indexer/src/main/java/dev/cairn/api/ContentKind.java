package dev.cairn.api;

/** The three sorts of text that a search can be narrowed to. */
public enum ContentKind {
    CODE,
    DOCS,
    CONFIG
}
