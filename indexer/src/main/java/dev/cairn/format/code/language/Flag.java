package dev.cairn.format.code.language;

/** Something that is true of one node. A query's capture is the name in lower case, with a dot for "_". */
public enum Flag {
    /** Holds a definition, and belongs to its range: {@code export ...}. */
    WRAPPER,
    DECORATOR,
    EXTENDS,
    IMPLEMENTS,
    THROWS,
    RETURN,
    ASYNC,
    EXPORTED,
    SCOPE,
    USE,
    /** Overrules {@link #USE}. */
    IGNORE,
    LITERAL,
    THIS,
    /** A function that does not see the "this" around it. */
    THIS_BOUNDARY,
    SUPER,
    /** The object that holds the file's exports. */
    EXPORTS,
    OPTIONAL,
    REST,
    /** A first parameter that callers write as the receiver. */
    EXTENDED,
    /** A parameter that is a field as well. */
    FIELD
}
