package dev.cairn.media.plan;

import org.jspecify.annotations.Nullable;

/**
 * The result of the metadata stage.
 *
 * @param warning why the file cannot be read whole
 */
public record Probe(MediaInfo info, @Nullable String warning) {}
