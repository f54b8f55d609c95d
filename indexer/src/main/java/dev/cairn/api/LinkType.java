package dev.cairn.api;

/** What an edge says. Ordinals are stored: add at the end. */
public enum LinkType {
    /** A call, a construction or a method reference. */
    CALLS,
    /** A use of a type, field or constant, or of a function as a value. */
    USES,
    /** To the imported symbol, or else to the imported file's first passage. */
    IMPORTS,
    EXTENDS,
    IMPLEMENTS,
    /** From a method to the nearest one, in each line of supertypes, that it overrides or implements. */
    OVERRIDES,
    LINK,
    WIKILINK,
    /** From a config file to a file or package that it names. */
    NAMES,
    /** From a document's passage to code that it names. */
    DOCUMENTS,
    /** From code that has something injected, to the provider, fixture or bean. */
    INJECTS,
    /** From code that sends an HTTP request, to the handler. */
    REQUESTS,
    /** From code that publishes an event, message or command, to a consumer. */
    DELIVERS
}
