package dev.cairn.projection;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.core.BackgroundJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A store that follows one folder's catalog. It {@link #hasWork} while it is behind, and each {@link #step} brings it
 * nearer. Background work, the doctor and publishing each go through a folder's list of these. Thread-safe.
 */
public interface Projection extends BackgroundJob, AutoCloseable {
    /** As the doctor calls it. Files that can be made again lie in the folder of this name, among the folder's stores. */
    String name();

    /** Returns once it has followed the catalog as that was at the call, or later. */
    default void catchUp(Cancellation cancellation) {
        while (hasWork()) {
            cancellation.check();
            step(cancellation);
        }
    }

    /** How it differs from the catalog, other than by being behind; empty if it is sound. May read all of it. */
    List<String> verify();

    /** Forgets all that follows from the catalog. */
    void reset();

    /**
     * Copies itself into another folder of stores, with no trace of what was deleted.
     *
     * @throws java.nio.file.NoSuchFileException if a change overtook the copy, which the caller then makes again
     */
    void copyTo(Path stores) throws IOException;

    /**
     * Links into a draft the durable files that this projection has among another worktree's stores, which may be in
     * use. One that does so stores ids through {@link dev.cairn.catalog.Catalog#idMask}. Any other is built from the catalog.
     */
    default void linkFiles(Path otherStores, Path draft) throws IOException {}

    /** Takes what {@link #linkFiles} left in the draft, now that the catalog is a copy of that worktree's. */
    default void adoptFiles(Path draft) throws IOException {}

    /** Closes what it can open again on the next use. A query may be running. */
    default void releaseMemory() {}

    @Override
    default Progress progress() {
        return new Progress(name(), 0, 0);
    }

    @Override
    default void close() {}
}
