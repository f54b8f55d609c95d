package dev.cairn.projection.ngrams;

import dev.cairn.catalog.Position;
import dev.cairn.core.Json;
import dev.cairn.projection.LuceneFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The Lucene index of n-grams. Readers see only commits, each with its position, and a writer lives for one commit, so
 * that an idle index holds no buffers. Any thread may search; one at a time may write.
 */
final class NgramStore implements Closeable {
    /** Its number is raised whenever the same text gives other terms. */
    private static final String ANALYSIS = "2/" + CaseFold.version();

    /** The files that a query chose, in the commit that stands at a position. */
    record Chosen(Set<Integer> files, Position position) {}

    private final Path folder;
    private @Nullable DirectoryReader reader;
    private boolean outdated;

    NgramStore(Path folder) {
        this.folder = folder;
    }

    /** That of the last commit on the disk. */
    Position position() throws IOException {
        if (!Files.isDirectory(folder)) {
            return Position.NOWHERE;
        }
        try (Directory directory = LuceneFiles.open(folder)) {
            return DirectoryReader.indexExists(directory)
                    ? positionIn(SegmentInfos.readLatestCommit(directory).getUserData())
                    : Position.NOWHERE;
        }
    }

    /** The caller closes it. What it has not committed is dropped. */
    IndexWriter writer(boolean fromScratch) throws IOException {
        return writer(folder, fromScratch);
    }

    void commit(IndexWriter writer, Position position) throws IOException {
        writer.setLiveCommitData(
                Map.of("analysis", ANALYSIS, "position", Json.write(position)).entrySet());
        writer.commit();
        synchronized (this) {
            outdated = true;
        }
    }

    Chosen search(NgramQuery query) throws IOException {
        DirectoryReader open = acquire();
        try {
            return new Chosen(
                    query.files(open), positionIn(open.getIndexCommit().getUserData()));
        } finally {
            open.decRef();
        }
    }

    /** Merges into a new index, since the segments here keep the terms of deleted files. */
    void copyTo(Path target) throws IOException {
        DirectoryReader open = acquire();
        try (IndexWriter copy = writer(target, true)) {
            copy.addIndexes(open.leaves().stream()
                    .map(leaf -> (CodecReader) leaf.reader())
                    .toArray(CodecReader[]::new));
            copy.setLiveCommitData(open.getIndexCommit().getUserData().entrySet());
            copy.commit();
        } finally {
            open.decRef();
        }
    }

    /** The next search opens the index again, and checks all of its bytes. */
    @Override
    public synchronized void close() {
        IOUtils.closeWhileHandlingException(reader);
        reader = null;
    }

    private synchronized DirectoryReader acquire() throws IOException {
        DirectoryReader old = reader;
        DirectoryReader next = old == null
                ? DirectoryReader.open(LuceneFiles.open(folder))
                : outdated ? DirectoryReader.openIfChanged(old) : null;
        if (next != null) {
            checkNewSegments(next, old);
            close();
            reader = next;
        }
        outdated = false;
        DirectoryReader current = Objects.requireNonNull(reader);
        current.incRef();
        return current;
    }

    /** Damaged postings could leave a file out without an error. Closes a reader that fails. */
    private static void checkNewSegments(DirectoryReader next, @Nullable DirectoryReader old) throws IOException {
        Set<IndexReader.CacheKey> checked = new HashSet<>();
        if (old != null) {
            old.leaves().forEach(segment -> checked.add(keyOf(segment)));
        }
        try {
            for (LeafReaderContext segment : next.leaves()) {
                if (!checked.contains(keyOf(segment))) {
                    segment.reader().checkIntegrity();
                }
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(next);
            throw e;
        }
    }

    private static IndexReader.CacheKey keyOf(LeafReaderContext segment) {
        return segment.reader().getCoreCacheHelper().getKey();
    }

    private static IndexWriter writer(Path folder, boolean fromScratch) throws IOException {
        return new IndexWriter(
                LuceneFiles.open(folder),
                new IndexWriterConfig(null)
                        .setOpenMode(
                                fromScratch ? IndexWriterConfig.OpenMode.CREATE : IndexWriterConfig.OpenMode.APPEND)
                        .setCommitOnClose(false)
                        .setRAMBufferSizeMB(24)
                        .setMergeScheduler(new SerialMergeScheduler())
                        .setMergePolicy(new TieredMergePolicy().setSegmentsPerTier(4)));
    }

    private static Position positionIn(Map<String, String> commit) {
        String position = commit.get("position");
        return position != null && ANALYSIS.equals(commit.get("analysis"))
                ? Json.read(position, Position.class)
                : Position.NOWHERE;
    }
}
