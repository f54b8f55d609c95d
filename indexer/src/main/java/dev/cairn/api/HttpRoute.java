package dev.cairn.api;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route that an application serves, with all its prefixes.
 *
 * @param method in upper case, or "*" for any
 * @param path of the file that declares it, in the handler's folder
 * @param line in that file
 * @param text that line, where a URL or a handler has only a few routes
 */
public record HttpRoute(
        String method,
        String pattern,
        Place handler,
        String path,
        int line,
        @Nullable String text) implements Citing {
    @Override
    public Stream<FileRef> cited() {
        return Stream.of(handler.file(), new FileRef(handler.root(), path));
    }
}
