package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of find_video_moments.
 *
 * @param query "" if {@code like} is given
 * @param minConfidence evidence without a confidence passes
 * @param like a picture's path, or a video's with "@" and a time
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
        boolean thumbnails,
        @Nullable String like,
        @Nullable String speaker) {

    /** For a query, whoever speaks. */
    public MomentsRequest(
            String query,
            @Nullable String root,
            int limit,
            @Nullable String path,
            @Nullable EvidenceType evidence,
            @Nullable Double fromS,
            @Nullable Double toS,
            @Nullable Double minConfidence,
            boolean thumbnails) {
        this(query, root, limit, path, evidence, fromS, toS, minConfidence, thumbnails, null, null);
    }

    public static MomentsRequest of(String query) {
        return new MomentsRequest(query, null, 8, null, null, null, null, null, false);
    }

    public MomentsRequest at(@Nullable String otherRoot, @Nullable String otherPath) {
        return new MomentsRequest(
                query, otherRoot, limit, otherPath, evidence, fromS, toS, minConfidence, thumbnails, like, speaker);
    }
}
