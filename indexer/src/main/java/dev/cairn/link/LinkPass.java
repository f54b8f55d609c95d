package dev.cairn.link;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.CatalogWriter;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoints;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Workers;
import dev.cairn.link.CatalogProject.Resolved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns files' references into edges. A result is committed only if no file has changed since its snapshot. */
public final class LinkPass {
    private static final Logger LOG = LoggerFactory.getLogger(LinkPass.class);

    /** A project keeps all that it has looked up, so each is given only so many files. */
    private static final int FILES_PER_PROJECT = 400;

    /** Each commit rewrites pages all over the index of edges, so they grow rarer while no edit discards the work. */
    private static final long FIRST_COMMIT_NANOS = Duration.ofMillis(150).toNanos();

    private static final long LAST_COMMIT_NANOS = Duration.ofMillis(1_200).toNanos();

    private record Outcome(int fileId, List<Resolved> parts, LinkState state) {
        void store(CatalogWriter writer) {
            long[] keys = parts.stream()
                    .flatMapToLong(part -> Arrays.stream(part.dependencies()))
                    .distinct()
                    .toArray();
            writer.setEdges(fileId, all(Resolved::edges), keys, state);
            writer.setEndpoints(fileId, all(Resolved::endpoints), Set.copyOf(all(Resolved::textsRead)));
        }

        private <T> List<T> all(Function<Resolved, List<T>> list) {
            return parts.stream().flatMap(part -> list.apply(part).stream()).toList();
        }
    }

    private final String folderName;
    private final Catalog catalog;
    private final List<Linker> linkers;
    private final Function<Endpoints, List<Edge>> matcher;
    private final Workers workers;
    private volatile DecodedFiles lastRound = new DecodedFiles();

    public LinkPass(
            String folderName,
            Catalog catalog,
            List<Linker> linkers,
            Function<Endpoints, List<Edge>> matcher,
            Workers workers) {
        this.folderName = folderName;
        this.catalog = catalog;
        this.linkers = linkers;
        this.matcher = matcher;
        this.workers = workers;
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
        DecodedFiles decoded = lastRound.nextRound();
        boolean moreFollow = files.size() == FILES_PER_PROJECT * threads;
        lastRound = moreFollow ? decoded : new DecodedFiles();
        workers.together(Math.min(threads, 1 + files.size() / 8), () -> {
            try (CatalogReader snapshot = catalog.read()) {
                if (snapshot.position().equals(position)) {
                    drain(queue, new CatalogProject(folderName, snapshot, decoded), position, shouldStop);
                }
            }
        });
    }

    private void drain(Queue<StoredFile> queue, CatalogProject project, Position position, BooleanSupplier shouldStop) {
        List<Outcome> outcomes = new ArrayList<>();
        long interval = FIRST_COMMIT_NANOS;
        long began = System.nanoTime();
        for (StoredFile file = queue.poll(); file != null; file = queue.poll()) {
            outcomes.add(link(file, project));
            if (shouldStop.getAsBoolean() || !catalog.position().equals(position)) {
                break;
            }
            if (System.nanoTime() - began > interval) {
                commit(outcomes, position);
                interval = Math.min(2 * interval, LAST_COMMIT_NANOS);
                began = System.nanoTime();
            }
        }
        commit(outcomes, position);
    }

    /** The background pass runs the other quick linkers again, so it need not tell their stored look-ups apart. */
    private Outcome link(StoredFile file, CatalogProject project) {
        List<Linker> all = Lists.filter(linkers, linker -> linker.links(file.language()));
        List<Linker> quick = Lists.filter(all, linker -> linker.replaces().isEmpty());
        boolean first = file.linkState() != LinkState.ROUGH;
        List<Linker> now = file.linkState() == LinkState.PENDING
                ? Lists.filter(quick, linker -> !defers(linker, file, project))
                : first ? quick : all;
        List<Resolved> parts = new ArrayList<>();
        for (Linker linker : now) {
            if (first || all.stream().noneMatch(slow -> replaces(slow, linker))) {
                Resolved resolved = run(linker, file, project);
                if (resolved == null) {
                    resolved =
                            Lists.firstOf(quick, other -> replaces(linker, other) ? run(other, file, project) : null);
                }
                if (resolved != null) {
                    parts.add(resolved);
                }
            }
        }
        LinkState next = first && quick.size() < all.size() ? LinkState.ROUGH : LinkState.FINAL;
        return new Outcome(file.id(), parts, first && now.size() < quick.size() ? LinkState.DEFERRED : next);
    }

    /** A linker that fails here is run at once, where its failure is dealt with. */
    private static boolean defers(Linker linker, StoredFile file, CatalogProject project) {
        try {
            return project.isDeferredBy(linker, file);
        } catch (RuntimeException | StackOverflowError e) {
            return false;
        }
    }

    private static boolean replaces(Linker slow, Linker quick) {
        return slow.replaces().equals(OptionalInt.of(quick.id()));
    }

    /** Null if the linker fails. */
    private static @Nullable Resolved run(Linker linker, StoredFile file, CatalogProject project) {
        try {
            return project.link(linker, file);
        } catch (RuntimeException | StackOverflowError e) {
            if (e instanceof CairnException failure && failure.code() == ErrorCode.STORE_FAILURE) {
                throw failure;
            }
            String name = linker.getClass().getSimpleName();
            LOG.info("{} could not link {}: {}", name, file.path(), e.getClass().getSimpleName());
            LOG.debug("Linking failed", e);
            return null;
        }
    }

    private void commit(List<Outcome> outcomes, Position position) {
        if (outcomes.isEmpty()) {
            return;
        }
        catalog.write(writer -> {
            if (writer.isAt(position)) {
                outcomes.forEach(outcome -> outcome.store(writer));
                writer.matchEndpoints(matcher);
            }
        });
        outcomes.clear();
    }
}
