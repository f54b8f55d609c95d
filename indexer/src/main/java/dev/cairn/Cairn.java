package dev.cairn;

import dev.cairn.api.Access;
import dev.cairn.api.Session;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Components;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.dependencies.Packages;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.Folders;
import dev.cairn.folder.published.Scratch;
import dev.cairn.source.disk.Watcher;
import java.nio.file.Path;

/**
 * The engine of one data directory. Thread-safe. The caller makes sure that no other is open on the same directory, in
 * any process.
 */
public final class Cairn implements AutoCloseable {
    private final EngineServices services;
    private final Folders folders;
    private final Packages packages;

    Cairn(DataDirectory data, Components components, WriteGate gate, Watcher.Registrar registrar) {
        data.prepare();
        Scratch.sweep(data);
        services = EngineServices.open(data, components, gate, registrar);
        folders = new Folders(services);
        packages = new Packages(services);
    }

    /** Throws if the directory has a newer format, or its config.json is wrong. */
    public static Cairn open(DataDirectory data) {
        return new Cairn(data, Components.STANDARD, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
    }

    /** Starts indexing the roots, and returns at once. */
    public Session connect(Access access) {
        return LocalSession.open(access, services, folders, packages);
    }

    /** Whether work is queued that needs no front. */
    public boolean isBusy() {
        return folders.isBusy() || packages.isBusy();
    }

    /** Does at once what a folder does when it has been idle. */
    void releaseMemory(Path root) {
        folders.visit(root, FolderIndex::releaseMemory);
    }

    /** Stops all work between two commits; what is left resumes at the next start. */
    @Override
    public void close() {
        try (services;
                packages) {
            folders.close();
        }
    }
}
