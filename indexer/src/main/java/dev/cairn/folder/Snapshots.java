package dev.cairn.folder;

import dev.cairn.api.FileRef;
import dev.cairn.catalog.StoredFile;
import dev.cairn.projection.Projection;
import dev.cairn.query.FolderScope;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** One snapshot of each folder that a query covers, for one thread. */
final class Snapshots implements AutoCloseable {
    private final Map<FolderScope, Folder> folders = new LinkedHashMap<>();
    private final Set<FolderScope> siblings = new HashSet<>();

    void add(Folder folder) {
        folders.put(folder.snapshot(), folder);
    }

    /** One that the query does not cover, and that its edges may lead to. */
    void addSibling(Folder folder) {
        FolderScope scope = folder.snapshot();
        folders.put(scope, folder);
        siblings.add(scope);
    }

    List<FolderScope> scopes() {
        return folders.keySet().stream()
                .filter(scope -> !siblings.contains(scope))
                .toList();
    }

    List<FolderScope> scopesAndSiblings() {
        return List.copyOf(folders.keySet());
    }

    Folder folderOf(FolderScope scope) {
        return Objects.requireNonNull(folders.get(scope));
    }

    <T extends Projection> Function<FolderScope, T> projections(Class<T> type) {
        return scope -> folderOf(scope).stores().projection(type);
    }

    boolean isStale(FileRef file) {
        return folders.keySet().stream()
                .filter(scope -> scope.root().equals(file.root()))
                .anyMatch(scope -> scope.catalog()
                        .file(file.path())
                        .filter(StoredFile::isIndexed)
                        .filter(folderOf(scope)::isStale)
                        .isPresent());
    }

    @Override
    public void close() {
        folders.keySet().forEach(scope -> scope.catalog().close());
    }
}
