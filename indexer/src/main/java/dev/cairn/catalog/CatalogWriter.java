package dev.cairn.catalog;

import dev.cairn.api.Mode;
import dev.cairn.api.TimeRange;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The changes of one transaction. Files whose links a change may affect become {@link LinkState#PENDING} with it. */
public final class CatalogWriter {
    private record Stored(long sequence, List<Chunk> chunks, Lines text) {}

    private final Database database;
    private final EndpointTable endpoints;
    private final DependencyTable dependencies;
    private final IdMask mask;
    private final long identity;
    private final long commit;
    private final long now = System.currentTimeMillis();
    private final Set<Long> changedKeys = new HashSet<>();
    private final List<Stored> stored = new ArrayList<>();
    private long sequence;
    private long graphVersion;
    private long purged;

    CatalogWriter(Database database, Counters before, IdMask mask) {
        this.mask = mask;
        this.database = database;
        this.endpoints = new EndpointTable(database);
        this.dependencies = new DependencyTable(database);
        this.identity = before.identity();
        this.commit = before.commits() + 1;
        this.sequence = before.sequence();
        this.graphVersion = before.graphVersion();
        this.purged = before.purged();
    }

    /** Stores a file under the id that its path has or had, and returns its chunks. */
    public List<Chunk> put(FileFingerprint seen, FileContent content, @Nullable String problem) {
        int id = idFor(seen.path());
        Extraction extraction = content.extraction;
        long[] chunkIds = ChunkIds.derive(id, extraction.passages());
        // In a copied catalog, the stored shapes were made with the first one's ids.
        long[] firstIds = Arrays.stream(chunkIds).map(mask::chunk).toArray();
        long shape = 31 * (31 * extraction.facts().shape() + Hashes.key(Blobs.ofLongs(firstIds)))
                + Hashes.key(Blobs.ofLongs(content.keys));
        if (shape != database.number("SELECT shape FROM files WHERE id = ?", id)) {
            withdrawKeys(id);
            changeProviders("INSERT INTO providers VALUES (?, ?)", content.keys, id);
        }
        dropChunks(id);
        database.update(
                "REPLACE INTO files VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?)",
                id,
                seen.path(),
                problem,
                extraction.language(),
                extraction.kind().name(),
                content.binary,
                seen.hash(),
                seen.stamp(),
                seen.bytes(),
                content.text.count(),
                chunkIds.length,
                seen.mode().name(),
                now,
                now,
                ++sequence,
                shape,
                content.generated,
                seen.missing());
        database.update(
                "REPLACE INTO contents VALUES (?, ?, ?, ?, ?, ?)",
                id,
                Blobs.ofLongs(content.keys),
                content.packedContracts,
                content.packedFacts,
                content.packedText,
                extraction.comments().toBytes());
        List<Chunk> chunks = IntStream.range(0, chunkIds.length)
                .mapToObj(i -> new Chunk(chunkIds[i], i, extraction.passages().get(i)))
                .toList();
        insertChunks(chunks);
        stored.add(new Stored(sequence, chunks, content.text));
        return chunks;
    }

    /** Records a file that was skipped or failed, and drops what was known of its content. */
    public void putUnread(FileFingerprint seen, FileState state, String reason) {
        int id = idFor(seen.path());
        dropContent(id);
        database.update(
                "REPLACE INTO files VALUES (?, ?, ?, ?, '', 'DOCS', 0, ?, ?, ?, 0, 0, ?, 2, ?, ?, ?, 0, 0, 0)",
                id,
                seen.path(),
                state.ordinal(),
                reason,
                seen.hash(),
                seen.stamp(),
                seen.bytes(),
                seen.mode().name(),
                now,
                now,
                ++sequence);
    }

    /** Leaves a tombstone. */
    public void delete(int fileId) {
        dropContent(fileId);
        markDeleted(fileId);
    }

    /** Leaves a tombstone of every file, and deletes all notes but the named ones. */
    public void deleteAll(Set<String> keptNotes) {
        database.script("DELETE FROM contents; DELETE FROM chunks; DELETE FROM providers; DELETE FROM edges");
        dependencies.dropAll();
        database.script("DELETE FROM endpoints; DELETE FROM text_readers");
        database.update("DELETE FROM notes WHERE name NOT IN (SELECT value FROM json_each(?))", Json.write(keptNotes));
        database.list("SELECT id FROM files WHERE state <> 3", row -> row.getInt(1))
                .forEach(this::markDeleted);
        graphVersion++;
    }

    /**
     * Gives a tombstone's id to another path, under which the caller then stores the content.
     *
     * @return false if the file is no tombstone any more
     */
    public boolean rename(int fileId, String path) {
        Optional<String> vacated =
                database.first("SELECT path FROM files WHERE id = ? AND state = 3", row -> row.getString(1), fileId);
        if (vacated.isEmpty()) {
            return false;
        }
        database.update("UPDATE files SET path = '' WHERE id = ?", fileId);
        // The path's former file takes the vacated one, so that a projection that is behind still learns of its end.
        database.first("SELECT id FROM files WHERE path = ?", row -> row.getInt(1), path)
                .ifPresent(displaced -> {
                    delete(displaced);
                    database.update("UPDATE files SET path = ? WHERE id = ?", vacated.get(), displaced);
                });
        database.update("UPDATE files SET path = ? WHERE id = ?", path, fileId);
        return true;
    }

    /** Records that a file's content is as it was, unless someone has stored other content meanwhile. */
    public void confirm(int fileId, FileFingerprint seen) {
        database.update(
                "UPDATE files SET stamp = ?, bytes = ?, verified_at = ? WHERE id = ? AND hash = ? AND state <> 3",
                seen.stamp(),
                seen.bytes(),
                now,
                fileId,
                seen.hash());
    }

    public void setMode(int fileId, Mode mode) {
        database.update("UPDATE files SET mode = ?, sequence = ? WHERE id = ?", mode.name(), ++sequence, fileId);
    }

    /** Replaces a file's edges, which were drawn from the files that provide the given keys. */
    public void setEdges(int fileId, List<Edge> edges, long[] keys, LinkState state) {
        dropEdges(fileId);
        Schema.insertEdges(database, edges, 0);
        dependencies.set(fileId, keys);
        setLinkState(fileId, state);
    }

    /** Replaces a file's endpoints, and the files whose whole text its linkers read. Call it with {@link #setEdges}. */
    public void setEndpoints(int fileId, List<Endpoint> found, Set<Integer> textsRead) {
        endpoints.set(fileId, found);
        database.update("DELETE FROM text_readers WHERE reader = ?", fileId);
        textsRead.forEach(read -> database.update("INSERT INTO text_readers VALUES (?, ?)", read, fileId));
    }

    /** Replaces the edges that come from endpoints, if any has changed and no file waits to be linked. */
    public void matchEndpoints(Function<Endpoints, List<Edge>> matcher) {
        if (endpoints.match(matcher)) {
            graphVersion++;
        }
    }

    public void setLinkState(int fileId, LinkState state) {
        database.update("UPDATE files SET link_state = ? WHERE id = ?", state.ordinal(), fileId);
    }

    public void linkAllAgain() {
        database.update("UPDATE files SET link_state = 0 WHERE state = 0");
    }

    /** Keeps of each tombstone only the id, from which projections learn of the file's end. */
    public void forgetDeletedNames() {
        database.update("UPDATE files SET path = '/' || id, hash = '' WHERE state = 3");
    }

    /** Removes the tombstones that are older than a time. */
    public void purge(long beforeMillis) {
        purged = Math.max(
                purged,
                database.number("SELECT max(sequence) FROM files WHERE state = 3 AND verified_at < ?", beforeMillis));
        database.update("DELETE FROM files WHERE state = 3 AND verified_at < ?", beforeMillis);
    }

    /** Keeps a small named text. A name of the form KIND/ID says that it is about the file of that id. */
    public void note(String name, String value) {
        database.update("REPLACE INTO notes VALUES (?, ?)", name, value);
    }

    public void deleteNotes(String prefix) {
        database.update("DELETE FROM notes WHERE substr(name, 1, length(?1)) = ?1", prefix);
    }

    /** Keeps a note on a file under KIND/ID. It counts as a change of the file, so that projections follow it. */
    public void annotate(int fileId, String kind, String value) {
        note(kind + "/" + fileId, value);
        database.update("UPDATE files SET sequence = ? WHERE id = ?", ++sequence, fileId);
    }

    /** Makes the next scan read the files at or under a path again, whatever their stamps and hashes say. */
    public void distrust(String path) {
        database.update("UPDATE files SET stamp = 0, hash = '' WHERE state <> 3 AND " + Schema.within(path), path);
    }

    /** Whether no file has changed since the catalog stood at a position. */
    public boolean isAt(Position position) {
        return position.sequence() == sequence;
    }

    /** Only once it has committed: a sequence number that was rolled back is used again. */
    void fill(CatalogCache cache) {
        stored.forEach(file -> cache.put(file.sequence(), file.chunks(), file.text()));
    }

    Counters counters() {
        return new Counters(identity, sequence, graphVersion, purged, commit);
    }

    void finish() {
        dependencies.finish(changedKeys).forEach(id -> setLinkState(id, LinkState.PENDING));
        endpoints.ensureMatching();
        counters().write(database);
    }

    private int idFor(String path) {
        int known = (int) database.number("SELECT id FROM files WHERE path = ?", path);
        for (int attempt = 0; known == 0; attempt++) {
            int drawn = (int) (Hashes.key(identity + "/" + attempt + "/" + path) >>> 33);
            known = database.number("SELECT count(*) FROM files WHERE id = ?", drawn) == 0 ? drawn : 0;
        }
        return known;
    }

    private void insertChunks(List<Chunk> chunks) {
        List<@Nullable Object[]> rows = new ArrayList<>(chunks.size());
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            TimeRange time = passage.time();
            rows.add(new @Nullable Object[] {
                chunk.id(),
                chunk.ordinal(),
                passage.symbol(),
                passage.kind(),
                passage.startLine(),
                passage.endLine(),
                passage.extentEndLine(),
                passage.nameLine(),
                passage.parent(),
                passage.continuation() ? 1 : 0,
                passage.overload(),
                passage.heading(),
                passage.page(),
                passage.contract() == null ? null : passage.name(),
                time == null ? null : time.startS(),
                time == null ? null : time.endS(),
                passage.layout().equals(Layout.NONE) ? null : Json.write(passage.layout())
            });
        }
        database.batch("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    }

    private void markDeleted(int fileId) {
        database.update(
                "UPDATE files SET state = 3, reason = NULL, chunks = 0, stamp = 0, shape = 0, link_state = 2, verified_at = ?, sequence = ? WHERE id = ?",
                now,
                ++sequence,
                fileId);
    }

    private void dropContent(int fileId) {
        withdrawKeys(fileId);
        dropChunks(fileId);
        database.update("DELETE FROM contents WHERE file = ?", fileId);
        setEndpoints(fileId, List.of(), Set.of());
        endpoints.fileDropped();
    }

    /** A file's own edges go with its chunks, since their lines are the old text's. */
    private void dropChunks(int fileId) {
        database.update("DELETE FROM chunks WHERE id BETWEEN ? AND ?", ChunkIds.first(fileId), ChunkIds.last(fileId));
        dependencies.drop(fileId);
        database.update(
                "UPDATE files SET link_state = 0 WHERE id IN (SELECT reader FROM text_readers WHERE file = ?)", fileId);
        dropEdges(fileId);
    }

    private void dropEdges(int fileId) {
        database.update(
                "DELETE FROM edges WHERE from_id BETWEEN ? AND ?", ChunkIds.first(fileId), ChunkIds.last(fileId));
        graphVersion++;
    }

    private void withdrawKeys(int fileId) {
        database.first("SELECT keys FROM contents WHERE file = ?", row -> Blobs.toLongs(row.getBytes(1)), fileId)
                .ifPresent(keys -> changeProviders("DELETE FROM providers WHERE key = ? AND file = ?", keys, fileId));
    }

    private void changeProviders(String sql, long[] keys, int fileId) {
        List<@Nullable Object[]> rows = new ArrayList<>(keys.length);
        for (long key : keys) {
            changedKeys.add(key);
            rows.add(new Object[] {key, fileId});
        }
        database.batch(sql, rows);
    }
}
