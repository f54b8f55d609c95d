package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A data directory's engine as a front sees it: started on demand, replaced if it is older, stopped on request. */
public final class Engine {
    private static final Duration START_LOCK_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration REFUSAL_TIMEOUT = Duration.ofSeconds(20);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(20);
    private static final int MAX_STARTS = 3;

    /** File locks are held by a process, so its threads must take turns by other means. */
    private static final Object FILE_LOCKS = new Object();

    private final DataDirectory data;

    public Engine(DataDirectory data) {
        this.data = data;
    }

    /** Returns at once. The session connects at its first call, and again whenever the engine has gone. */
    public Session session(Access access) {
        return (Session) Proxy.newProxyInstance(
                Session.class.getClassLoader(), new Class<?>[] {Session.class}, new RemoteSession(this, access));
    }

    /** Ends the engine and waits until it is gone. False if none ran. */
    public boolean stop() {
        EngineFiles files = files();
        List<ProcessHandle> engines = new EngineProcesses(files).all();
        try {
            if (!isRunning(files, engines)) {
                return false;
            }
            if (!awaitExit(files, engines)) {
                engines.forEach(EngineProcesses::kill);
                if (engines.isEmpty() || !awaitExit(files, engines)) {
                    throw unstoppable(engines);
                }
            }
            return true;
        } catch (IOException e) {
            throw data.unusable(e);
        }
    }

    EngineFiles files() {
        return new EngineFiles(data);
    }

    /** A connection on which the engine has accepted {@code access}. */
    EngineConnection connect(Access access) {
        data.prepare();
        EngineFiles files = files();
        Deadline deadline = new Deadline(REFUSAL_TIMEOUT);
        int starts = 0;
        do {
            Optional<Wire> wire = files.tryConnect();
            if (wire.isEmpty()) {
                if (++starts > MAX_STARTS) {
                    throw notStarted(files, "keeps ending as it starts");
                }
                wire = start(files, access.roots().stream().anyMatch(root -> Files.notExists(data.storesOf(root))));
            }
            if (wire.isPresent()) {
                EngineConnection connection = new EngineConnection(wire.get(), files);
                if (connection.handshake(access)) {
                    return connection;
                }
            }
        } while (deadline.pause());
        throw notStarted(files, "keeps closing the connection");
    }

    /** Empty if the engine that was starting, or on its way out, has ended. */
    private Optional<Wire> start(EngineFiles files, boolean firstScan) {
        EngineProcesses processes = new EngineProcesses(files);
        try (Watchdog watchdog = new Watchdog(files)) {
            Optional<Process> launched = launchUnlessAlive(files, processes, firstScan);
            while (launched.map(Process::isAlive)
                    .orElseGet(() -> processes.recorded().isPresent())) {
                Optional<Wire> wire = files.tryConnect();
                if (wire.isPresent()) {
                    return wire;
                }
                watchdog.check();
                Deadline.sleep();
            }
            int status = launched.map(Process::exitValue).orElse(0);
            if (status == EngineMain.LOCKED_OUT) {
                throw unstoppable(processes.all());
            } else if (status == 1) {
                throw notStarted(files, "did not start");
            }
            return Optional.empty();
        } catch (IOException e) {
            throw data.unusable(e);
        }
    }

    private Optional<Process> launchUnlessAlive(EngineFiles files, EngineProcesses processes, boolean firstScan)
            throws IOException {
        synchronized (FILE_LOCKS) {
            try (FileChannel startLock = EngineFiles.openLock(files.startLock())) {
                // Its holder may be frozen. Without the lock, the worst is a second engine, which finds the first and
                // leaves.
                Deadline deadline = new Deadline(START_LOCK_TIMEOUT);
                boolean waiting = true;
                while (waiting) {
                    waiting = startLock.tryLock() == null && deadline.pause();
                }
                return processes.recorded().isPresent()
                        ? Optional.empty()
                        : Optional.of(launch(files, processes, firstScan));
            }
        }
    }

    private Process launch(EngineFiles files, EngineProcesses processes, boolean firstScan) throws IOException {
        data.checkWritable();
        Files.createDirectories(data.logs());
        Files.createDirectories(files.scratch());
        Process process;
        try {
            process = EngineCommand.of(files, firstScan).start();
        } catch (IOException e) {
            throw EngineFailures.ended(
                    files,
                    "cannot be started: " + CairnException.describe(e),
                    "Check that %s is writable, and that the system allows another process.".formatted(data.logs()));
        }
        processes.record(process.pid());
        return process;
    }

    /** Asks as soon as there is a socket, which an engine that is still starting does not have. */
    private static boolean awaitExit(EngineFiles files, List<ProcessHandle> engines) throws IOException {
        Deadline deadline = new Deadline(STOP_TIMEOUT);
        Optional<Wire> asked = Optional.empty();
        try (Watchdog watchdog = new Watchdog(files)) {
            while (isRunning(files, engines)) {
                if (asked.isEmpty()) {
                    asked = files.tryConnect();
                    asked.ifPresent(wire -> wire.offer(Frame.of(0, Frame.STOP, null)));
                }
                watchdog.check();
                if (!deadline.pause()) {
                    return false;
                }
            }
            return true;
        } finally {
            asked.ifPresent(Wire::close);
        }
    }

    private static boolean isRunning(EngineFiles files, List<ProcessHandle> engines) throws IOException {
        if (engines.stream().anyMatch(new EngineProcesses(files)::isEngine)) {
            return true;
        }
        if (!Files.exists(files.engineLock())) {
            return false;
        }
        // A shared lock needs no right to write.
        synchronized (FILE_LOCKS) {
            try (FileChannel channel = FileChannel.open(files.engineLock());
                    FileLock lock = channel.tryLock(0, Long.MAX_VALUE, true)) {
                return lock == null;
            }
        }
    }

    private CairnException unstoppable(List<ProcessHandle> engines) {
        String cause = engines.isEmpty()
                ? "cannot be seen from here, as from another container or sandbox. Run `cairn stop` where it was started"
                : "is process %d, which does not end. Run `cairn stop` as its user, and check that no disk hangs"
                        .formatted(engines.get(0).pid());
        return ErrorCode.INTERNAL.failure(
                "The engine that holds %s %s, or set CAIRN_HOME to another folder.", data.home(), cause);
    }

    private static CairnException notStarted(EngineFiles files, String how) {
        return EngineFailures.ended(
                files,
                how,
                "See the logs in %s, and check that its disk and /tmp are writable and have room."
                        .formatted(files.data().logs()));
    }
}
