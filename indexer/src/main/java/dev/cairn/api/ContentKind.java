package dev.cairn.api;

/** The sorts of text that a search can be narrowed to. */
public enum ContentKind {
    CODE,
    DOCS,
    CONFIG,
    /** Transcripts and on-screen text. */
    MEDIA,
    /** Commits. */
    HISTORY,
    /** The source of packages that the project depends on. */
    DEPENDENCY;

    public boolean isProse() {
        return this == DOCS || this == MEDIA;
    }
}
