package dev.cairn.source.disk;

import dev.cairn.api.CairnException;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * What one folder's rules were read from, where its watcher does not look: git's configuration and index, and ignore
 * files above the folder. It keeps git's answers from scan to scan. Thread-safe.
 */
public final class RuleSources {
    private static final long ABSENT = -2;

    /** One repository's settings and tracked files. */
    record GitFacts(GitSettings settings, TrackedFiles tracked) {}

    private final Map<Object, BooleanSupplier> checks = new HashMap<>();
    private final Map<Repository, GitFacts> repositories = new HashMap<>();

    /** Whether a rule may differ from when it was read. If so, all is forgotten, and the caller scans the whole folder. */
    public synchronized boolean takeChange() {
        boolean changed = !checks.values().stream().allMatch(BooleanSupplier::getAsBoolean)
                || repositories.values().stream()
                        .anyMatch(facts -> facts.tracked().hasChanged());
        if (changed) {
            checks.clear();
            repositories.clear();
        }
        return changed;
    }

    /** Whole sentences on what git could not tell. */
    public synchronized List<String> troubles() {
        return repositories.values().stream()
                .flatMap(facts -> facts.tracked().trouble().stream())
                .sorted()
                .toList();
    }

    /** Reads a value that rules follow from, and remembers to compare it. */
    public <T> T follow(String name, Supplier<T> source) {
        T value = source.get();
        synchronized (this) {
            checks.putIfAbsent(name, () -> {
                try {
                    return value.equals(source.get());
                } catch (CairnException reportedByTheScan) {
                    return false;
                }
            });
        }
        return value;
    }

    /** Call it before the file is read. Returns the file. */
    public synchronized Path follow(Path file) {
        checks.computeIfAbsent(file, unused -> {
            long stamp = stampOf(file);
            if (stamp != 0) {
                return () -> stampOf(file) == stamp;
            }
            // It is too fresh for its times to show a further change.
            byte[] content = bytesOf(file);
            return () -> Arrays.equals(content, bytesOf(file));
        });
        return file;
    }

    synchronized GitFacts of(Repository repository) {
        return repositories.computeIfAbsent(repository, unused -> {
            GitSettings settings = GitSettings.of(repository);
            settings.sources().forEach(this::follow);
            return new GitFacts(settings, new TrackedFiles(repository, settings.ignoresCase()));
        });
    }

    /** Of the file that a link leads to. */
    static long stampOf(Path file) {
        try {
            return Files.isRegularFile(file) ? DiskEntry.of(file.toRealPath()).stamp() : ABSENT;
        } catch (IOException gone) {
            return ABSENT;
        }
    }

    /** Empty if the file cannot be read. */
    static byte[] bytesOf(Path file) {
        try {
            return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }
}
