package dev.cairn.server.engine;

import dev.cairn.Preload;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.runtime.Logging;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The engine's process. Its one argument is the data directory. */
public final class EngineMain {
    /** The exit status when another process holds the lock, and neither serves nor leaves. */
    static final int LOCKED_OUT = 75;

    private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(20);

    private EngineMain() {}

    public static void main(String[] args) throws IOException {
        DataDirectory data = new DataDirectory(
                Path.of(args[0]), DataDirectory.from(System.getenv()).models());
        data.checkFormat();
        EngineFiles files = new EngineFiles(data);
        // Never closed: the lock ends with the process, which is how others know that it is gone.
        FileChannel lock = EngineFiles.openLock(files.engineLock());
        try {
            if (acquire(lock, files)) {
                // Only the lock's holder may write and rotate the log, so nothing logs before this.
                System.setProperty(Logging.FILE, files.log().toString());
                prepareHost(files).run();
            } else if (!isServed(files)) {
                System.exit(LOCKED_OUT);
            }
            System.exit(0);
        } finally {
            Reference.reachabilityFence(lock);
        }
    }

    /** Starting is mostly one class's initialiser after another, so a second thread runs those that come later. */
    private static EngineHost prepareHost(EngineFiles files) {
        ExecutorService ahead = Executors.newSingleThreadExecutor(Threads.named("cairn-preload"));
        ahead.execute(() -> Json.write(List.of()));
        // This starts the log, which no other thread may use meanwhile.
        EngineHost host = new EngineHost(files);
        ahead.execute(Codecs::prepareEngine);
        ahead.execute(new Preload(files.data()));
        ahead.shutdown();
        return host;
    }

    /** Waits for an engine that is on its way out. False if another one stays. */
    private static boolean acquire(FileChannel lock, EngineFiles files) throws IOException {
        Deadline deadline = new Deadline(LOCK_TIMEOUT);
        while (lock.tryLock() == null) {
            if (isServed(files) || !deadline.pause()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isServed(EngineFiles files) {
        Optional<Wire> other = files.tryConnect();
        other.ifPresent(Wire::close);
        return other.isPresent();
    }
}
