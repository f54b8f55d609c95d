package dev.cairn.catalog;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.api.Mode;
import dev.cairn.api.Problem;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Workers;
import dev.cairn.format.Comments;
import dev.cairn.format.DeclaredSymbol;
import dev.cairn.format.LinkKeys;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One snapshot of a catalog, for one thread. Files, and their chunks and lines, are cached, so asking again is cheap. */
public final class CatalogReader implements AutoCloseable {
    /**
     * What a projection must do to catch up.
     *
     * @param fromScratch whether it must first forget all that it holds
     * @param files in the order of their changes; one that is not indexed is to be removed
     */
    public record Changes(boolean fromScratch, List<StoredFile> files) {}

    private final Database database;
    private final CatalogCache cache;
    private final Origin origin;
    private final Runnable release;
    private final Counters counters;
    private final CatalogCache.Rows rows;

    CatalogReader(Database database, CatalogCache cache, Origin origin, Runnable release) {
        this.origin = origin;
        this.database = database;
        this.cache = cache;
        this.release = release;
        database.update("BEGIN");
        this.counters = Counters.read(database);
        this.rows = cache.rowsAt(counters.commits());
    }

    public Position position() {
        return counters.position();
    }

    public long graphVersion() {
        return counters.graphVersion();
    }

    /** After applying a prefix of the files, a projection stands at the last one's sequence; after all, at {@link #position}. */
    public Changes changesSince(Position applied) {
        boolean fromScratch = (applied.catalog() != counters.identity() && !origin.includes(applied))
                || applied.sequence() > counters.sequence()
                || applied.sequence() < counters.purged();
        return new Changes(
                fromScratch,
                database.list(
                        Schema.FILE + "WHERE sequence > ? ORDER BY sequence",
                        Schema::file,
                        fromScratch ? 0 : applied.sequence()));
    }

    public Optional<String> note(String name) {
        return database.first("SELECT value FROM notes WHERE name = ?", row -> row.getString(1), name);
    }

    /** In any state. */
    public Optional<StoredFile> file(String path) {
        return file(rows.byPath(), "WHERE path = ?", path);
    }

    /** In any state. */
    public Optional<StoredFile> file(int id) {
        return file(rows.byId(), "WHERE id = ?", id);
    }

    /** The file of a chunk from this snapshot. */
    public StoredFile fileOf(Chunk chunk) {
        return file(chunk.fileId()).orElseThrow();
    }

    /** In any state, in path order: the file of this path, or all under the folder of this path ("" for all). */
    public List<StoredFile> filesWithin(String path) {
        return database.list(Schema.FILE + "WHERE " + Schema.within(path) + " ORDER BY path", Schema::file, path);
    }

    /** Those of this name in any folder, in path order, without the deleted ones. */
    public List<StoredFile> filesNamed(String name) {
        return database.list(
                Schema.FILE + "WHERE " + Schema.FILE_NAME + " = ? AND state <> 3 ORDER BY path", Schema::file, name);
    }

    public List<FileGroup> census(String within) {
        return database.list(
                "SELECT state, language, mode, count(*), sum(bytes), sum(chunks) FROM files WHERE "
                        + Schema.within(within) + " GROUP BY 1, 2, 3",
                row -> new FileGroup(
                        FileState.values()[row.getInt(1)],
                        row.getString(2),
                        Mode.valueOf(row.getString(3)),
                        row.getInt(4),
                        row.getLong(5),
                        row.getLong(6)),
                within);
    }

    /** Failed files first, then indexed ones with a problem, then the skipped ones. Pictures that await OCR are one entry. */
    public List<Problem> problems(String within, int limit) {
        return database.list(
                "SELECT min(path), reason, count(*) FROM files WHERE reason IS NOT NULL AND " + Schema.within(within)
                        + " GROUP BY iif(state = 1 AND reason LIKE 'A picture''s text %', reason, id)"
                        + " ORDER BY state <> 2, state, 1 LIMIT ?2",
                row -> new Problem(
                        row.getString(1),
                        row.getString(2) + (row.getInt(3) > 1 ? " (%d pictures)".formatted(row.getInt(3)) : "")),
                within,
                limit);
    }

