package dev.cairn.format;

/** As much of a code symbol's {@link Passage} as tells it from its namesakes. */
public record DeclaredSymbol(int ordinal, String symbol, String kind) {}
