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
    /** A parameter or an assignment that declares a field as well. */
    FIELD,
    /** Has all the members or elements of the literal or pattern around it: {@code ...rest}. */
    SPREAD,
    /** A parameter that a framework fills by its name, or a function that may fill one. */
    INJECTED,
    /** A type's name that leaves out the ending "Attribute". */
    ATTRIBUTE
}
