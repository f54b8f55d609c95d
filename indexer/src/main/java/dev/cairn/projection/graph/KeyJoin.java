package dev.cairn.projection.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import dev.cairn.api.Cancellation;
import dev.cairn.core.Hashes;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Pairs the keys that folders ask for with those that others offer, in a Kuzu database in memory.
 *
 * @param wanted by the folder's number
 */
record KeyJoin(List<Set<String>> wanted, List<Set<String>> offered) {
    private static final long MIN_POOL_BYTES = 96L << 20;
    private static final long POOL_BYTES_PER_ROW = 256;
    private static final int COLUMNS = 3;

    private static final String PAIRS = """
            MATCH (want:Wanted), (offer:Offered)
            WHERE want.hash = offer.hash AND want.folder <> offer.folder
            UNWIND [want.folder, want.hash, offer.folder] AS field RETURN field""";

    /** A key that a folder asks for, by its hash. */
    record Want(int folder, long hash) {
        Want(int folder, String key) {
            this(folder, Hashes.key(key) >>> 1);
        }
    }

    /** The other folders that offer each key. A clash of hashes only adds a candidate. */
    SetMultimap<Want, Integer> run(DataDirectory data, Cancellation cancellation) {
        SetMultimap<Want, Integer> partners =
                MultimapBuilder.hashKeys().treeSetValues().build();
        List<List<Long>> wants = rows(wanted);
        List<List<Long>> offers = rows(offered);
        if (wants.isEmpty() || offers.isEmpty()) {
            return partners;
        }
        KuzuLibrary.load(data);
        long pool = MIN_POOL_BYTES + (wants.size() + offers.size()) * POOL_BYTES_PER_ROW;
        try (KuzuDatabase database = new KuzuDatabase(Path.of(":memory:"), pool, pool, false)) {
            for (String table : List.of("Wanted", "Offered")) {
                database.run("CREATE NODE TABLE %s(id INT64 PRIMARY KEY, folder INT64, hash INT64)".formatted(table));
            }
            database.copy("Wanted", wants, cancellation);
            database.copy("Offered", offers, cancellation);
            for (List<Long> pair : Iterables.partition(database.run(PAIRS), COLUMNS)) {
                partners.put(
                        new Want(pair.get(0).intValue(), pair.get(1)),
                        pair.get(2).intValue());
            }
        }
        return partners;
    }

    private static List<List<Long>> rows(List<Set<String>> keys) {
        List<List<Long>> rows = new ArrayList<>();
        for (int folder = 0; folder < keys.size(); folder++) {
            for (String key : keys.get(folder)) {
                rows.add(List.of((long) rows.size(), (long) folder, new Want(folder, key).hash()));
            }
        }
        return rows;
    }
}