    /** The failed and skipped files, in path order; without {@code all}, only those that may hold text worth reading. */
    public List<StoredFile> unreadFiles(String within, boolean all) {
        return database.list(
                Schema.FILE
                        + "WHERE state IN (1, 2) AND (?2 OR state = 2 OR reason LIKE 'larger than %' OR reason = ?3) AND "
                        + Schema.within(within) + " ORDER BY path",
                Schema::file,
                within,
                all,
                StoredFile.MINIFIED);
    }

    /** In path order. */
    public List<String> skippedFor(String reason) {
        return database.list(
                "SELECT path FROM files WHERE state = 1 AND reason = ? ORDER BY path", row -> row.getString(1), reason);
    }

    public boolean hasFailedFiles() {
        return database.number("SELECT EXISTS (SELECT 1 FROM files WHERE state = 2)") == 1;
    }

    /** In path order. */
    public List<StoredFile> indexedFiles() {
        return database.list(Schema.FILE + "WHERE state = 0 ORDER BY path", Schema::file);
    }

    /** The indexed ones, in path order. */
    public List<StoredFile> filesOf(ContentKind kind) {
        return database.list(Schema.FILE + "WHERE state = 0 AND kind = ? ORDER BY path", Schema::file, kind.name());
    }

    /** In path order, so that neighbours are linked together. */
    public List<StoredFile> filesIn(LinkState state, int limit) {
        return database.list(
                Schema.FILE + "WHERE link_state = ? ORDER BY path LIMIT ?", Schema::file, state.ordinal(), limit);
    }

    public List<StoredFile> tombstones() {
        return database.list(Schema.FILE + "WHERE state = 3 ORDER BY sequence", Schema::file);
    }

    /** How many files have edges to come. */
    public long countUnfinished() {
        return countIn(LinkState.PENDING) + countIn(LinkState.DEFERRED) + countIn(LinkState.ROUGH);
    }

    public long countIn(LinkState state) {
        return database.number("SELECT count(*) FROM files WHERE link_state = ?", state.ordinal());
    }

    /** The indexed files that provide a link key, by {@link Hashes#key}, in path order. */
    public List<StoredFile> filesProviding(long key) {
        return database.list("SELECT file FROM providers WHERE key = ?", row -> row.getInt(1), key).stream()
                .flatMap(id -> file(id).stream())
                .sorted(Comparator.comparing(StoredFile::path))
                .toList();
    }

    /** The masked text; "" unless the file is indexed. Not cached, so that reading all files evicts none. */
    public String text(int fileId) {
        return new String(content("text", fileId), StandardCharsets.UTF_8);
    }

    /** The same of an indexed file. Several threads may call this at once, while none calls another method. */
    public PackedText packedText(StoredFile file) {
        Lines known = cache.knownText(file.sequence());
        if (known != null) {
            return new PackedText(known.text());
        }
        synchronized (this) {
            return database.first("SELECT text FROM contents WHERE file = ?", row -> row.getBytes(1), file.id())
                    .map(PackedText::new)
                    .orElseGet(() -> new PackedText(""));
        }
    }

    /** The same text, cached. */
    public Lines lines(int fileId) {
        return file(fileId)
                .filter(StoredFile::isIndexed)
                .map(file -> cache.text(file.sequence(), () -> new Lines(text(fileId))))
                .orElseGet(() -> new Lines(""));
    }

    /** None for a file that format version 1 stored. */
    public Comments comments(int fileId) {
        return database.first("SELECT comments FROM contents WHERE file = ?", row -> row.getBytes(1), fileId)
                .map(Comments::fromBytes)
                .orElse(Comments.NONE);
    }

    public byte[] facts(int fileId) {
        return content("facts", fileId);
    }

