package dev.cairn.format.code.syntax;

import org.jspecify.annotations.Nullable;

/**
 * The captures of one match, as a list that runs from the latest to the first.
 *
 * @param capture an index into {@link TreeQuery#captureNames}
 */
public record Captured(int capture, Node node, @Nullable Captured earlier) {}
