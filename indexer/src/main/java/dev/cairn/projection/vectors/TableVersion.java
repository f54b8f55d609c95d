package dev.cairn.projection.vectors;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.ChunkIds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.UInt8Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.lance.Dataset;
import org.lance.Fragment;
import org.lance.index.DistanceType;
import org.lance.ipc.LanceScanner;
import org.lance.ipc.Query;
import org.lance.ipc.ScanOptions;

/** Reads one version of a table. Thread-safe until it is closed. */
final class TableVersion implements AutoCloseable {
    /** Lance takes longer to parse a filter on more files than a wider search takes. */
    private static final int MANY_FILES = 256;

    private static final int WIDER = 3;
    private static final Comparator<Neighbour> NEAREST_FIRST =
            Comparator.comparingDouble(Neighbour::cosine).reversed().thenComparingLong(Neighbour::chunkId);

    private final Dataset dataset;
    final int dimension;
    private final int probes;
    private final List<Integer> indexed = new ArrayList<>();
    private final List<Integer> loose = new ArrayList<>();

    /**
     * The chunk of each row, by fragment, read on first need. Lance's own fetch of the hits' ids takes twice as long as
     * its search.
     */
    private final Map<Integer, long[]> chunkIds = new ConcurrentHashMap<>();

    /** @param earlier a version of the same table, whose fragments are still the same */
    TableVersion(Dataset dataset, @Nullable TableVersion earlier) {
        this.dataset = dataset;
        this.dimension = Columns.dimension(dataset.getSchema());
        this.probes = TableMaintenance.probes(dataset);
        Set<Integer> inIndex = TableMaintenance.indexedFragments(dataset);
        for (Fragment fragment : dataset.getFragments()) {
            (inIndex.contains(fragment.getId()) ? indexed : loose).add(fragment.getId());
            long[] known = earlier == null ? null : earlier.chunkIds.get(fragment.getId());
            if (known != null) {
                chunkIds.put(fragment.getId(), known);
            }
        }
    }

    /** An indexed row's cosine is that of the index's coarser vector, and off by a few thousandths at most. */
    List<Neighbour> nearest(float[] query, int k, @Nullable Set<Integer> fileIds) throws IOException {
        return nearest(query, k, fileIds, false);
    }

    /** Scores the hits by their own vectors, which takes several times as long. */
    List<Neighbour> nearestExactly(float[] query, int k, @Nullable Set<Integer> fileIds) throws IOException {
        return nearest(query, k, fileIds, true);
    }

    private List<Neighbour> nearest(float[] query, int k, @Nullable Set<Integer> fileIds, boolean exact)
            throws IOException {
        if (fileIds == null) {
            return search(query, k, null, exact);
        }
        if (fileIds.size() > MANY_FILES) {
            List<Neighbour> within = search(query, k * WIDER, null, exact).stream()
                    .filter(hit -> fileIds.contains(ChunkIds.fileOf(hit.chunkId())))
                    .limit(k)
                    .toList();
            if (within.size() == k) {
                return within;
            }
        }
        return search(query, k, Columns.oneOf(Columns.FILE, fileIds), exact);
    }

    /** The hash of each row's text, by chunk id; of all files if none are named. */
    Map<Long, Long> texts(@Nullable Collection<Integer> fileIds) throws IOException {
        ScanOptions.Builder scan = new ScanOptions.Builder().columns(List.of(Columns.ID, Columns.TEXT));
        if (fileIds != null) {
            scan.filter(Columns.oneOf(Columns.FILE, fileIds));
        }
        Map<Long, Long> texts = new HashMap<>();
        forEachBatch(scan, batch -> {
            BigIntVector ids = (BigIntVector) batch.getVector(Columns.ID);
            BigIntVector hashes = (BigIntVector) batch.getVector(Columns.TEXT);
            for (int i = 0; i < batch.getRowCount(); i++) {
                if (texts.put(ids.get(i), hashes.get(i)) != null) {
                    throw new IllegalStateException("a chunk has two vectors");
                }
            }
        });
        return texts;
    }

    /** Brings the index into memory. */
    TableVersion warmUp() throws IOException {
        float[] anywhere = new float[dimension];
        anywhere[0] = 1;
        search(anywhere, 1, null, false);
        for (int fragment : Iterables.concat(indexed, loose)) {
            chunksOf(fragment);
        }
        return this;
    }

