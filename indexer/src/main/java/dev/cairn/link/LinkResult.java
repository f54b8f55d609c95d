package dev.cairn.link;

/** What a linker finds in a file: a whole link, or one end of it. */
public sealed interface LinkResult permits Link, LinkEnd {}
