package dev.cairn.format.code.language;

/** What a node does, if it declares nothing. A query's capture is the name in lower case, with a dot for "_". */
public enum Role {
    CALL,
    NEW,
    MEMBER,
    /** Has the type that it names. */
    CAST,
    /** Has the value of one of its parts. */
    SAME,
    /** An element of a collection. */
    INDEX,
    GENERIC,
    ARRAY,
    /** A module as a value: {@code require("x")}. */
    MODULE,
    ASSIGNMENT,
    IMPORT_PREFIX
}
