package dev.cairn.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of search_code_intent.
 *
 * @param path a prefix or a glob
 * @param depth graph hops for related chunks, 0 to 2
 * @param maxChars the reply's budget, beyond which an exact search only counts
 * @param linesOnly whether an exact search may leave out what grep would not show: the passages that hold its lines in
 *     code, and lines beyond the budget
 */
public record SearchRequest(
        String query,
        @Nullable String root,
        int limit,
        int offset,
        @Nullable String path,
        List<String> exclude,
        Tests tests,
        @Nullable String language,
        @Nullable ContentKind kind,
        int depth,
        boolean exact,
        boolean regex,
        int maxChars,
        boolean linesOnly) {
    /** What to do with test code. */
    public enum Tests {
        INCLUDE,
        EXCLUDE,
        ONLY
    }

    /** With no budget. */
    public SearchRequest(
            String query,
            @Nullable String root,
            int limit,
            int offset,
            @Nullable String path,
            List<String> exclude,
            Tests tests,
            @Nullable String language,
            @Nullable ContentKind kind,
            int depth,
            boolean exact,
            boolean regex) {
        this(query, root, limit, offset, path, exclude, tests, language, kind, depth, exact, regex, Integer.MAX_VALUE);
    }

    /** With every field of each result. */
    public SearchRequest(
            String query,
            @Nullable String root,
            int limit,
            int offset,
            @Nullable String path,
            List<String> exclude,
            Tests tests,
            @Nullable String language,
            @Nullable ContentKind kind,
            int depth,
            boolean exact,
            boolean regex,
            int maxChars) {
        this(query, root, limit, offset, path, exclude, tests, language, kind, depth, exact, regex, maxChars, false);
    }

    /** With every default. */
    public static SearchRequest of(String query) {
        return new SearchRequest(query, null, 8, 0, null, List.of(), Tests.INCLUDE, null, null, 1, false, false);
    }

    public SearchRequest at(@Nullable String otherRoot, @Nullable String otherPath) {
        return new SearchRequest(
                query, otherRoot, limit, offset, otherPath, exclude, tests, language, kind, depth, exact, regex,
                maxChars, linesOnly);
    }
}
