package dev.cairn.query.history;

/** Some lines of a file in a revision. The path is from the top of the repository. */
record LineRange(String revision, String path, int first, int last) {}
