package dev.cairn.source.packages.jvm;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The disk, as far as a front may see it. What it may not see, or what cannot be read, seems not to be there. */
record AllowedFiles(Predicate<Path> mayRead) {
    private static final int MOST_BYTES = 4 << 20;

    boolean allows(Path path) {
        return mayRead.test(AbsolutePaths.real(path.toAbsolutePath()));
    }

    boolean isFile(Path path) {
        return Files.isRegularFile(path) && allows(path);
    }

    /** "" for a file that is not there, or is larger than any build file. */
    String text(Path file) {
        try {
            return isFile(file) && Files.size(file) <= MOST_BYTES ? Texts.decode(Files.readAllBytes(file)) : "";
        } catch (IOException unreadable) {
            return "";
        }
    }

    List<Path> children(Path folder) {
        if (!Files.isDirectory(folder) || !allows(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
