package dev.cairn.core;

import com.google.common.collect.Lists;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One SQLite connection with its prepared statements. Not thread-safe. Values are always bound, never spliced. */
public final class Database implements AutoCloseable {
    /** Reads the row that a result set stands on. */
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Takes the row that a result set stands on. */
    @FunctionalInterface
    public interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    /** The driver keeps the array of a statement's largest batch, and clears all of it after each later one. */
    private static final int BATCH_ROWS = 128;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** Opens or creates the file in WAL mode, where a commit survives the process and readers block no writer. */
    public Database(Path file) {
        this(file, new SQLiteConfig());
    }

    private Database(Path file, SQLiteConfig config) {
        this.file = file;
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setBusyTimeout(30_000);
        config.setGetGeneratedKeys(false);
        config.setPragma(SQLiteConfig.Pragma.JOURNAL_SIZE_LIMIT, "1048576");
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    /** Throws if there is no such file. */
    public static Database existing(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        return new Database(file, config);
    }

    /** Deletes a file that is not open, and first its log, which a new file must not meet. */
    public static void delete(Path file) {
        Stream.of("-wal", "-shm", "").forEach(suffix -> FileUtils.deleteQuietly(new File(file + suffix)));
    }

    /** Whether SQLite found that the file itself is damaged, so that trying again is no use. */
    public static boolean isCorruption(@Nullable Throwable failure) {
        return failure != null
                && failure.getCause() instanceof SQLException cause
                && Set.of(SQLiteErrorCode.SQLITE_CORRUPT.code, SQLiteErrorCode.SQLITE_NOTADB.code)
                        .contains(cause.getErrorCode() & 0xFF);
    }

    /** Runs statements that are separated by semicolons, such as a schema. */
    public void script(String sql) {
        try (java.sql.Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** Runs one statement for each row of values, much faster than {@link #update} would. */
    public void batch(String sql, List<@Nullable Object[]> rows) {
        try {
            for (List<@Nullable Object[]> part : Lists.partition(rows, BATCH_ROWS)) {
                for (@Nullable Object[] values : part) {
                    bind(sql, values).addBatch();
                }
                bind(sql).executeLargeBatch();
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** The visitor must not run the same statement again. */
    public void forEach(String sql, Visitor visitor, @Nullable Object... values) {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    public <T> List<T> list(String sql, Row<T> reader, @Nullable Object... values) {
        List<T> found = new ArrayList<>();
        forEach(sql, row -> found.add(reader.read(row)), values);
        return found;
    }

    public <T> Optional<T> first(String sql, Row<T> reader, @Nullable Object... values) {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            return rows.next() ? Optional.ofNullable(reader.read(rows)) : Optional.empty();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** The first column of the first row; 0 if there is none. */
    public long number(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    /** Commits all of the work or, if it throws, none. */
    public void transaction(Runnable work) {
        update("BEGIN IMMEDIATE");
        try {
            work.run();
            update("COMMIT");
        } catch (RuntimeException | Error e) {
            try {
                update("ROLLBACK");
            } catch (CairnException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    /** Rewrites the file and empties its log, so that nothing deleted stays in either. */
    public void vacuum() {
        script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    }

    /** Empties its cache of pages. */
    public void releaseMemory() {
        script("PRAGMA shrink_memory");
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    private PreparedStatement bind(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    /** The driver finalises a statement that fails, so it must be prepared again. */
    private CairnException failure(String sql, SQLException cause) {
        statements.remove(sql);
        return failure(file, cause);
    }

    private static CairnException failure(Path file, SQLException cause) {
        return ErrorCode.STORE_FAILURE.failure(
                cause,
                "Cannot use %s: %s. Check that its disk has room and is writable, then run `cairn doctor --fix`.",
                file,
                cause.getMessage());
    }
}
