package dev.cairn.projection;

import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;

/** A projection in which each file's part follows from that file alone, and is quick to make. */
public abstract class FileProjection implements Projection {
    protected final Catalog catalog;

    protected FileProjection(Catalog catalog) {
        this.catalog = catalog;
    }

    /** How far it has followed; {@link Position#NOWHERE} if it is new or was reset. */
    protected abstract Position applied();

    /**
     * Replaces the parts of the changed files, after dropping all parts if the changes start from scratch, and then
     * records the snapshot's position.
     */
    protected abstract void apply(CatalogReader snapshot, CatalogReader.Changes changes, Cancellation cancellation);

    @Override
    public boolean hasWork() {
        return !applied().equals(catalog.position());
    }

    @Override
    public synchronized void step(Cancellation cancellation) {
        try (CatalogReader snapshot = catalog.read()) {
            if (!snapshot.position().equals(applied())) {
                apply(snapshot, snapshot.changesSince(applied()), cancellation);
            }
        }
    }

    @Override
    public void catchUp(Cancellation cancellation) {
        step(cancellation);
    }
}
