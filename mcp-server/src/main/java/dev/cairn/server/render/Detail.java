package dev.cairn.server.render;

/** How much a list of edges says of each site. */
enum Detail {
    /** The symbol that holds it, and its line of source. */
    FULL,
    /** Only the source around the name. */
    SOURCE,
    /** Only the symbol and the line's number, with a file's sites on one line. */
    PLACES
}
