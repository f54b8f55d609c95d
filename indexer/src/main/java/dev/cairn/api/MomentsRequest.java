package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of find_video_moments.
 *
 * @param minConfidence evidence without a confidence passes
 */
public record MomentsRequest(
        String query,
        @Nullable String root,
        int limit,
        @Nullable String path,
        @Nullable EvidenceType evidence,
        @Nullable Double fromS,
        @Nullable Double toS,
        @Nullable Double minConfidence,
        boolean thumbnails) {
    public static MomentsRequest of(String query) {
        return new MomentsRequest(query, null, 8, null, null, null, null, null, false);
    }

    public MomentsRequest at(@Nullable String otherRoot, @Nullable String otherPath) {
        return new MomentsRequest(query, otherRoot, limit, otherPath, evidence, fromS, toS, minConfidence, thumbnails);
    }
}
