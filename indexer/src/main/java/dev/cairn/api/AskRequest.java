package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/** The arguments of ask. */
public record AskRequest(
        String question,
        @Nullable String root,
        int limit,
        @Nullable String path,
        boolean includeVideo) {
    public static AskRequest of(String question) {
        return new AskRequest(question, null, 5, null, false);
    }
}
