package dev.cairn.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a branch, or the uncommitted work, has changed.
 *
 * @param mergeBase the commit that the files were compared with, if a base was given
 * @param likelyBase if nothing has changed and no base was given, the one that is likeliest meant
 * @param changes the first of them, those that can break their users first
 * @param routes whose handlers changed, or depend on what did
 */
public record Review(
        @Nullable String base,
        @Nullable String mergeBase,
        @Nullable String likelyBase,
        List<Change> changes,
        int changesTotal,
        List<HttpRoute> routes) {

    /** In the order in which they are listed. */
    public enum Kind {
        SIGNATURE,
        REMOVED,
        MOVED,
        BODY,
        ADDED
    }

    /**
     * @param before the earlier signature, or a moved file's earlier path
     * @param unchangedCalls for a signature, how many calls of it stand on lines that did not change
     */
    public record Change(
            Kind change,
            Place place,
            @Nullable String before,
            @Nullable Integer unchangedCalls) {}
}
