package dev.cairn.query.search;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** What ranking knows of each indexed file without reading it, at one position of the catalog. Thread-safe. */
public final class FileTable {
    public static final FileTable EMPTY = new FileTable(Position.NOWHERE, Map.of());

    private static final int MAX_USES = 300;
    private static final int MAX_CHUNK_USES = 100;

    /** So many files whose names differ only in their digits were not written by hand. */
    private static final int SERIES = 100;

    final Map<Integer, FileTraits> byId;
    private final Position position;
    private final Set<Integer> inSeries = new HashSet<>();
    private final Map<String, Integer> namesHolding = new HashMap<>();

    private volatile Uses uses = new Uses(-1, Map.of(), Map.of());

    private record Uses(long graphVersion, Map<Integer, Integer> byFile, Map<Long, Integer> byChunk) {}

    private FileTable(Position position, Map<Integer, FileTraits> byId) {
        this.position = position;
        this.byId = byId;
        Map<String, Long> series =
                byId.values().stream().collect(Collectors.groupingBy(FileTraits::series, Collectors.counting()));
        for (FileTraits traits : byId.values()) {
            if (!traits.file().kind().isProse() && series.getOrDefault(traits.series(), 0L) >= SERIES) {
                inSeries.add(traits.file().id());
            }
            traits.nameTerms().forEach(term -> namesHolding.merge(term, 1, Integer::sum));
        }
    }

    /** This table, brought to a snapshot's position. */
    public FileTable at(CatalogReader catalog) {
        if (catalog.position().equals(position)) {
            return this;
        }
        CatalogReader.Changes changes = catalog.changesSince(position);
        Map<Integer, FileTraits> next = new HashMap<>(changes.fromScratch() ? Map.of() : byId);
        for (StoredFile file : changes.files()) {
            if (file.isIndexed()) {
                next.put(file.id(), FileTraits.of(file));
            } else {
                next.remove(file.id());
            }
        }
        return new FileTable(catalog.position(), next);
    }

    boolean isGenerated(FileTraits traits) {
        return traits.generated() || inSeries.contains(traits.file().id());
    }

    /** 1 for a term that one file's name has, and less the more have it. */
    double rarityInNames(String term) {
        return Math.log1p((double) byId.size() / namesHolding.getOrDefault(term, 1)) / Math.log1p(byId.size());
    }

    /** The references that reach a file from others, from 0 to 1 on a logarithmic scale. */
    double useShareOfFile(int fileId, CatalogReader catalog) {
        int count = usesAt(catalog)
                .byFile()
                .computeIfAbsent(fileId, id -> catalog.countEdgesInto(ChunkIds.first(id), ChunkIds.last(id), MAX_USES));
        return Signal.logShare(count, MAX_USES);
    }

    double useShareOfChunk(long chunkId, CatalogReader catalog) {
        Map<Long, Integer> counts = usesAt(catalog).byChunk();
        int count = counts.computeIfAbsent(chunkId, id -> catalog.countEdgesInto(id, id, MAX_CHUNK_USES));
        return Signal.logShare(count, MAX_CHUNK_USES);
    }

    private Uses usesAt(CatalogReader catalog) {
        Uses known = uses;
        if (known.graphVersion() != catalog.graphVersion()) {
            known = new Uses(catalog.graphVersion(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
            uses = known;
        }
        return known;
    }
}
