package dev.cairn.link.match;

import com.google.common.base.CharMatcher;

/** Puts the paths of routes together. */
public final class UrlPaths {
    private UrlPaths() {}

    /** Joins two paths with one slash between them. */
    public static String join(String prefix, String path) {
        String head = CharMatcher.is('/')
                .trimTrailingFrom(prefix.isEmpty() || prefix.startsWith("/") ? prefix : "/" + prefix);
        if (path.isEmpty()) {
            return prefix.endsWith("/") || head.isEmpty() ? head + "/" : head;
        }
        return head + "/" + CharMatcher.is('/').trimLeadingFrom(path);
    }
}
