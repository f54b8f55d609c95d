package dev.cairn.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query's result, with what the reader should know about it.
 *
 * @param notes whole sentences, such as that indexing is still going on
 * @param severalRoots whether the caller sees several folders, so that text must say which one a path is in
 * @param commit the commit that a shared snapshot reflects
 */
public record Reply<T>(
        T result,
        List<String> notes,
        boolean severalRoots,
        @Nullable String commit) {}
