package dev.cairn.query.report;

import java.util.List;

/**
 * A file that a report names, perhaps as it lies on another machine.
 *
 * @param segments its folders and its name
 * @param line 0 if none is given
 * @param names the identifiers written beside it; in a frame, its function's is among them
 */
public record Location(List<String> segments, int line, List<String> names) {}
