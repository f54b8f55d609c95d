package dev.cairn.source.disk;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import dev.cairn.api.CairnException;
import dev.cairn.core.RelativePaths;
import dev.cairn.source.git.GitCommand;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paths in a repository's index, and their folders, as hashes. Thread-safe. */
final class TrackedFiles {
    private final Repository repository;
    private final boolean ignoresCase;
    /** What scans were told, so that a commit that changes none of it costs no scan. */
    private final Map<Long, Boolean> answers = new HashMap<>();

    private long[] keys = {};
    private long stamp;
    private boolean loaded;
    private @Nullable String trouble;

    TrackedFiles(Repository repository, boolean ignoresCase) {
        this.repository = repository;
        this.ignoresCase = ignoresCase;
    }

    /** Whether git tracks this file, or one under this folder. */
    synchronized boolean contains(Path path) {
        if (!loaded) {
            load();
        }
        return answers.computeIfAbsent(key(repository.top().relativize(path).toString()), this::has);
    }

    /** Whether an answer that was given no longer holds. */
    synchronized boolean hasChanged() {
        if (!loaded || (stamp != 0 && stamp == RuleSources.stampOf(index()))) {
            return false;
        }
        load();
        return answers.entrySet().stream().anyMatch(answer -> has(answer.getKey()) != answer.getValue());
    }

    /** A sentence, if git could not list them. */
    synchronized Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    private void load() {
        stamp = RuleSources.stampOf(index());
        loaded = true;
        trouble = null;
        try {
            keys = list().stream()
                    .flatMap(file -> Stream.iterate(file, path -> !path.isEmpty(), RelativePaths::parent))
                    .mapToLong(this::key)
                    .sorted()
                    .distinct()
                    .toArray();
        } catch (IOException e) {
            keys = new long[0];
            trouble =
                    "Files that git tracks in %s but a rule ignores are left out, as git could not list them (%s). Install git, or bring them back with `!` in .cairnignore."
                            .formatted(repository.top(), CairnException.describe(e));
        }
    }

    private List<String> list() throws IOException {
        if (!Files.exists(index())) {
            return List.of();
        }
        GitCommand.Output output = repository.git().run("ls-files", "-z");
        if (output.status() != 0) {
            throw new IOException(output.error());
        }
        return output.fields();
    }

    private boolean has(long key) {
        return Arrays.binarySearch(keys, key) >= 0;
    }

    private long key(String path) {
        return Hashing.farmHashFingerprint64()
                .hashUnencodedChars(ignoresCase ? Ascii.toLowerCase(path) : path)
                .asLong();
    }

    private Path index() {
        return repository.gitFolder().resolve("index");
    }
}
