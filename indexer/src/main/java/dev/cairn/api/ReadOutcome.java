package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/** What one of several targets of read_chunk gave: a result, or else an error's message. */
public record ReadOutcome(
        String target,
        @Nullable ReadResult result,
        @Nullable String error) {}
