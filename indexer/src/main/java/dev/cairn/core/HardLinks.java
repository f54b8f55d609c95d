package dev.cairn.core;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/** Shares files that never change between two stores. */
public final class HardLinks {
    private static final int ATTEMPTS = 5;
    private static final Duration PAUSE = Duration.ofMillis(100);

    private HardLinks() {}

    /** Copies where the file system has no such links. */
    public static void link(Path from, Path to, Collection<String> names) throws IOException {
        for (String name : names) {
            Path target = to.resolve(name);
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            try {
                Files.createLink(target, from.resolve(name));
            } catch (UnsupportedOperationException | FileSystemException e) {
                Files.copy(from.resolve(name), target);
            }
        }
    }

    /** Fills a folder from a store whose writer may delete a listed file meanwhile. If it throws, the folder is gone. */
    public static void fill(Path folder, IORunnable listAndLink) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                listAndLink.run();
                return;
            } catch (IOException e) {
                FileUtils.deleteQuietly(folder.toFile());
                if (attempt == ATTEMPTS
                        || !(e instanceof NoSuchFileException || e.getCause() instanceof NoSuchFileException)) {
                    throw e;
                }
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
        }
    }

    /** Puts a folder that was filled in the place of another. */
    public static void replace(Path folder, Path filled) throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
        Files.createDirectories(Objects.requireNonNull(folder.getParent()));
        Files.move(filled, folder);
    }
}
