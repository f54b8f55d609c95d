package dev.cairn.link.match;

import dev.cairn.catalog.Endpoint;
import java.util.Set;

/**
 * A route with all its prefixes.
 *
 * @param pattern with "{name}" for a parameter, "{name?}" for an optional one, "{*name}" for the rest of a path, and
 *     {@link Endpoint#UNKNOWN}
 * @param path of the file that declares it
 * @param hosts the names that its service goes by, in lower-case letters and digits
 */
public record Route(String pattern, Endpoint declaration, String path, Set<String> hosts) {
    public static final String ANY_METHOD = "*";

    /** In upper case, or {@link #ANY_METHOD}. */
    public String method() {
        return declaration.qualifier();
    }

    /** The handler's chunk. */
    public long handler() {
        return declaration.chunk();
    }
}