    /** By ordinal; empty unless the file is indexed. */
    public List<Chunk> chunks(int fileId) {
        return file(fileId)
                .filter(StoredFile::isIndexed)
                .map(file -> cache.chunks(file.sequence(), () -> loadChunks(fileId)))
                .orElse(List.of());
    }

    /** By ordinal, the id of each chunk or, where it continues a symbol, of that symbol's. It decodes no chunk. */
    public long[] headIds(StoredFile file) {
        long[] ids = new long[file.chunks()];
        int[] continued = new int[ids.length];
        Arrays.fill(continued, -1);
        database.forEach(
                "SELECT ordinal, id, iif(continuation, parent, -1) FROM chunks WHERE id BETWEEN ? AND ?",
                row -> {
                    int ordinal = row.getInt(1);
                    ids[ordinal] = row.getLong(2);
                    continued[ordinal] = file.kind() == ContentKind.CODE ? row.getInt(3) : -1;
                },
                ChunkIds.first(file.id()),
                ChunkIds.last(file.id()));
        long[] heads = new long[ids.length];
        for (int ordinal = 0; ordinal < ids.length; ordinal++) {
            int head = ordinal;
            while (continued[head] >= 0) {
                head = continued[head];
            }
            heads[ordinal] = ids[head];
        }
        return heads;
    }

    /** Brings files' chunks and lines into the cache, and decodes them on several threads. */
    public void preload(List<StoredFile> files, Workers workers, Cancellation cancellation) {
        List<Runnable> loads = new ArrayList<>();
        for (StoredFile file : files) {
            if (cache.knownChunks(file.sequence()) == null) {
                loads.add(() -> cache.chunks(file.sequence(), () -> loadChunks(file.id())));
            }
            if (cache.knownText(file.sequence()) == null) {
                loads.add(() -> cache.text(
                        file.sequence(), () -> new Lines(packedText(file).whole())));
            }
        }
        workers.forEach(loads, cancellation, Runnable::run);
    }

    public Optional<Chunk> chunk(long id) {
        for (Chunk chunk : chunks(ChunkIds.fileOf(id))) {
            if (chunk.id() == id) {
                return Optional.of(chunk);
            }
        }
        return Optional.empty();
    }

    /** It decodes no chunk. */
    public boolean hasChunk(long id) {
        return database.number("SELECT EXISTS (SELECT 1 FROM chunks WHERE id = ?)", id) == 1;
    }

    /** The code symbols of exactly this simple name, by path and line, without their continuations. */
    public List<Chunk> symbolsNamed(String name) {
        return filesProviding(Hashes.key(LinkKeys.symbol(name))).stream()
                .flatMap(file -> chunks(file.id()).stream())
                .filter(chunk -> chunk.passage().contract() != null
                        && chunk.passage().name().equals(name))
                .toList();
    }

    /** Those of one file, by ordinal. It decodes no chunk. */
    public List<DeclaredSymbol> symbolsNamed(int fileId, String name) {
        return database.list(
                "SELECT ordinal, symbol, kind FROM chunks WHERE id BETWEEN ? AND ? AND name = ? ORDER BY ordinal",
                row -> new DeclaredSymbol(row.getInt(1), row.getString(2), row.getString(3)),
                ChunkIds.first(fileId),
                ChunkIds.last(fileId),
                name);
    }

    /** Every code symbol's simple name, once. It reads the whole table, so keep it for suggestions. */
    public List<String> symbolNames() {
        return database.list("SELECT DISTINCT name FROM chunks WHERE name IS NOT NULL", row -> row.getString(1));
    }

    /** Every chunk's id, sorted, without reading the chunks. */
    public long[] chunkIds() {
        LongStream.Builder ids = LongStream.builder();
        database.forEach("SELECT id FROM chunks ORDER BY id", row -> ids.add(row.getLong(1)));
        return ids.build().toArray();
    }

