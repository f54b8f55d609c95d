package dev.cairn.projection.vectors;

import dev.cairn.catalog.ChunkIds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.jspecify.annotations.Nullable;
import org.lance.Dataset;
import org.lance.index.DistanceType;
import org.lance.ipc.LanceScanner;
import org.lance.ipc.Query;
import org.lance.ipc.ScanOptions;

/** Reads one version of a table. Thread-safe until it is closed. */
final class TableVersion implements AutoCloseable {
    /** Lance takes longer to parse a filter on more files than a wider search takes. */
    private static final int MANY_FILES = 256;

    private static final int WIDER = 3;

    private final Dataset dataset;
    final int dimension;
    private final int probes;

    TableVersion(Dataset dataset) {
        this.dataset = dataset;
        this.dimension = Columns.dimension(dataset.getSchema());
        this.probes = TableMaintenance.probes(dataset);
    }

    List<Neighbour> nearest(float[] query, int k, @Nullable Set<Integer> fileIds) throws IOException {
        if (fileIds == null) {
            return search(query, k, null);
        }
        if (fileIds.size() > MANY_FILES) {
            List<Neighbour> within = search(query, k * WIDER, null).stream()
                    .filter(hit -> fileIds.contains(ChunkIds.fileOf(hit.chunkId())))
                    .limit(k)
                    .toList();
            if (within.size() == k) {
                return within;
            }
        }
        return search(query, k, Columns.oneOf(Columns.FILE, fileIds));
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
        search(anywhere, 1, null);
        return this;
    }

    @Override
    public void close() {
        dataset.close();
    }

    private List<Neighbour> search(float[] query, int k, @Nullable String filter) throws IOException {
        ScanOptions.Builder scan = new ScanOptions.Builder()
                .columns(List.of(Columns.ID, Columns.DISTANCE))
                .nearest(new Query.Builder()
                        .setColumn(Columns.VECTOR)
                        .setKey(query)
                        .setK(k)
                        // Scores the hits by their own vectors, not by the index's coarser ones.
                        .setRefineFactor(1)
                        .setDistanceType(DistanceType.L2)
                        .setNprobes(filter == null ? probes : Integer.MAX_VALUE)
                        .build());
        if (filter != null) {
            scan.filter(filter).prefilter(true);
        }
        List<Neighbour> hits = new ArrayList<>();
        forEachBatch(scan, batch -> {
            BigIntVector ids = (BigIntVector) batch.getVector(Columns.ID);
            Float4Vector distances = (Float4Vector) batch.getVector(Columns.DISTANCE);
            for (int i = 0; i < batch.getRowCount(); i++) {
                // The squared distance of two unit vectors is 2 - 2 cos.
                hits.add(new Neighbour(ids.get(i), 1 - distances.get(i) / 2));
            }
        });
        hits.sort(Comparator.comparing(Neighbour::cosine).reversed().thenComparingLong(Neighbour::chunkId));
        return hits;
    }

    private void forEachBatch(ScanOptions.Builder scan, Consumer<VectorSchemaRoot> visitor) throws IOException {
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
