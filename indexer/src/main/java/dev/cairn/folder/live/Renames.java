package dev.cairn.folder.live;

import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that have vanished, of which a new file with the same content is a rename. Not thread-safe. */
final class Renames {
    private final Map<String, Deque<StoredFile>> byHash = new HashMap<>();
    private final Map<String, Deque<StoredFile>> byHashAndName = new HashMap<>();
    private final Set<Integer> taken = new HashSet<>();

    /** One that is offered later is preferred. */
    void offer(StoredFile file) {
        byHash.computeIfAbsent(file.hash(), unused -> new ArrayDeque<>()).push(file);
        byHashAndName
                .computeIfAbsent(key(file.hash(), file.path()), unused -> new ArrayDeque<>())
                .push(file);
    }

    /** Among equal files, as when their folder is moved, the one of the same name. */
    @Nullable
    StoredFile takeOriginOf(FileFingerprint seen) {
        StoredFile namesake = take(byHashAndName.get(key(seen.hash(), seen.path())));
        return namesake == null ? take(byHash.get(seen.hash())) : namesake;
    }

    private @Nullable StoredFile take(@Nullable Deque<StoredFile> candidates) {
        while (candidates != null && !candidates.isEmpty()) {
            StoredFile candidate = candidates.pop();
            if (taken.add(candidate.id())) {
                return candidate;
            }
        }
        return null;
    }

    private static String key(String hash, String path) {
        return hash + "/" + RelativePaths.name(path);
    }
}
