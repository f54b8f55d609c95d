package dev.cairn.core;

import dev.cairn.api.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** A lock that keeps out other threads and other processes. Its file stays, since deleting it would be a race. */
public final class LockFile implements Closeable {
    private static final Duration POLL = Duration.ofMillis(50);

    /** Closing any channel of a file drops the whole process's lock on it, so only one thread may open it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private @Nullable FileChannel channel;

    private LockFile(Path file) {
        this.file = file;
    }

    /** Null if another holds it. The path must be a real one. */
    public static @Nullable LockFile tryLock(Path file) throws IOException {
        if (!HELD.add(file)) {
            return null;
        }
        LockFile lock = new LockFile(file);
        boolean locked = false;
        try {
            lock.channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = lock.channel.tryLock() != null;
            return locked ? lock : null;
        } finally {
            if (!locked) {
                lock.close();
            }
        }
    }

    /** Waits until no one else writes in a folder, which it creates, and then does the work. */
    public static void inFolder(Path folder, Cancellation cancellation, IORunnable work) throws IOException {
        Path file = Files.createDirectories(folder).toRealPath().resolve(".lock");
        while (true) {
            try (LockFile lock = tryLock(file)) {
                if (lock != null) {
                    work.run();
                    return;
                }
            }
            cancellation.pause(POLL);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(channel);
        HELD.remove(file);
    }
}
