package dev.cairn.source;

import dev.cairn.core.RelativePaths;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches new files to vanished ones with the same content. Not thread-safe. */
public final class Renames<T> {
    private final Map<String, Deque<T>> candidates = new HashMap<>();
    private final Set<T> taken = new HashSet<>();

    /** One that is offered later is preferred. */
    public void offer(String path, String hash, T vanished) {
        keys(path, hash)
                .forEach(key -> candidates
                        .computeIfAbsent(key, unused -> new ArrayDeque<>())
                        .push(vanished));
    }

    /** Among equal files, as when their folder is moved, the one of the same name. */
    public @Nullable T takeOriginOf(String path, String hash) {
        for (String key : keys(path, hash)) {
            Deque<T> same = candidates.getOrDefault(key, new ArrayDeque<>(0));
            while (!same.isEmpty()) {
                T candidate = same.pop();
                if (taken.add(candidate)) {
                    return candidate;
                }
            }
        }
        return null;
    }

    private static List<String> keys(String path, String hash) {
        return List.of(hash + "/" + RelativePaths.name(path), hash);
    }
}
