package dev.cairn.api;

/** How much of a symbol is embedded. The words of every body are searchable in every mode. */
public enum Mode {
    SIGNATURE,
    FULL,
    HYBRID
}
