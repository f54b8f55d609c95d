package dev.cairn.api;

/** What sort of observation supports a moment. */
public enum EvidenceType {
    SPEECH,
    VISUAL,
    OBJECT,
    TEXT,
    SUBTITLE
}
