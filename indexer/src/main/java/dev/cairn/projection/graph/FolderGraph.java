package dev.cairn.projection.graph;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.FileGroup;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.projection.Projection;
import dev.cairn.projection.graph.KuzuRows.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One folder's Kuzu file, which is built only for a question that needs it, or for a copy. Thread-safe. */
public final class FolderGraph implements Projection {
    private static final Logger LOG = LoggerFactory.getLogger(FolderGraph.class);
    private static final Duration POLL = Duration.ofMillis(50);

    /** A question always waits for a build that takes a second or two. */
    private static final int SMALL_CHUNKS = 20_000;

    /** It waits for a larger one only when linking is over, since the next edges would outdate it at once. */
    private static final int MAX_CHUNKS_BUILT_IN_A_CALL = 150_000;

    private final Path folder;
    private final Catalog catalog;
    private final DataDirectory data;
    private final WriteGate gate;
    private final ReentrantLock building = new ReentrantLock();
    private final int maxChunksInACall;
    private volatile boolean wanted;

    private @Nullable KuzuGraph open;
    private @Nullable Path openFile;
    private volatile boolean closed;

    /** Loads no native library and reads no graph. */
    public FolderGraph(Path stores, Catalog catalog, DataDirectory data, WriteGate gate) {
        this(stores, catalog, data, gate, MAX_CHUNKS_BUILT_IN_A_CALL);
    }

    FolderGraph(Path stores, Catalog catalog, DataDirectory data, WriteGate gate, int maxChunksInACall) {
        this.maxChunksInACall = maxChunksInACall;
        this.folder = stores.resolve(name());
        this.catalog = catalog;
        this.data = data;
        this.gate = gate;
    }

    @Override
    public String name() {
        return "graph";
    }

    /** Only after a question that could not wait for so large a build. */
    @Override
    public boolean hasWork() {
        return wanted;
    }

    /** One attempt, so that a graph which cannot be built does not keep its folder busy. */
    @Override
    public void step(Cancellation cancellation) {
        try {
            catchUp(cancellation);
        } finally {
            wanted = false;
        }
    }

    /** Whether a file mirrors the catalog as it is now. */
    public boolean isCurrent() {
        return Files.exists(fileOf(catalog.graphVersion()));
    }

    /** Builds at once, whether or not a question has asked for it. */
    @Override
    public void catchUp(Cancellation cancellation) {
        building.lock();
        try (CatalogReader reader = catalog.read()) {
            build(reader, cancellation);
        } finally {
            building.unlock();
        }
    }

    @Override
    public Progress progress() {
        return new Progress(name(), 0, wanted ? 1 : 0);
    }

    @Override
    public synchronized List<String> verify() {
        try (CatalogReader reader = catalog.read()) {
            Path file = fileOf(reader.graphVersion());
            release();
            return Files.exists(file) ? compare(open(file), reader) : List.of();
        } catch (IOException | CairnException e) {
            return List.of("The graph's file cannot be read (%s).".formatted(CairnException.describe(e)));
        }
    }

    @Override
    public void reset() {
        building.lock();
        try {
            release();
            deleteAllBut(folder);
        } catch (IOException e) {
            throw data.unusable(e);
        } finally {
            building.unlock();
        }
    }

    /** Call {@link #catchUp} first. */
    /** Nothing: Kuzu pads its pages with uninitialised memory, which may hold any folder's text. A replica builds its own. */
    @Override
    public void copyTo(Path stores) {}

    @Override
    public void releaseMemory() {
        release();
    }

    @Override
    public void close() {
        closed = true;
        release();
    }

    /** Asks Kuzu about a snapshot. Empty while a large graph is still to be built, or if Kuzu fails. */
    public <T> Optional<T> ask(CatalogReader reader, Cancellation cancellation, Function<WholeGraph, T> question) {
        try {
            provide(reader, cancellation);
            return askFile(
                    fileOf(reader.graphVersion()),
                    graph -> question.apply(graph.at(new CatalogGraph(reader), reader, cancellation)));
        } catch (IOException | CairnException e) {
            cancellation.check();
            LOG.warn("Cannot use the graph in {}: {}", folder, CairnException.describe(e));
            return Optional.empty();
        }
    }

    public ModuleGraph modules() {
        return new ModuleGraph(data);
    }

    private void provide(CatalogReader reader, Cancellation cancellation) {
        if (closed || Files.exists(fileOf(reader.graphVersion()))) {
            return;
        }
        long chunks = reader.census("").stream().mapToLong(FileGroup::chunks).sum();
        if (chunks > SMALL_CHUNKS && reader.countUnfinished() > 0) {
            return;
        }
        if (chunks > maxChunksInACall) {
            wanted = true;
            return;
        }
        while (!building.tryLock()) {
            cancellation.pause(POLL);
        }
        try {
            // An older snapshot's file must not replace a newer one.
            if (reader.graphVersion() == catalog.graphVersion()) {
                build(reader, cancellation);
            }
        } finally {
            building.unlock();
        }
    }

    private synchronized <T> Optional<T> askFile(Path file, Function<KuzuGraph, T> question) throws IOException {
        if (closed || !Files.exists(file)) {
            return Optional.empty();
        }
        // First, since a library that cannot load is no reason to delete the file.
        KuzuLibrary.load(data);
        try {
            open(file);
        } catch (IOException | CairnException e) {
            Files.deleteIfExists(file);
            throw e;
        }
        return Optional.of(question.apply(open(file)));
    }

    private synchronized KuzuGraph open(Path file) throws IOException {
        if (open == null || !file.equals(openFile)) {
            release();
            KuzuLibrary.load(data);
            open = new KuzuGraph(file, folder.resolve("open.kuzu"));
            openFile = file;
        }
        return open;
    }

    private synchronized void release() {
        if (open != null) {
            open.close();
            open = null;
        }
    }

    private void build(CatalogReader reader, Cancellation cancellation) {
        Path file = fileOf(reader.graphVersion());
        if (Files.exists(file)) {
            return;
        }
        KuzuLibrary.load(data);
        Path draft = folder.resolve("draft");
        try {
            gate.pass("graph");
            PathUtils.cleanDirectory(Files.createDirectories(draft));
            Path packed = new KuzuBuilder(draft, cancellation).build(new KuzuRows.Content(reader));
            gate.pass("graph");
            swap(packed, file);
        } catch (IOException | UncheckedIOException e) {
            throw data.unusable(e);
        }
    }

    private synchronized void swap(Path packed, Path file) throws IOException {
        Files.move(packed, file, StandardCopyOption.ATOMIC_MOVE);
        release();
        deleteAllBut(file);
    }

    private static List<String> compare(KuzuGraph graph, CatalogReader reader) {
        Multiset<Table> expected = EnumMultiset.create(Table.class);
        new KuzuRows(new KuzuRows.Content(reader), (table, fields) -> expected.add(table)).export(new Cancellation());
        return Stream.of(Table.values())
                .filter(table -> graph.count(table) != expected.count(table))
                .map(table -> "The graph's table %s has %d rows, and should have %d."
                        .formatted(table, graph.count(table), expected.count(table)))
                .toList();
    }

    /** The name holds the schema's version and everything that the content follows from. */
    private Path fileOf(long graphVersion) {
        return folder.resolve("v4-%x-%s.kuzu.gz".formatted(catalog.position().catalog(), graphVersion));
    }

    private void deleteAllBut(Path kept) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(other -> !other.equals(kept)).toList()) {
                PathUtils.delete(entry);
            }
        }
    }
}