    public List<Edge> edgesFrom(long chunkId) {
        return edgesFrom(chunkId, chunkId);
    }

    /** From a range of ids, such as a file's. */
    public List<Edge> edgesFrom(long firstId, long lastId) {
        return database.list(Schema.EDGE + "WHERE from_id BETWEEN ? AND ?", Schema::edge, firstId, lastId);
    }

    public List<Edge> edgesTo(long chunkId) {
        return edgesTo(chunkId, chunkId);
    }

    public List<Edge> edgesTo(long chunkId, LinkType type) {
        return database.list(Schema.EDGE + "WHERE to_id = ? AND type = ?", Schema::edge, chunkId, type.ordinal());
    }

    /** To a range of ids, such as a file's. */
    public List<Edge> edgesTo(long firstId, long lastId) {
        return database.list(Schema.EDGE + "WHERE to_id BETWEEN ? AND ?", Schema::edge, firstId, lastId);
    }

    /** How many edges reach a range of ids from outside it, counted up to {@code cap}. */
    public int countEdgesInto(long firstId, long lastId, int cap) {
        return (int) database.number(
                "SELECT count(*) FROM (SELECT 1 FROM edges WHERE to_id BETWEEN ?1 AND ?2 AND from_id NOT BETWEEN ?1 AND ?2 LIMIT ?3)",
                firstId,
                lastId,
                cap);
    }

    /** How many other files a file's edges reach, counted up to {@code cap}. */
    public int countFilesReachedFrom(int fileId, int cap) {
        return (int) database.number(
                "SELECT count(*) FROM (SELECT DISTINCT to_id >> 32 FROM edges WHERE from_id BETWEEN ?1 AND ?2 AND to_id NOT BETWEEN ?1 AND ?2 LIMIT ?3)",
                ChunkIds.first(fileId),
                ChunkIds.last(fileId),
                cap);
    }

    /** The ids that most edges reach, with their numbers of edges, most first. */
    public List<Map.Entry<Long, Long>> mostReferenced(int limit) {
        return database.list(
                "SELECT to_id, count(*) FROM edges GROUP BY to_id ORDER BY 2 DESC, 1 LIMIT ?",
                row -> Map.entry(row.getLong(1), row.getLong(2)),
                limit);
    }

    /** Read anew on each call. They change only with the {@link #graphVersion}. */
    public Endpoints endpoints() {
        return EndpointTable.read(database);
    }

    public void forEachEdge(Consumer<Edge> visitor) {
        database.forEach(Schema.EDGE, row -> visitor.accept(Schema.edge(row)));
    }

    @Override
    public void close() {
        try {
            database.update("ROLLBACK");
        } finally {
            release.run();
        }
    }

    private <K> Optional<StoredFile> file(Map<K, StoredFile> known, String condition, K key) {
        return Optional.ofNullable(known.computeIfAbsent(
                key,
                unused -> database.first(Schema.FILE + condition, Schema::file, key)
                        .orElse(null)));
    }

    private List<Chunk> loadChunks(int fileId) {
        byte[] packed;
        synchronized (this) {
            packed = database.first("SELECT contracts FROM contents WHERE file = ?", row -> row.getBytes(1), fileId)
                    .orElseThrow();
        }
        @Nullable Contract[] contracts = Blobs.unpackContracts(packed);
        List<Chunk> chunks;
        synchronized (this) {
            chunks = database.list(
                    Schema.CHUNK + "WHERE id BETWEEN ? AND ?",
                    row -> Schema.chunk(row, contracts),
                    ChunkIds.first(fileId),
                    ChunkIds.last(fileId));
        }
        return chunks.stream().sorted(Comparator.comparingInt(Chunk::ordinal)).toList();
    }

    private byte[] content(String column, int fileId) {
        return database.first(
                        "SELECT " + column + " FROM contents WHERE file = ?",
                        row -> Blobs.unpack(row.getBytes(1)),
                        fileId)
                .orElse(new byte[0]);
    }
}
