package dev.cairn.core;

import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;

/** Paths as callers write them. */
public final class AbsolutePaths {
    private AbsolutePaths() {}

    /** A path, absolute or not, or a file:// URI. */
    public static Path parse(String argument) {
        try {
            if (argument.startsWith("file:")) {
                String path = URI.create(argument.replace(" ", "%20")).getPath();
                return Path.of(Objects.requireNonNullElse(path, argument));
            }
            return Path.of(argument);
        } catch (IllegalArgumentException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    e,
                    "%s is not a valid path. Give a path with forward slashes, or a file:// URI.",
                    Texts.abbreviate(argument, 200));
        }
    }

    /** With the links resolved in as much of the path as exists. */
    public static Path real(Path absolute) {
        Path normal = absolute.normalize();
        for (Path existing = normal; existing != null; existing = existing.getParent()) {
            try {
                return existing.toRealPath()
                        .resolve(existing.relativize(normal))
                        .normalize();
            } catch (IOException e) {
                // Missing or unreadable: its parent may still be a link.
            }
        }
        return normal;
    }
}
