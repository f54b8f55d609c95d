package dev.cairn.link;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.EngineServices;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns files' references into edges. A result is committed only if no file has changed since its snapshot. */
public final class LinkPass {
    private static final Logger LOG = LoggerFactory.getLogger(LinkPass.class);

    /** A project keeps all that it has looked up, so each is given only so many files. */
    private static final int FILES_PER_PROJECT = 400;

    private static final long COMMIT_NANOS = Duration.ofMillis(150).toNanos();

    /** {@code resolved} is null if the linker failed or there is none, and the file keeps the edges that it has. */
    private record Outcome(StoredFile file, CatalogProject.@Nullable Resolved resolved, LinkState state) {}

    private final String folderName;
    private final Catalog catalog;
    private final EngineServices services;

    public LinkPass(Path root, Catalog catalog, EngineServices services) {
        this.folderName = Objects.toString(root.getFileName(), "");
        this.catalog = catalog;
        this.services = services;
    }

    public long remaining(LinkState state) {
        return catalog.query(snapshot -> snapshot.countIn(state));
    }

    /** Takes some of the files in a state to the next one, until they are done or it should stop. */
    public void advance(LinkState state, int threads, BooleanSupplier shouldStop) {
        List<StoredFile> files;
        Position position;
        try (CatalogReader snapshot = catalog.read()) {
            files = snapshot.filesIn(state, FILES_PER_PROJECT * threads);
            position = snapshot.position();
        }
        Queue<StoredFile> queue = new ConcurrentLinkedQueue<>(files);
        services.workers().together(Math.min(threads, 1 + files.size() / 8), () -> {
            try (CatalogReader snapshot = catalog.read()) {
                if (snapshot.position().equals(position)) {
                    drain(queue, new CatalogProject(folderName, snapshot), position, shouldStop);
                }
            }
        });
    }

    private void drain(Queue<StoredFile> queue, CatalogProject project, Position position, BooleanSupplier shouldStop) {
        List<Outcome> outcomes = new ArrayList<>();
        long began = System.nanoTime();
        for (StoredFile file = queue.poll(); file != null; file = queue.poll()) {
            outcomes.add(link(file, project));
            if (shouldStop.getAsBoolean() || !catalog.position().equals(position)) {
                break;
            }
            if (System.nanoTime() - began > COMMIT_NANOS) {
                commit(outcomes, position);
                began = System.nanoTime();
            }
        }
        commit(outcomes, position);
    }

    private Outcome link(StoredFile file, CatalogProject project) {
        Optional<Linker> refiner = services.formats().refiner(file.language());
        boolean first = file.linkState() == LinkState.PENDING;
        LinkState next = first && refiner.isPresent() ? LinkState.ROUGH : LinkState.FINAL;
        try {
            return new Outcome(
                    file,
                    (first ? services.formats().linker(file.language()) : refiner)
                            .map(linker -> project.link(linker, file))
                            .orElse(null),
                    next);
        } catch (RuntimeException | StackOverflowError e) {
            if (e instanceof CairnException failure && failure.code() == ErrorCode.STORE_FAILURE) {
                throw failure;
            }
            LOG.info(
                    "The references of {} could not be {}: {}",
                    file.path(),
                    first ? "resolved" : "refined",
                    e.getClass().getSimpleName());
            LOG.debug("Linking failed", e);
            return new Outcome(file, first ? new CatalogProject.Resolved(List.of(), new long[0]) : null, next);
        }
    }

    private void commit(List<Outcome> outcomes, Position position) {
        if (outcomes.isEmpty()) {
            return;
        }
        catalog.write(writer -> {
            for (Outcome outcome : writer.isAt(position) ? outcomes : List.<Outcome>of()) {
                CatalogProject.Resolved resolved = outcome.resolved();
                if (resolved == null) {
                    writer.setLinkState(outcome.file().id(), outcome.state());
                } else {
                    writer.setEdges(outcome.file().id(), resolved.edges(), resolved.dependencies(), outcome.state());
                }
            }
        });
        outcomes.clear();
    }
}
