package dev.cairn.media.store;

import dev.cairn.core.Hashes;
import dev.cairn.core.config.DataDirectory;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Frames of all folders, as files that can be decoded again. The oldest go when it outgrows its limit. Thread-safe. */
public final class FrameCache {
    private static final Duration BETWEEN_TRIMS = Duration.ofSeconds(30);

    private record Entry(File file, long bytes, long modified) {}

    private final Path root;
    private final long limit;
    private long nextTrim = System.nanoTime();

    public FrameCache(DataDirectory data, long limitBytes) {
        this.root = data.cache().resolve("frames").toAbsolutePath();
        this.limit = limitBytes;
    }

    /** The folder for a file as it is now, in the library that keeps its stores at that place. */
    public Path folder(Path stores, Asset asset) {
        return library(stores)
                .resolve("%d-%x".formatted(asset.id(), Hashes.key(asset.stamp().toString())));
    }

    public void forget(Path stores) {
        FileUtils.deleteQuietly(library(stores).toFile());
    }

    private Path library(Path stores) {
        return root.resolve(Long.toHexString(Hashes.key(stores.toAbsolutePath().toString())));
    }

    /** Walking the cache takes a while, so this does nothing if it has just been done. */
    public synchronized void trimSoon() {
        if (System.nanoTime() - nextTrim >= 0) {
            trim();
        }
    }

    public synchronized void trim() {
        List<Entry> entries = new ArrayList<>();
        collect(root.toFile(), entries);
        entries.sort(Comparator.comparingLong(Entry::modified).reversed());
        long kept = 0;
        for (Entry entry : entries) {
            kept += entry.bytes();
            if (kept > limit) {
                FileUtils.deleteQuietly(entry.file());
            }
        }
        nextTrim = System.nanoTime() + BETWEEN_TRIMS.toNanos();
    }

    /** Workers rename files meanwhile, which would make {@code Files.walk} throw. */
    private static void collect(File file, List<Entry> entries) {
        File[] children = file.listFiles();
        if (children == null) {
            entries.add(new Entry(file, file.length(), file.lastModified()));
        } else {
            Arrays.stream(children).forEach(child -> collect(child, entries));
        }
    }
}
