package dev.cairn.model.store;

import dev.cairn.api.Cancellation;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** The right to write one model's folder. */
final class ModelLock implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    /** Closing any channel of a file drops the whole process's lock on it, so only one thread may open it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private ModelLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static ModelLock acquire(Path folder, Cancellation cancellation) throws IOException {
        Path file = Files.createDirectories(folder).toRealPath().resolve(".lock");
        while (!HELD.add(file)) {
            cancellation.pause(POLL);
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            while (channel.tryLock() == null) {
                cancellation.pause(POLL);
            }
            return new ModelLock(file, channel);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(channel);
            HELD.remove(file);
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HELD.remove(file);
        }
    }
}
