package dev.cairn.folder.access;

import dev.cairn.folder.dependencies.FolderAccess;
import dev.cairn.folder.live.Folders;
import dev.cairn.source.disk.Scanner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Holds the reading of dependencies to what a front may see. */
public record VisibleDisk(Visibility visibility, Folders folders, Map<String, String> variables)
        implements FolderAccess {
    @Override
    public boolean mayRead(Path real) {
        return visibility.bases().anyMatch(real::startsWith);
    }

    @Override
    public List<Path> indexedRoots() {
        return Stream.concat(visibility.indexes().stream(), visibility.indexedWorktrees().stream())
                .toList();
    }

    @Override
    public Scanner rulesOf(Path root) {
        return folders.scannerOf(root);
    }

    /** The variables hold keys. */
    @Override
    public String toString() {
        return "VisibleDisk";
    }
}
