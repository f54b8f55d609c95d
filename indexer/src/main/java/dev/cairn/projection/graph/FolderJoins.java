package dev.cairn.projection.graph;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.SetMultimap;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.link.siblings.Sibling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * What one engine keeps of the joins of folders. All of it goes by the versions of the folders that it follows from, so
 * none is ever out of date, and none reaches a query that lacks one of those folders. Thread-safe.
 */
public final class FolderJoins implements AutoCloseable {
    private static final int MAX_KEPT = 256;

    private final DataDirectory data;
    private final Cache<Object, Object> kept = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MAX_KEPT)
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();

    private @Nullable KuzuGraph open;
    private List<Sibling.Version> openVersions = List.of();

    public FolderJoins(DataDirectory data) {
        this.data = data;
    }

    /** Reads nothing until an edge is asked for. {@code notes} is told if the folders cannot be joined. */
    public Join of(List<Sibling> folders, Cancellation cancellation, Consumer<String> notes) {
        return new Join(
                this,
                folders.stream().sorted(Comparator.comparing(Sibling::root)).toList(),
                cancellation,
                notes);
    }

    @Override
    public synchronized void close() {
        if (open != null) {
            open.close();
            open = null;
        }
    }

    /** The cache's own loading would wrap a failure, whose code callers read. */
    @SuppressWarnings("unchecked")
    <T> T remember(Object key, Supplier<T> computation) {
        Object value = kept.getIfPresent(key);
        if (value == null) {
            value = computation.get();
            kept.put(key, value);
        }
        return (T) value;
    }

    /** Most edits change no key. */
    SetMultimap<KeyJoin.Want, Integer> run(KeyJoin keys, Cancellation cancellation) {
        return remember(keys, () -> keys.run(data, cancellation));
    }

    /** Asks the one Kuzu graph of joined folders that is kept, which is first built if it mirrors other versions. */
    synchronized <T> T ask(
            List<Sibling.Version> versions,
            KuzuRows.Content content,
            Cancellation cancellation,
            Function<KuzuGraph, T> question)
            throws IOException {
        if (open == null || !versions.equals(openVersions)) {
            close();
            KuzuLibrary.load(data);
            Path draft = Files.createDirectories(data.cache().resolve("join"));
            try {
                PathUtils.cleanDirectory(draft);
                open = new KuzuGraph(new KuzuBuilder(draft, cancellation).build(content), draft.resolve("open.kuzu"));
                openVersions = versions;
            } finally {
                PathUtils.deleteDirectory(draft);
            }
        }
        return question.apply(open);
    }
}
