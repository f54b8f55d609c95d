package dev.cairn;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.core.Threads;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Components;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.published.LocalCopy;
import dev.cairn.folder.published.ObjectStore;
import dev.cairn.folder.published.Scratch;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.folder.published.SnapshotStore;
import dev.cairn.source.disk.Watcher;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the snapshot that a store's pointer names, from a local copy, and follows the pointer. Thread-safe. */
public final class Replica implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Replica.class);
    private static final Duration FIRST_COPY_WAIT = Duration.ofSeconds(40);
    private static final Duration LONGEST_RETRY_WAIT = Duration.ofMinutes(5);
    private static final String SQLITE_FOLDER = "org.sqlite.tmpdir";

    private final ObjectStore store;
    private final SnapshotStore snapshots;
    private final EngineServices services;
    private final FrontModels models;
    private final Scratch scratch;
    private final Duration interval;
    private final Cancellation closing = new Cancellation();
    private final AtomicReference<@Nullable LocalCopy> current = new AtomicReference<>();
    private final Thread follower = Threads.named("replica").newThread(this::follow);
    private volatile @Nullable CairnException trouble;

    // The follower's own. A snapshot that fails is downloaded ever more rarely, while another is taken up at once.
    private String failed = "";
    private Duration retryWait = Duration.ZERO;
    private long failedAtNanos;

    private Replica(ObjectStore store, EngineServices services, FrontModels models, Duration interval) {
        this.store = store;
        this.snapshots = new SnapshotStore(store);
        this.services = services;
        this.models = models;
        this.interval = interval;
        this.scratch = Scratch.claim(services.data());
    }

    /**
     * Throws if the store has no snapshot that this build can read. The first copy arrives behind, and calls wait for it.
     *
     * @param store closed with the replica
     * @param variables those that choose the embedding and chat models
     * @param interval between two looks at the pointer
     */
    public static Replica open(
            ObjectStore store, DataDirectory data, Map<String, String> variables, Duration interval) {
        return open(store, data, variables, interval, Components.STANDARD);
    }

    static Replica open(
            ObjectStore store,
            DataDirectory data,
            Map<String, String> variables,
            Duration interval,
            Components components) {
        SnapshotStore snapshots = new SnapshotStore(store);
        snapshots.manifest(latest(snapshots));
        EngineServices services = EngineServices.open(data, components, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
        try {
            Replica replica = new Replica(store, services, FrontModels.of(services, variables), interval);
            // SQLite unpacks its native library there, and would leave it in /tmp if the process were killed.
            System.getProperties()
                    .putIfAbsent(SQLITE_FOLDER, replica.scratch.folder().toString());
            replica.follower.start();
            return replica;
        } catch (RuntimeException e) {
            services.close();
            throw e;
        }
    }

    /** Each of its calls runs on the snapshot that is current when it begins. Closing it closes the replica. */
    public Session session() {
        return (Session) Proxy.newProxyInstance(
                Session.class.getClassLoader(),
                new Class<?>[] {Session.class},
                (proxy, method, arguments) -> forward(method, arguments));
    }

    /** Whether it has a snapshot to answer from, whatever has become of the store. */
    public boolean isReady() {
        return current.get() != null;
    }

    @Override
    public void close() {
        if (closing.isCancelled()) {
            return;
        }
        closing.cancel();
        try (store;
                scratch;
                services;
                models) {
            // A store that has fallen silent must not hold up the exit.
            follower.join(Duration.ofSeconds(2).toMillis());
            replace(null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String latest(SnapshotStore snapshots) {
        return snapshots
                .latest()
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "Nothing is published at %s. Check the address, or run `cairn publish %1$s` in a checkout.",
                        snapshots));
    }

    private @Nullable Object forward(Method method, @Nullable Object @Nullable [] arguments) throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        if (method.getName().equals("close")) {
            close();
            return null;
        }
        LocalCopy copy = use();
        try (Session session = new SnapshotSession(copy, services, models, statusNotes(copy.manifest()))) {
            return method.invoke(session, arguments);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNullElse(e.getCause(), e);
        }
    }

    private LocalCopy use() {
        long deadline = System.nanoTime() + FIRST_COPY_WAIT.toNanos();
        while (true) {
            LocalCopy copy = current.get();
            if (copy == null) {
                awaitFirstCopy(deadline);
            } else if (copy.tryUse()) {
                return copy;
            }
        }
    }

    private void awaitFirstCopy(long deadline) {
        CairnException failure = trouble;
        if (failure != null) {
            throw new CairnException(failure.code(), failure.getMessage());
        }
        if (System.nanoTime() - deadline > 0) {
            throw ErrorCode.NOT_INDEXED.failure("The snapshot is still being copied from %s. Try again soon.", store);
        }
        closing.pause(Duration.ofMillis(20));
    }

    private List<String> statusNotes(SnapshotManifest manifest) {
        String serving =
                "Serving %s, published to %s at %s.".formatted(manifest.describe(), store, manifest.publishedAt());
        CairnException failure = trouble;
        return failure == null ? List.of(serving) : List.of(serving, "It may be out of date. " + failure.getMessage());
    }

    private void follow() {
        while (!closing.isCancelled()) {
            try {
                try {
                    moveTo(latest(snapshots));
                } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
                    closing.check();
                    report(e);
                }
                closing.pause(interval);
            } catch (CairnException closed) {
                replace(null);
            }
        }
    }

    private void moveTo(String snapshot) {
        LocalCopy serving = current.get();
        if (serving != null && serving.manifest().snapshot().equals(snapshot)) {
            trouble = null;
            return;
        }
        boolean again = snapshot.equals(failed);
        if (again && System.nanoTime() - failedAtNanos < retryWait.toNanos()) {
            return;
        }
        try {
            replace(load(snapshot));
            trouble = null;
            failed = "";
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            failed = snapshot;
            failedAtNanos = System.nanoTime();
            retryWait = again ? Collections.min(List.of(retryWait.multipliedBy(2), LONGEST_RETRY_WAIT)) : interval;
            throw e;
        }
    }

    private LocalCopy load(String snapshot) {
        LocalCopy copy = LocalCopy.fetch(snapshots, snapshot, scratch.folder(), services, closing);
        try {
            copy.warmUp(models.embedder(), closing);
            closing.check();
        } catch (RuntimeException | Error e) {
            copy.close();
            throw e;
        }
        LOG.info("Serving {}", copy.manifest().describe());
        return copy;
    }

    private void replace(@Nullable LocalCopy next) {
        LocalCopy previous = current.getAndSet(next);
        if (previous != null) {
            previous.close();
        }
    }

    private void report(Throwable thrown) {
        CairnException failure = thrown instanceof CairnException known
                ? known
                : ErrorCode.INTERNAL.failure(
                        "Cannot open the snapshot at %s (%s). Publish it again.",
                        store, CairnException.describe(thrown));
        CairnException before = trouble;
        if (before == null || !before.getMessage().equals(failure.getMessage())) {
            LOG.warn("{}", failure.getMessage());
        }
        trouble = failure;
    }
}