    @Override
    public void close() {
        dataset.close();
    }

    /** Given both kinds of fragment at once, Lance would fetch the vectors of the index's hits, to score them again. */
    private List<Neighbour> search(float[] query, int k, @Nullable String filter, boolean exact) throws IOException {
        List<Neighbour> hits = new ArrayList<>();
        if (!indexed.isEmpty()) {
            hits.addAll(scan(nearestTo(query, k, filter, exact).setUseIndex(true), filter, indexed));
        }
        if (!loose.isEmpty()) {
            hits.addAll(scan(nearestTo(query, k, filter, false).setUseIndex(false), filter, loose));
        }
        hits.sort(NEAREST_FIRST);
        return hits.subList(0, Math.min(k, hits.size()));
    }

    private Query.Builder nearestTo(float[] query, int k, @Nullable String filter, boolean exact) {
        Query.Builder nearest = new Query.Builder()
                .setColumn(Columns.VECTOR)
                .setKey(query)
                .setK(k)
                .setDistanceType(DistanceType.L2)
                .setNprobes(filter == null ? probes : Integer.MAX_VALUE);
        return exact ? nearest.setRefineFactor(1) : nearest;
    }

    private List<Neighbour> scan(Query.Builder nearest, @Nullable String filter, List<Integer> fragments)
            throws IOException {
        ScanOptions.Builder scan = new ScanOptions.Builder()
                .columns(List.of(Columns.DISTANCE))
                .withRowId(true)
                .nearest(nearest.build());
        if (!indexed.isEmpty() && !loose.isEmpty()) {
            scan.fragmentIds(fragments).prefilter(true);
        }
        if (filter != null) {
            scan.filter(filter).prefilter(true);
        }
        List<Neighbour> hits = new ArrayList<>();
        forEachBatch(scan, batch -> {
            UInt8Vector rows = (UInt8Vector) batch.getVector(Columns.ROW);
            Float4Vector distances = (Float4Vector) batch.getVector(Columns.DISTANCE);
            for (int i = 0; i < batch.getRowCount(); i++) {
                long row = rows.get(i);
                // The squared distance of two unit vectors is 2 - 2 cos.
                hits.add(new Neighbour(chunksOf((int) (row >>> 32))[(int) row], 1 - distances.get(i) / 2));
            }
        });
        // Lance has no checksums, and those of the folder are only compared when the table opens.
        boolean lostAll = hits.isEmpty() && filter == null && dataset.countRows() > 0 && indexed.isEmpty();
        if (lostAll || !hits.stream().allMatch(hit -> Math.abs(hit.cosine()) < 2)) {
            throw new IOException("its vectors are damaged");
        }
        return hits;
    }

    /** By offset. Without stable row ids, a row's id is its fragment's in the high half, and its offset in the low one. */
    private long[] chunksOf(int fragment) throws IOException {
        long[] known = chunkIds.get(fragment);
        if (known != null) {
            return known;
        }
        long[] chunks = new long
                [Math.toIntExact(dataset.getFragment(fragment).metadata().getPhysicalRows())];
        forEachBatch(
                new ScanOptions.Builder()
                        .columns(List.of(Columns.ID))
                        .withRowId(true)
                        .fragmentIds(List.of(fragment)),
                batch -> {
                    UInt8Vector rows = (UInt8Vector) batch.getVector(Columns.ROW);
                    BigIntVector ids = (BigIntVector) batch.getVector(Columns.ID);
                    for (int i = 0; i < batch.getRowCount(); i++) {
                        chunks[(int) rows.get(i)] = ids.get(i);
                    }
                });
        chunkIds.put(fragment, chunks);
        return chunks;
    }

    private void forEachBatch(ScanOptions.Builder scan, IOConsumer<VectorSchemaRoot> visitor) throws IOException {
        try (LanceScanner scanner = dataset.newScan(scan.build());
                ArrowReader reader = scanner.scanBatches()) {
            while (reader.loadNextBatch()) {
                visitor.accept(reader.getVectorSchemaRoot());
            }
        } catch (Exception e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
