package dev.cairn.folder.access;

import dev.cairn.api.Access;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.folder.live.RunRecord;
import dev.cairn.model.embed.Embedder;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The indexes that one front holds open. Thread-safe. */
public final class OpenFolders implements AutoCloseable {
    /** How long a status waits to learn whether an index that was just opened is still complete. */
    private static final Duration CHECK_WAIT = Duration.ofSeconds(20);

    private final Folders folders;
    private final Embedder embedder;
    private final boolean watches;
    /** A command about no folder in particular, such as `status`, must not take up a run that was cancelled. */
    private final boolean resumes;

    private final Consumer<FolderLease> onOpen;
    private final Map<Path, FolderLease> leases = new HashMap<>();
    /** The scans that this front started only to check an existing index against the disk. */
    private final Map<Path, RunRecord> checks = new ConcurrentHashMap<>();

    private boolean closed;

    public OpenFolders(Folders folders, Embedder embedder, Access access, Consumer<FolderLease> onOpen) {
        this.folders = folders;
        this.embedder = embedder;
        this.watches = !access.oneShot();
        this.resumes = watches || !access.roots().isEmpty();
        this.onOpen = onOpen;
    }

    /** Opens or makes the index, unless this front has it open. {@code scan} says whether opening starts a scan. */
    synchronized FolderLease lease(Path root, boolean scan) {
        if (closed) {
            throw ErrorCode.CANCELLED.failure("The client has left.");
        }
        FolderLease lease = leases.get(root);
        if (lease != null && lease.index().isLost()) {
            folders.renew(lease.index());
        }
        if (lease != null && !lease.index().isClosed()) {
            return lease;
        }
        release(root);
        boolean existed = folders.known().contains(root);
        lease = folders.lease(root, embedder, watches);
        leases.put(root, lease);
        onOpen.accept(lease);
        splitFrom(root).ifPresent(lease.index()::inheritRules);
        if (scan && (resumes || !lease.index().queue().isCancelled())) {
            boolean onlyChecks = existed && !lease.index().queue().isPending();
            lease.index().scan("");
            if (onlyChecks) {
                checks.put(root, lease.index().run());
            }
        }
        return lease;
    }

    synchronized boolean isOpen(Path root) {
        return leases.containsKey(root);
    }

    /** As far as this front has seen. */
    synchronized boolean isRefused(Path root) {
        FolderLease lease = leases.get(root);
        return lease != null && lease.index().isRefused();
    }

    /** Lets go of the folders that are gone from the disk, such as a removed worktree, apart from some. */
    synchronized void releaseMissing(List<Path> kept) {
        List.copyOf(leases.keySet()).stream()
                .filter(root -> !kept.contains(root) && !Files.isDirectory(root))
                .forEach(this::release);
    }

    /** Waits for the scans that check existing indexes, until they end or find work. */
    public void awaitChecks(Collection<FolderLease> wanted) {
        long deadline = System.nanoTime() + CHECK_WAIT.toNanos();
        for (FolderLease lease : wanted) {
            RunRecord run = checks.remove(lease.index().root());
            while (run != null
                    && !run.foundChanges()
                    && lease.index().queue().isPending()
                    && System.nanoTime() - deadline < 0) {
                new Cancellation().pause(Duration.ofMillis(10));
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        List.copyOf(leases.keySet()).forEach(this::release);
    }

    /** The indexed folder that this one would be a part of, were it no worktree and that not too large. */
    private Optional<Path> splitFrom(Path root) {
        return folders.known().stream()
                .filter(outer -> root.startsWith(outer) && !root.equals(outer))
                .filter(outer -> isRefused(outer) || Repository.isLinkedWorktree(root))
                .reduce((outer, inner) -> inner);
    }

    private void release(Path root) {
        checks.remove(root);
        FolderLease lease = leases.remove(root);
        if (lease != null) {
            lease.close();
        }
    }
}
