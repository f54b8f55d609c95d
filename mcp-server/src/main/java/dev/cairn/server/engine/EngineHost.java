package dev.cairn.server.engine;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.Session;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.Threads;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.EngineSettings;
import dev.cairn.server.hook.Hooks;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.runtime.Failures;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves {@link Cairn} to fronts until it is idle, told to stop, or out of date. */
final class EngineHost {
    private static final Duration TICK = Duration.ofMillis(500);
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(10);

    /** An engine that no front ever reached has nothing worth keeping warm. */
    private static final Duration UNUSED_EXIT = Duration.ofSeconds(15);

    private static final Logger LOG = LoggerFactory.getLogger(EngineHost.class);

    private final EngineFiles files;

    private final Optional<Object> lockIdentity;
    private final String configuration;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("cairn-front"));
    private final Set<Wire> fronts = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Cairn> cairn = new CompletableFuture<>();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final List<ServerSocketChannel> listeners = new CopyOnWriteArrayList<>();

    /** The sessions of the connected servers, which their clients' hooks share. */
    private final Map<Wire, Map.Entry<Access, Session>> servers = new ConcurrentHashMap<>();

    private final HookConnection hooks;
    private volatile long lastUsedAt = System.nanoTime();
    private volatile boolean everUsed;

    EngineHost(EngineFiles files) {
        this.files = files;

        this.lockIdentity = lockIdentity();
        this.configuration = configuration();
        this.hooks = new HookConnection(
                new Hooks(),
                files.data(),
                this::serverOf,
                access -> cairn.join().connect(access));
    }

    /** Returns when the process should end; the shutdown hook then closes everything, as it does on a signal. */
    void run() throws IOException {
        new EngineProcesses(files).record(ProcessHandle.current().pid());
        // Read now, while a file can still be opened.
        ResourceLimits.ofThisProcess();
        clearScratch();
        Files.createDirectories(files.scratch());
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "cairn-shutdown"));
        listen();
        watch(open());
    }

    /** Returns how long to stay when idle. A failure is kept for the front that started this engine. */
    private Duration open() {
        try {
            LOG.info(
                    "Engine {} starts as process {}",
                    Build.CURRENT.version(),
                    ProcessHandle.current().pid());
            int idleSeconds = EngineSettings.of(ConfigFile.of(files.data())).idleExitSeconds();
            cairn.complete(Cairn.open(files.data()));
            return Duration.ofSeconds(idleSeconds);
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            CairnException failure = Failures.explain(e);
            LOG.error("Cannot start: {}", failure.getMessage());
            cairn.completeExceptionally(failure);
            return Duration.ZERO;
        }
    }

    private void watch(Duration idleExit) throws IOException {
        boolean wasBusy = false;
        while (!Uninterruptibles.awaitUninterruptibly(stopping, TICK)) {
            boolean busy = !cairn.isCompletedExceptionally() && cairn.join().isBusy();
            if (wasBusy && !busy) {
                releaseMemory();
            }
            wasBusy = busy;
            if (busy || !fronts.isEmpty()) {
                lastUsedAt = System.nanoTime();
            } else if (System.nanoTime() - lastUsedAt > (everUsed ? idleExit : UNUSED_EXIT).toNanos()) {
                stop("it has no client and no work");
            }
            if (!lockIdentity().equals(lockIdentity)) {
                stop("its data directory was deleted");
            } else if (stopping.getCount() > 0 && !(Files.exists(files.socket()) && Files.exists(files.hookSocket()))) {
                // Systems clean their temporary folders of files that look old.
                listen();
            }
        }
    }

    /** The collector gives memory back to the system only in a full collection, which an idle engine never has. */
    private static void releaseMemory() {
        if (Runtime.getRuntime().totalMemory() > 160 << 20) {
            System.gc();
        }
    }

    private synchronized void listen() throws IOException {
        stopListening();
        files.createSocketFolder();
        listen(files.hookSocket(), hook -> threads.execute(() -> hooks.serve(hook)));
        listen(files.socket(), front -> admit(new Wire(front)));
    }

    private void listen(Path socket, Consumer<SocketChannel> admit) throws IOException {
        Files.deleteIfExists(socket);
        ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        listeners.add(channel.bind(UnixDomainSocketAddress.of(socket), 256));
        threads.execute(() -> accept(channel, admit));
    }

    private static void accept(ServerSocketChannel channel, Consumer<SocketChannel> admit) {
        while (channel.isOpen()) {
            try {
                admit.accept(channel.accept());
            } catch (IOException | OutOfMemoryError e) {
                LOG.debug("Cannot accept a front: {}", e.toString());
                Deadline.sleep();
            }
        }
    }

    private void admit(Wire wire) {
        try {
            fronts.add(wire);
            threads.execute(() -> serve(wire));
        } catch (OutOfMemoryError e) {
            fronts.remove(wire);
            wire.close();
            throw e;
        }
    }

    private void serve(Wire wire) {
        try (wire) {
            new FrontConnection(wire, access -> connect(wire, access), () -> stop("it was asked to"), threads).run();
        } finally {
            servers.remove(wire);
            lastUsedAt = System.nanoTime();
            fronts.remove(wire);
        }
    }

    private Optional<Session> serverOf(Path project) {
        return servers.values().stream()
                .filter(server -> server.getKey().roots().stream()
                        .map(AbsolutePaths::real)
                        .anyMatch(project::startsWith))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Empty if this engine stops instead. The front then starts one that reads the present state of things. */
    private Optional<Session> connect(Wire wire, Access access) {
        if (!lockIdentity().equals(lockIdentity) || !configuration().equals(configuration)) {
            stop("its data directory or config.json changed");
            return Optional.empty();
        } else if (everUsed && cairn.isCompletedExceptionally()) {
            stop("it could not start");
            return Optional.empty();
        }
        try {
            Session session = cairn.join().connect(access);
            if (!access.oneShot()) {
                servers.put(wire, Map.entry(access, session));
            }
            return Optional.of(session);
        } catch (CompletionException e) {
            throw Failures.explain(Objects.requireNonNullElse(e.getCause(), e));
        } finally {
            everUsed = true;
        }
    }

    private void stop(String reason) {
        LOG.info("The engine stops, because {}", reason);
        stopping.countDown();
        stopListening();
    }

    private synchronized void stopListening() {
        if (!listeners.isEmpty()) {
            listeners.forEach(IOUtils::closeQuietly);
            listeners.clear();
            try {
                Files.deleteIfExists(files.socket());
                Files.deleteIfExists(files.hookSocket());
                Files.deleteIfExists(files.socketFolder());
            } catch (IOException e) {
                LOG.debug("Cannot remove the socket: {}", e.toString());
            }
        }
    }

    private void close() {
        stopping.countDown();
        stopListening();
        fronts.forEach(Wire::close);
        try {
            Uninterruptibles.getUninterruptibly(cairn.thenAcceptAsync(Cairn::close, threads), CLOSE_TIMEOUT);
        } catch (ExecutionException | TimeoutException e) {
            LOG.warn("The stores were not closed in order, and recover at the next start: {}", e.toString());
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        if (lockIdentity().equals(lockIdentity)) {
            clearScratch();
        }
    }

    private void clearScratch() {
        FileUtils.deleteQuietly(files.scratch().toFile());
    }

    private Optional<Object> lockIdentity() {
        try {
            return Optional.ofNullable(Files.readAttributes(files.engineLock(), BasicFileAttributes.class)
                    .fileKey());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private String configuration() {
        try {
            return new String(Files.readAllBytes(files.data().configFile()), StandardCharsets.UTF_8);
        } catch (IOException e) {
            return "";
        }
    }
}
