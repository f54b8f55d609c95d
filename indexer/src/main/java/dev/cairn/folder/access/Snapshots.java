package dev.cairn.folder.access;

import dev.cairn.folder.FolderStores;
import dev.cairn.query.FolderScope;
import dev.cairn.query.WorkingTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One snapshot of each folder that a query covers, for one thread. */
public final class Snapshots implements AutoCloseable {
    private final Map<FolderScope, FolderStores> stores = new LinkedHashMap<>();

    public void add(FolderStores folder, String within, WorkingTree tree) {
        stores.put(new FolderScope(folder.root(), within, folder.catalog().read(), tree), folder);
    }

    public List<FolderScope> scopes() {
        return List.copyOf(stores.keySet());
    }

    public FolderStores storesOf(FolderScope scope) {
        return Objects.requireNonNull(stores.get(scope));
    }

    @Override
    public void close() {
        stores.keySet().forEach(scope -> scope.catalog().close());
    }
}
