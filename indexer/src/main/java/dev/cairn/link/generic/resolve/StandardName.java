package dev.cairn.link.generic.resolve;

/** What a name of a language or its standard library can mean to the resolver. */
public enum StandardName {
    /** A generic type that offers the members of its first argument, at once or when awaited. */
    TRANSPARENT_TYPE,
    UNION_TYPE,
    /** A type without subtypes. */
    FINAL_TYPE,
    ROOT_TYPE,
    /** Stands for the receiver's type. */
    SELF_TYPE,
    /** A collection whose type arguments are not its callbacks' parameters. */
    MAP_TYPE,
    /** The member of a type that holds the members of its instances. */
    PROTOTYPE,
    /** A method that gives an element of its collection. */
    ELEMENT_ACCESSOR,
    /** A method that gives its collection's elements in another form. */
    COLLECTION_VIEW,
    /** A method whose callback takes a running result before each element. */
    FOLD,
    /** On a receiver of unknown type, far more often a library's method than the project's. */
    COMMON_METHOD
}
