package dev.cairn.link.generic.resolve;

/** What a name of a language, or of a library that its programs commonly use, can mean to the resolver. */
public enum StandardName {
    /** A generic type that offers the members of its first argument, at once or when awaited. */
    TRANSPARENT_TYPE,
    UNION_TYPE,
    /** A type without subtypes. */
    FINAL_TYPE,
    ROOT_TYPE,
    /** Stands for the receiver's type. */
    SELF_TYPE,
    /** A collection of keys and values. */
    MAP_TYPE,
    /** A map whose keys are read as members. */
    RECORD_TYPE,
    /** A generic type that holds its first argument, and not its last as others do. */
    HOLDS_FIRST,
    /** A generic type whose arguments are a function's parameters, and then its result. */
    FUNCTION_TYPE,
    /** The type that its argument, a function's type, returns. */
    RETURN_TYPE,
    /** A pair or tuple. */
    TUPLE_TYPE,
    /** The member of a type that holds the members of its instances. */
    PROTOTYPE,
    /** The variant of a result that holds its error. */
    ERROR_VARIANT,
    FIRST_OF_PAIR,
    SECOND_OF_PAIR,
    /** A property that gives what its container holds. */
    ELEMENT_PROPERTY,
    /** A method that gives an element of its collection. */
    ELEMENT_ACCESSOR,
    /** A method that gives its collection's elements in another form. */
    COLLECTION_VIEW,
    /** Gives, or hands its callback, the values of a map, and the elements of any other collection. */
    VALUES,
    KEYS,
    /** Gives a map's pairs of key and value. */
    ENTRIES,
    /** Gives, or hands its callback, each element after its index. */
    INDEXED,
    /** Gives tuples of the elements of its receiver and arguments. */
    ZIP,
    /** Gives an element, and then something else, as a pair. */
    ELEMENT_AND_MORE,
    /** A method that gives its receiver, a copy of it or, called on a type, an instance. */
    SAME_VALUE,
    /** Gives a value of the type that is written after it or passed to it, or else its first argument. */
    GIVES_ARGUMENT,
    /** Gives a value of the type that is written after it or passed to it, and otherwise something unknown. */
    GIVES_TYPE,
    /** Gives a container of the same. */
    HOLDS_ARGUMENT,
    /** Gives a container of a type that is written after it or passed to it. */
    HOLDS_TYPE,
    /** A function that takes a collection, where a method would have it as its receiver. */
    TAKES_COLLECTION,
    /** Gives what its callback gives. */
    GIVES_RESULT,
    /** Gives a collection of what its callback gives. */
    MAPPING,
    /** Gives lists of elements by key. */
    GROUPING,
    /** Hands its callback the receiver itself. */
    PASSES_RECEIVER,
    /** Runs its callback with the receiver, or else the first argument, as "this". */
    PASSES_THIS,
    /** Hands its callback an element of its receiver and of each argument. */
    COMBINING,
    /** Hands its callback two elements. */
    COMPARING,
    /** A method whose callback takes a running result before each element. */
    FOLD,
    /** A method whose callback takes no element. */
    OTHER_CALLBACK,
    /** A method whose arguments are elements of its collection. */
    ADDING,
    /** A method whose named arguments are fields of its collection's elements. */
    NAMES_FIELDS,
    /** Takes an argument from which the member named by {@link #ELEMENT_PROPERTY} is read. */
    PROVIDER,
    /** On a receiver of unknown type, far more often a library's method than the project's. */
    COMMON_METHOD
}
