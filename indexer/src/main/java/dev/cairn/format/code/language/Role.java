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
    IMPORT_PREFIX,
    /** A construction that is a call only if the type declares a constructor: C++'s {@code Valve v;}. */
    INITIALISE,
    /** A named argument, or a key and its value in a literal. */
    ENTRY,
    /** Takes a member of what a pattern is matched with. */
    FIELD_PATTERN,
    /** A collection of its children, or of its value. */
    LIST,
    /** A value, type or pattern whose children count by their position. */
    TUPLE,
    /** The type of a value, or of another type's member. */
    TYPE_OF,
    /** A literal or pattern whose type is written, or follows from a value, elsewhere. It may have another role too. */
    TYPED,
    /** Says that a name has a more exact type from here to the end of a body. It may have another role too. */
    NARROWING
}
