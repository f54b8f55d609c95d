package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.Session;
import dev.cairn.config.DataDirectory;
import dev.cairn.core.CairnException;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.server.runtime.Build;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;

/** A data directory's engine as a front sees it: started on demand, replaced if it is older, stopped on request. */
public final class Engine {
    private static final Duration START_PATIENCE = Duration.ofSeconds(45);
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(20);
    private static final int MAX_STARTS = 3;

    /** File locks are held by a process, so its threads must take turns by other means. */
    private static final Object FILE_LOCKS = new Object();

    private final DataDirectory data;

    public Engine(DataDirectory data) {
        this.data = data;
    }

    /** Returns at once. The session connects at its first call, and again whenever the engine has gone. */
    public Session session(Access access) {
        return RemoteSession.create(this, access);
    }

    /** Ends the engine and waits until it is gone. False if none ran. */
    public boolean stop() {
        EngineFiles files = new EngineFiles(data);
        try {
            if (!isRunning(files)) {
                return false;
            }
            if (!awaitExit(files)) {
                process(files).ifPresent(ProcessHandle::destroyForcibly);
                if (!awaitExit(files)) {
                    throw unreachable(files, "does not stop");
                }
            }
            return true;
        } catch (IOException e) {
            throw unreachable(files, "cannot be stopped (%s)".formatted(CairnException.describe(e)));
        }
    }

    /** A connection on which the engine has accepted {@code access}. */
    Wire connect(Access access) {
        data.prepare();
        EngineFiles files = new EngineFiles(data);
        Deadline deadline = new Deadline(START_PATIENCE);
        int starts = 0;
        do {
            Optional<Wire> wire = files.dial();
            if (wire.isEmpty()) {
                if (++starts > MAX_STARTS) {
                    throw unreachable(files, "keeps ending as it starts");
                }
                wire = start(files, deadline);
            }
            if (wire.isPresent() && greet(wire.get(), access)) {
                return wire.get();
            }
        } while (deadline.pause());
        throw unreachable(files, "does not answer");
    }

    /** False, with the wire closed, if this engine is on its way out or has been told to make way. */
    private static boolean greet(Wire wire, Access access) {
        boolean accepted = false;
        try {
            if (Build.CURRENT.isNewerThan(wire.receive().body(Build.class))) {
                wire.send(Frame.of(0, Frame.STOP, null));
            } else {
                wire.send(Frame.of(0, Frame.CONNECT, access));
            }
            Frame reply = wire.receive();
            if (reply.kind().equals(Frame.FAILURE)) {
                throw reply.asFailure();
            }
            accepted = true;
            return true;
        } catch (IOException e) {
            return false;
        } finally {
            if (!accepted) {
                wire.close();
            }
        }
    }

    private static Optional<Wire> start(EngineFiles files, Deadline deadline) {
        synchronized (FILE_LOCKS) {
            try (FileChannel turn = EngineFiles.openLock(files.startLock())) {
                turn.lock();
                Optional<Wire> startedByAnother = files.dial();
                return startedByAnother.isPresent() ? startedByAnother : launch(files, deadline);
            } catch (IOException e) {
                throw unreachable(files, "cannot be started (%s)".formatted(CairnException.describe(e)));
            }
        }
    }

    private static Optional<Wire> launch(EngineFiles files, Deadline deadline) throws IOException {
        Files.createDirectories(files.data().logs());
        Files.createDirectories(files.scratch());
        Process process = EngineCommand.of(files).start();
        Files.writeString(files.pid(), process.pid() + "\n");
        Optional<Wire> wire = files.dial();
        while (wire.isEmpty() && process.isAlive() && deadline.pause()) {
            wire = files.dial();
        }
        if (wire.isEmpty() && !process.isAlive() && process.exitValue() == 1) {
            String printed = Texts.decode(Files.readAllBytes(files.console())).strip();
            String cause = printed.lines().limit(2).collect(Collectors.joining(" "));
            throw unreachable(files, "did not start (%s)".formatted(Texts.abbreviate(cause, 300)));
        }
        return wire;
    }

    /** Asks as soon as there is a socket, which an engine that is still starting does not have. */
    private static boolean awaitExit(EngineFiles files) throws IOException {
        Deadline deadline = new Deadline(STOP_PATIENCE);
        Optional<Wire> asked = Optional.empty();
        try {
            while (isRunning(files)) {
                if (asked.isEmpty()) {
                    asked = files.dial();
                    asked.ifPresent(wire -> wire.offer(Frame.of(0, Frame.STOP, null)));
                }
                if (!deadline.pause()) {
                    return false;
                }
            }
            return true;
        } finally {
            asked.ifPresent(Wire::close);
        }
    }

    private static boolean isRunning(EngineFiles files) throws IOException {
        if (process(files).isPresent()) {
            return true;
        }
        if (!Files.exists(files.engineLock())) {
            return false;
        }
        synchronized (FILE_LOCKS) {
            try (FileChannel channel = EngineFiles.openLock(files.engineLock());
                    FileLock lock = channel.tryLock()) {
                return lock == null;
            }
        }
    }

    /** The recorded process, unless its id has since gone to another program. */
    private static Optional<ProcessHandle> process(EngineFiles files) {
        try {
            return ProcessHandle.of(Long.parseLong(Files.readString(files.pid()).strip()))
                    .filter(process -> process.info()
                            .commandLine()
                            .orElse("")
                            .endsWith(EngineMain.class.getName() + " "
                                    + files.data().home()));
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static CairnException unreachable(EngineFiles files, String how) {
        return new CairnException(
                ErrorCode.INTERNAL,
                "Cairn's engine %s. See the logs in %s, run `cairn stop`, and try again."
                        .formatted(how, files.data().logs()));
    }
}
