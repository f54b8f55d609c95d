package dev.cairn.projection.graph;

import com.kuzudb.Connection;
import com.kuzudb.Database;
import com.kuzudb.FlatTuple;
import com.kuzudb.KuzuList;
import com.kuzudb.PreparedStatement;
import com.kuzudb.QueryResult;
import com.kuzudb.Value;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** An open Kuzu file, for one thread at a time. Every native object is closed, since open results exhaust the pool. */
final class KuzuDatabase implements AutoCloseable {
    /** For what even an empty database has: its catalog, its index pages and their shadow copies. */
    private static final long BASE_BYTES = 64L << 20;

    private final Database database;
    private final Connection connection;

    /** For a file that will not grow. */
    KuzuDatabase(Path file, long poolBytes, boolean readOnly) {
        this(file, file.toFile().length(), poolBytes, readOnly);
    }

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

    void run(String statement) {
        try (QueryResult result = connection.query(statement)) {
            rows(result);
        }
    }

    long number(String query) {
        try (QueryResult result = connection.query(query)) {
            return rows(result).get(0)[0];
        }
    }

    /** The rows of a query that takes {@code $ids} and returns only whole numbers. */
    List<long[]> rows(String query, Collection<Long> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        Value[] elements = ids.stream().map(Value::new).toArray(Value[]::new);
        try (KuzuList list = new KuzuList(elements);
                PreparedStatement statement = connection.prepare(query);
                QueryResult result = connection.execute(statement, Map.of("ids", list.getValue()))) {
            return rows(result);
        } finally {
            Arrays.stream(elements).forEach(Value::close);
        }
    }

    @Override
    public void close() {
        connection.close();
        database.close();
    }

    private static List<long[]> rows(QueryResult result) {
        if (!result.isSuccess()) {
            throw failure(result.getErrorMessage());
        }
        List<long[]> rows = new ArrayList<>();
        int columns = (int) result.getNumColumns();
        while (result.hasNext()) {
            try (FlatTuple tuple = result.getNext()) {
                long[] row = new long[columns];
                Arrays.setAll(row, column -> number(tuple, column));
                rows.add(row);
            }
        }
        return rows;
    }

    private static long number(FlatTuple tuple, int column) {
        try (Value value = tuple.getValue(column)) {
            Object content = value.getValue();
            return content instanceof Number number ? number.longValue() : 0;
        }
    }

    private static CairnException failure(String cause) {
        String remedy = cause.contains("Mmap") || cause.contains("bad_alloc")
                ? "The system gives it no more memory."
                : "Check that the data directory's disk has room, then run `cairn doctor --fix`.";
        return new CairnException(ErrorCode.STORE_FAILURE, "The graph store failed (%s). %s".formatted(cause, remedy));
    }
}
