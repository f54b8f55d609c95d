package dev.cairn.folder.history;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogCopy;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.CatalogWriter;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.HardLinks;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.format.commit.CommitText;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.LuceneFiles;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.source.Item;
import dev.cairn.source.history.CommitList;
import dev.cairn.source.history.CommitSource;
import dev.cairn.source.history.VisibleCommit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** The stores of one folder's commits, open. Thread-safe. */
final class HistoryStores implements AutoCloseable {
    final Catalog catalog;
    final WordIndex words;

    private final Path folder;
    private final FolderHistory.Services services;
    private final Map<String, FolderVectors> vectors = new HashMap<>();

    HistoryStores(Path folder, FolderHistory.Services services) {
        this.folder = folder;
        this.services = services;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot create %s: %s. Check that its disk has room and is writable.",
                    folder,
                    CairnException.describe(e));
        }
        this.catalog = new Catalog(folder, services.gate());
        this.words = new WordIndex(folder, catalog, services.workers(), services.gate());
    }

    /** Fills a folder that does not exist with a copy of another worktree's stores, which may be in use. */
    static void copy(Path from, Path folder, FolderHistory.Services services) throws IOException {
        Path draft = folder.resolveSibling(folder.getFileName() + "-draft");
        try {
            FileUtils.deleteDirectory(draft.toFile());
            Files.createDirectories(draft);
            // The catalog comes last, since a projection may be behind it, but never ahead.
            LuceneFiles.link(from.resolve(WordIndex.NAME), draft.resolve(WordIndex.NAME));
            FolderVectors.linkAll(from, draft);
            CatalogCopy.copy(from, draft, services.gate());
            if (Files.exists(from.resolve(FolderHistory.COMMIT_GRAPH))) {
                HardLinks.link(from, draft, List.of(FolderHistory.COMMIT_GRAPH));
            }
            Files.move(draft, folder);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    synchronized void releaseMemory() {
        vectors.values().forEach(FolderVectors::releaseMemory);
        words.releaseMemory();
        catalog.releaseMemory();
    }

    synchronized FolderVectors vectors(Embedder embedder) {
        return vectors.computeIfAbsent(
                embedder.modelId(),
                model -> new FolderVectors(
                        folder, catalog, embedder, services.cache(), services.threads(), services.gate()));
    }

    synchronized void closeVectors(String modelId) {
        Optional.ofNullable(vectors.remove(modelId)).ifPresent(FolderVectors::close);
    }

    /** Removes every commit but these. */
    void retain(Set<String> hashes) {
        List<StoredFile> gone = catalog.query(CatalogReader::indexedFiles).stream()
                .filter(file -> !hashes.contains(file.path()))
                .toList();
        if (!gone.isEmpty()) {
            catalog.write(writer -> gone.forEach(file -> writer.delete(file.id())));
        }
    }

    /** Makes the catalog agree with the source on some commits. */
    void update(CommitSource source, CommitList commits, List<String> hashes) {
        List<Consumer<CatalogWriter>> changes = new ArrayList<>();
        try (CatalogReader reader = catalog.read()) {
            for (String hash : hashes) {
                Optional<StoredFile> stored = reader.file(hash).filter(StoredFile::isIndexed);
                Item item = source.item(hash).orElse(null);
                if (item == null) {
                    stored.ifPresent(file -> changes.add(writer -> writer.delete(file.id())));
                } else if (stored.filter(file -> item.isUnchangedSince(file.stamp()))
                        .isEmpty()) {
                    changes.add(
                            put(item, Objects.requireNonNull(commits.byHash().get(hash))));
                }
            }
        }
        if (!changes.isEmpty()) {
            catalog.write(writer -> changes.forEach(change -> change.accept(writer)));
        }
    }

    @Override
    public synchronized void close() {
        try (catalog;
                words) {
            vectors.values().forEach(FolderVectors::close);
        }
    }

    private static Consumer<CatalogWriter> put(Item item, VisibleCommit commit) {
        Lines text = CommitText.of(commit.logged().message(), commit.paths());
        FileFingerprint seen =
                new FileFingerprint(item.path(), Hashes.content(text.text()), item.stamp(), item.bytes(), Mode.FULL);
        FileContent content = new FileContent(item.path(), text, CommitText.extract(text), false);
        return writer -> writer.put(seen, content, null);
    }
}
