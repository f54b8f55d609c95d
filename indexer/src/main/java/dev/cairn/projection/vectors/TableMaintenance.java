package dev.cairn.projection.vectors;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.lance.Dataset;
import org.lance.Fragment;
import org.lance.FragmentMetadata;
import org.lance.compaction.CompactionOptions;
import org.lance.index.DistanceType;
import org.lance.index.IndexOptions;
import org.lance.index.IndexParams;
import org.lance.index.IndexType;
import org.lance.index.OptimizeOptions;
import org.lance.index.vector.IvfBuildParams;
import org.lance.index.vector.SQBuildParams;
import org.lance.index.vector.VectorIndexParams;

/**
 * Keeps a table quick and small. Rows that came after the index are loose: they are searched one by one, and kept in
 * few fragments. Once loose or deleted rows are many, the table is compacted and the index takes them in.
 */
final class TableMaintenance {
    static final int INDEX_FROM_ROWS = 5_000;

    /** Training holds about 3 KB for each row, so a larger table keeps its partitions and has new rows merged in. */
    private static final int TRAIN_UP_TO_ROWS = 50_000;

    /** An index's name ends in its number of partitions. */
    private static final String INDEX = "ivf_";

    private static final int ROWS_PER_PARTITION = 4_096;
    private static final int SAMPLES_PER_PARTITION = 256;
    private static final int ROWS_PER_FRAGMENT = 65_536;
    private static final int FEWEST_PROBES = 16;
    private static final float DELETED_SHARE = 0.05f;

    private TableMaintenance() {}

    /** Half of the partitions: a question lies far from all code, so its neighbours are spread over many. */
    static int probes(Dataset table) {
        long trained = table.listIndexes().stream()
                .mapToLong(name -> Long.parseLong(name.substring(INDEX.length())))
                .sum();
        return (int) Math.max(FEWEST_PROBES, Math.max(trained, table.countRows() / ROWS_PER_PARTITION) / 2);
    }

    static Set<Integer> indexedFragments(Dataset table) {
        return table.getIndexes().stream()
                .flatMap(index -> index.fragments().orElse(List.of()).stream())
                .collect(Collectors.toSet());
    }

    /**
     * Returns whether the table was rewritten.
     *
     * @param rowsToCome about how many are waiting to be written; while there are any, tidying would soon be undone
     */
    static boolean run(Dataset table, long rowsToCome) {
        Set<Integer> indexed = indexedFragments(table);
        List<FragmentMetadata> fragments =
                table.getFragments().stream().map(Fragment::metadata).toList();
        List<FragmentMetadata> loose = fragments.stream()
                .filter(fragment -> !indexed.contains(fragment.getId()))
                .toList();
        long rows = fragments.stream().mapToLong(FragmentMetadata::getNumRows).sum();
        long looseRows = loose.stream().mapToLong(FragmentMetadata::getNumRows).sum();
        boolean wasteful =
                fragments.stream().mapToLong(FragmentMetadata::getNumDeletions).sum() > rows / 8;
        long allowedLoose = rowsToCome > 0
                ? Math.min(rows / 3, ROWS_PER_FRAGMENT / 2)
                : Math.min(rows / 32, ROWS_PER_PARTITION / 2);
        if (rows >= INDEX_FROM_ROWS ? wasteful || looseRows > allowedLoose : !indexed.isEmpty()) {
            if (rows > TRAIN_UP_TO_ROWS && !indexed.isEmpty()) {
                table.optimizeIndices(
                        OptimizeOptions.builder().numIndicesToMerge(1).build());
                compact(table, ROWS_PER_FRAGMENT, DELETED_SHARE);
            } else {
                rebuild(table, rows, rows + rowsToCome);
            }
            return true;
        }
        if (wasteful || loose.size() > (rowsToCome > 0 ? 32 : 2) + looseRows / ROWS_PER_PARTITION) {
            compact(table, 2 * ROWS_PER_PARTITION, indexed.isEmpty() ? DELETED_SHARE : 0.5f);
            return true;
        }
        return false;
    }

    /** Lance only marks deleted rows. Returns whether there were any, and the table was rewritten without them. */
    static boolean purge(Dataset table) {
        boolean any = table.getFragments().stream()
                .anyMatch(fragment -> fragment.metadata().getNumDeletions() > 0);
        if (any) {
            compact(table, ROWS_PER_FRAGMENT, 0);
        }
        return any;
    }

    private static void rebuild(Dataset table, long rows, long expectedRows) {
        table.listIndexes().forEach(table::dropIndex);
        compact(table, ROWS_PER_FRAGMENT, DELETED_SHARE);
        if (rows >= INDEX_FROM_ROWS) {
            index(table, (int) Math.min(expectedRows / ROWS_PER_PARTITION, rows / SAMPLES_PER_PARTITION));
        }
    }

    private static void compact(Dataset table, int rowsPerFragment, float deletedShare) {
        table.compact(CompactionOptions.builder()
                .withTargetRowsPerFragment(rowsPerFragment)
                .withMaterializeDeletionsThreshold(deletedShare)
                .withNumThreads(1)
                .build());
    }

    private static void index(Dataset table, int partitions) {
        VectorIndexParams parameters = new VectorIndexParams.Builder(new IvfBuildParams.Builder()
                        .setNumPartitions(partitions)
                        .setMaxIters(20)
                        .build())
                .setDistanceType(DistanceType.L2)
                .setSqParams(new SQBuildParams.Builder().build())
                .build();
        table.createIndex(IndexOptions.builder(
                        List.of(Columns.VECTOR),
                        IndexType.IVF_SQ,
                        IndexParams.builder().setVectorIndexParams(parameters).build())
                .withIndexName(INDEX + partitions)
                .build());
    }
}
