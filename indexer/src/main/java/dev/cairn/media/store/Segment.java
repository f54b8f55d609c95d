package dev.cairn.media.store;

import dev.cairn.api.EvidenceType;
import org.jspecify.annotations.Nullable;

/**
 * Nearby observations of one thing, as one interval.
 *
 * @param id 0 until it is stored
 * @param confidence the mean of its observations', where they have one
 * @param observations how many observations are behind it
 * @param summary one line on it, and on what else happens meanwhile
 */
public record Segment(
        long id,
        long asset,

        EvidenceType type,
        String value,
        double start,
        double end,
        @Nullable Double confidence,
        int observations,
        String summary) {}
