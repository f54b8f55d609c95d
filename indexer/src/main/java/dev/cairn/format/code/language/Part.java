package dev.cairn.format.code.language;

/** A piece of a declaration, or of a node with a {@link Role}. A query's capture is the name in lower case. */
public enum Part {
    NAME,
    OWNER,
    BODY,
    TYPE,
    VALUE,
    /** What a node may be instead of its value. */
    OTHERWISE,
    /** The collection that a variable runs through. */
    ELEMENT,
    DOC,
    RECEIVER,
    ARGUMENTS,
    /** A last argument that stands after the parentheses. */
    TRAILING,
    /** The type arguments of a call or construction, where they are not part of its callee. */
    GENERICS,
    SOURCE,
    ALIAS
}
