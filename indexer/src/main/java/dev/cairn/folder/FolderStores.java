package dev.cairn.folder;

import com.google.common.collect.Lists;
import dev.cairn.api.CairnException;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import dev.cairn.media.VideoLibrary;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.Projection;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.vectors.FrameIndex;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.WorkingTree;
import dev.cairn.query.moments.MediaTable;
import dev.cairn.query.search.FileTable;
import dev.cairn.source.disk.AllSources;
import dev.cairn.source.disk.DiskSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One folder's catalog and projections, open. It reads nothing of the folder itself. Thread-safe. */
public final class FolderStores implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FolderStores.class);

    private final Path root;
    private final Path folder;
    private final EngineServices services;
    private final Catalog catalog;
    private final List<Projection> projections = new ArrayList<>();
    private final VideoLibrary videos;
    private final FrameIndex frames;
    private final Map<String, FolderVectors> vectors = new ConcurrentHashMap<>();
    private volatile FileTable files = FileTable.EMPTY;
    private volatile MediaTable media = MediaTable.EMPTY;
    private volatile boolean closed;

    public FolderStores(Path root, Path folder, EngineServices services) {
        this.root = root;
        this.folder = folder;
        this.services = services;
        this.catalog = openCatalog(folder, services.gate());
        this.videos = services.videos().open(root, folder);
        this.frames = new FrameIndex(folder, videos, services.data(), services.gate());
        services.components().projections().forEach(open -> projections.add(open.apply(this, services)));
    }

    public Path root() {
        return root;
    }

    /** Where the stores lie. */
    public Path folder() {
        return folder;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** The caller closes its catalog. */
    public FolderScope snapshot(String within, WorkingTree tree) {
        return new FolderScope(root, within, catalog.read(), tree, projection(WordIndex.class)::filesWith);
    }

    public <T extends Projection> T projection(Class<T> type) {
        return projections.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    /** Those that every front shares, in the order in which they follow the catalog. */
    public List<Projection> projections() {
        return List.copyOf(projections);
    }

    /** Those, and one model's vectors. */
    public List<Projection> projections(Embedder embedder) {
        return Stream.concat(projections.stream(), Stream.of(vectors(embedder))).toList();
    }

    /** Those, and the vectors of each model in use. */
    public List<Projection> openProjections() {
        return Stream.concat(projections.stream(), vectors.values().stream()).toList();
    }

    /** Closes and forgets what the next use can open or read again. */
    public void releaseMemory() {
        files = FileTable.EMPTY;
        media = MediaTable.EMPTY;
        openProjections().forEach(Projection::releaseMemory);
        frames.releaseMemory();
        catalog.releaseMemory();
    }

    /** For one scan or query. */
    public AllSources sources(DiskSource disk) {
        return new AllSources(
                services.components().sources().stream()
                        .map(open -> open.apply(this, disk))
                        .toList(),
                disk);
    }

    public VideoLibrary videos() {
        return videos;
    }

    public FrameIndex frames() {
        return frames;
    }

    /** The table of this embedder's model, which the first to ask opens. */
    public FolderVectors vectors(Embedder embedder) {
        FolderVectors table = vectors.computeIfAbsent(
                embedder.modelId(),
                model -> new FolderVectors(
                        folder,
                        catalog,
                        embedder,
                        services.vectorCache(),
                        services.engine().threads(),
                        services.gate()));
        if (closed) {
            // Nothing else would close a table that a late query opened.
            closeVectors(embedder.modelId());
        }
        return table;
    }

    public FileTable files(CatalogReader snapshot) {
        FileTable current = files.at(snapshot);
        files = current;
        return current;
    }

    public MediaTable media(CatalogReader snapshot) {
        MediaTable current = media.at(snapshot);
        media = current;
        return current;
    }

    /** How many texts the open tables' models have embedded. */
    public long embedded() {
        return vectors.values().stream().mapToLong(FolderVectors::embedded).sum();
    }

    public void closeVectors(String modelId) {
        vectors.computeIfPresent(modelId, (model, open) -> {
            open.close();
            return null;
        });
    }

    @Override
    public void close() {
        closed = true;
        try (catalog;
                videos;
                frames) {
            vectors.keySet().forEach(this::closeVectors);
            Lists.reverse(projections).forEach(Projection::close);
        }
    }

    /** All that a catalog holds came from the folder's files, so one that SQLite calls damaged is made again. */
    public static Catalog openCatalog(Path folder, WriteGate gate) {
        try {
            return new Catalog(folder, gate);
        } catch (CairnException e) {
            if (!Database.isCorruption(e)) {
                throw e;
            }
            LOG.warn("The catalog in {} is damaged, and is built again from the files", folder);
            Catalog.delete(folder);
            return new Catalog(folder, gate);
        }
    }
}
