package dev.cairn.projection.graph;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.kuzudb.Connection;
import com.kuzudb.Database;
import com.kuzudb.FlatTuple;
import com.kuzudb.QueryResult;
import com.kuzudb.Value;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An open Kuzu file, for one thread at a time. Every native object is closed, since open results exhaust the pool. */
final class KuzuDatabase implements AutoCloseable {
    /** For what even an empty database has: its catalog, its index pages and their shadow copies. */
    private static final long BASE_BYTES = 64L << 20;

    private static final int ROWS_PER_STATEMENT = 20_000;

    private final Database database;
    private final Connection connection;

    /**
     * Kuzu's bindings throw checked exceptions that they do not declare.
     *
     * @param dataBytes the most that the file will hold, for which Kuzu reserves address space; unless told, for 8 TB
     */
    KuzuDatabase(Path file, long dataBytes, long poolBytes, boolean readOnly) {
        // It takes only powers of two.
        long maxBytes = Long.highestOneBit(BASE_BYTES + dataBytes) << 1;
        try {
            database = new Database(file.toString(), poolBytes, true, readOnly, maxBytes, false, -1);
        } catch (Exception e) {
            throw failure(CairnException.describe(e));
        }
        connection = new Connection(database);
        connection.setMaxNumThreadForExec(1);
    }

    /** Returns the INT64 values in the first column of the result. */
    List<Long> run(String statement) {
        try (QueryResult result = connection.query(statement)) {
            if (!result.isSuccess()) {
                throw failure(result.getErrorMessage());
            }
            List<Long> column = new ArrayList<>();
            while (result.hasNext()) {
                try (FlatTuple row = result.getNext();
                        Value value = row.getValue(0)) {
                    Object content = value.getValue();
                    if (content instanceof Long number) {
                        column.add(number);
                    }
                }
            }
            return column;
        }
    }

    /** Rows go in as one string, which Kuzu reads far faster than a list of literals, and which needs no file. */
    void copy(String table, List<? extends List<? extends Number>> rows, Cancellation cancellation) {
        for (List<? extends List<? extends Number>> batch : Lists.partition(rows, ROWS_PER_STATEMENT)) {
            cancellation.check();
            String text = batch.stream().map(Joiner.on(',')::join).collect(Collectors.joining(";"));
            String columns = IntStream.rangeClosed(1, batch.get(0).size())
                    .mapToObj("CAST(fields[%s] AS INT64)"::formatted)
                    .collect(Collectors.joining(", "));
            run("COPY %s FROM (UNWIND string_split('%s', ';') AS line WITH string_split(line, ',') AS fields RETURN %s)"
                    .formatted(table, text, columns));
        }
    }

    @Override
    public void close() {
        connection.close();
        database.close();
    }

    private static CairnException failure(String cause) {
        String remedy = cause.contains("Mmap") || cause.contains("bad_alloc")
                ? "The system gives it no more memory."
                : "Check that the data directory's disk has room, then run `cairn doctor --fix`.";
        return ErrorCode.STORE_FAILURE.failure("The graph store failed (%s). %s", cause, remedy);
    }
}
