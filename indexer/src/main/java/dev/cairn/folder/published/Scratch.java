package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.LockFile;
import dev.cairn.core.config.DataDirectory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A folder for one publisher's or replica's local copies. Any number of processes share the data directory: each locks
 * a numbered slot, and clears out those whose owners have died.
 */
public final class Scratch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);
    private static final String SLOTS = "team";

    private final Path folder;
    private final LockFile lock;
    private final Thread onExit = new Thread(this::clear, "cairn-scratch");

    private Scratch(Path folder, LockFile lock) {
        this.folder = folder;
        this.lock = lock;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public static Scratch claim(DataDirectory data) {
        data.prepare();
        try {
            Path slots = Files.createDirectories(data.cache().resolve(SLOTS)).toRealPath();
            sweep(data);
            for (int slot = 0; ; slot++) {
                Optional<Scratch> free = tryClaim(slots.resolve(String.valueOf(slot)));
                if (free.isPresent()) {
                    free.get().clear();
                    Files.createDirectories(free.get().folder);
                    return free.get();
                }
            }
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot write in %s (%s). Make it writable, or set CAIRN_HOME to another folder.",
                    data.cache(),
                    CairnException.describe(e));
        }
    }

    /** Deletes the copies of processes that died, which may hold text that an earlier build did not mask. */
    public static void sweep(DataDirectory data) {
        Path slots = AbsolutePaths.real(data.cache().resolve(SLOTS));
        for (File used : Objects.requireNonNullElse(slots.toFile().listFiles(File::isDirectory), new File[0])) {
            try {
                tryClaim(used.toPath()).ifPresent(Scratch::close);
            } catch (IOException e) {
                LOG.debug("Cannot clear {}", used, e);
            }
        }
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        try (lock) {
            clear();
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook has run, or is about to.
        }
    }

    private void clear() {
        FileUtils.deleteQuietly(folder.toFile());
    }

    private static synchronized Optional<Scratch> tryClaim(Path folder) throws IOException {
        return Optional.ofNullable(LockFile.tryLock(Path.of(folder + ".lock"))).map(lock -> new Scratch(folder, lock));
    }
}
