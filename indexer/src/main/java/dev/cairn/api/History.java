package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;

/**
 * How a target came to be.
 *
 * @param commits a page of those that changed it, newest first
 * @param changedWith the files that those commits most often changed too
 */
public record History(List<Commit> commits, List<ChangedWith> changedWith) {
    /** @param count of the target's commits that changed this file */
    public record ChangedWith(Path root, String path, int count) {}
}
