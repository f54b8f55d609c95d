package dev.cairn.format.transcript;

import dev.cairn.source.Item;

/** Marks an item's bytes as a {@link Transcript}, which its name cannot do: clip.mts may be video or TypeScript. */
@FunctionalInterface
public interface TranscriptContent extends Item.Bytes {}
