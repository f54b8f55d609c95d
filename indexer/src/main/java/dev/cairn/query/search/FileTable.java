package dev.cairn.query.search;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What ranking knows of each indexed file without reading it, at one position of the catalog. Thread-safe. */
public final class FileTable {
    public static final FileTable EMPTY = new FileTable(Position.NOWHERE, Map.of());

    private static final int MAX_USES = 300;
    private static final int MAX_CHUNK_USES = 100;
    private static final int MAX_DEPENDENCIES = 40;

    /** So many files whose names differ only in their digits were not written by hand. */
    private static final int SERIES = 100;

    private static final double CROWDED = 0.6;

    final Map<Integer, FileTraits> byId;
    private final List<StoredFile> messageFiles = new ArrayList<>();
    private final List<FileTraits> withoutExtension = new ArrayList<>();
    private final Supplier<Optional<Set<Integer>>> uncrowded;
    private final Position position;
    private final Supplier<Paths> paths;
    private final Set<Integer> inSeries = new HashSet<>();
    private final Map<String, Integer> namesHolding = new HashMap<>();

    private volatile Uses uses = new Uses(-1, Map.of(), Map.of(), Map.of());

    private record Uses(
            long graphVersion,
            Map<Integer, Integer> byFile,
            Map<Integer, Integer> fromFile,
            Map<Long, Integer> byChunk) {}

    /** Only reports need it. */
    private record Paths(ListMultimap<String, FileTraits> byStem, Multiset<String> terms) {
        static Paths of(Collection<FileTraits> files) {
            Multiset<String> terms = HashMultiset.create();
            files.forEach(traits ->
                    terms.addAll(Sets.union(Set.copyOf(traits.folderTerms()), Set.copyOf(traits.nameTerms()))));
            return new Paths(Multimaps.index(files, traits -> RelativePaths.stem(traits.lowerName())), terms);
        }
    }

    private FileTable(Position position, Map<Integer, FileTraits> byId) {
        this.position = position;
        this.byId = byId;
        this.paths = Suppliers.memoize(() -> Paths.of(byId.values()));
        this.uncrowded = Suppliers.memoize(() -> uncrowded(byId.values()));
        Map<String, Long> series =
                byId.values().stream().collect(Collectors.groupingBy(FileTraits::series, Collectors.counting()));
        for (FileTraits traits : byId.values()) {
            if (!traits.file().kind().isProse() && series.getOrDefault(traits.series(), 0L) >= SERIES) {
                inSeries.add(traits.file().id());
            }
            traits.nameTerms().forEach(term -> namesHolding.merge(term, 1, Integer::sum));
            if (traits.messages()) {
                messageFiles.add(traits.file());
            }
            if (!traits.lowerName().contains(".")) {
                withoutExtension.add(traits);
            }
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

    /** A table of some files that never change, which follows no catalog. {@code files} gives those that this one lacks. */
    public FileTable of(Set<Integer> fileIds, IntFunction<Optional<StoredFile>> files) {
        if (fileIds.equals(byId.keySet())) {
            return this;
        }
        Map<Integer, FileTraits> next = new HashMap<>();
        for (int id : fileIds) {
            Optional.ofNullable(byId.get(id))
                    .or(() -> files.apply(id).map(FileTraits::of))
                    .ifPresent(traits -> next.put(id, traits));
        }
        return new FileTable(Position.NOWHERE, next);
    }

    /** Those that hold what a program says to its users. */
    List<StoredFile> messageFiles() {
        return messageFiles;
    }

    Stream<FileTraits> speltOutBy(SearchQuery query) {
        return (query.hasDot() ? byId.values() : withoutExtension)
                .stream().filter(traits -> query.spellsOut(traits.lowerName()));
    }

    /** Which of some of its files a search of the vectors covers; null for all of the folder. */
    @Nullable
    Set<Integer> searchedByMeaning(Map<Integer, FileTraits> allowed) {
        return allowed.size() == byId.size()
                ? uncrowded.get().orElse(null)
                : uncrowded(allowed.values()).orElse(allowed.keySet());
    }

    /** The others, if so much is generated or translated that it would take all of the nearest places. */
    private static Optional<Set<Integer>> uncrowded(Collection<FileTraits> files) {
        long all = 0;
        long kept = 0;
        Set<Integer> ids = new HashSet<>();
        for (FileTraits traits : files) {
            all += traits.file().chunks();
            if (!traits.generated() && !(traits.messages() && traits.sideline())) {
                kept += traits.file().chunks();
                ids.add(traits.file().id());
            }
        }
        return kept > 0 && kept < CROWDED * all ? Optional.of(ids) : Optional.empty();
    }

    boolean isGenerated(FileTraits traits) {
        return traits.generated() || inSeries.contains(traits.file().id());
    }

    /** 1 for a term that one file's name has, and less the more have it. */
    double rarityInNames(String term) {
        return Math.log1p((double) byId.size() / namesHolding.getOrDefault(term, 1)) / Math.log1p(byId.size());
    }

    /** The same of whole paths; 0 for a term that all have. */
    double rarityInPaths(String term) {
        return Math.log((double) byId.size() / Math.max(1, paths.get().terms().count(term))) / Math.log1p(byId.size());
    }

    /** The files of this name before the extension, in any letter case. */
    List<FileTraits> withStem(String stem) {
        return paths.get().byStem().get(stem.toLowerCase(Locale.ROOT));
    }

    /** The references that reach a file from others, from 0 to 1 on a logarithmic scale. */
    double useShareOfFile(int fileId, CatalogReader catalog) {
        int count = usesAt(catalog)
                .byFile()
                .computeIfAbsent(fileId, id -> catalog.countEdgesInto(ChunkIds.first(id), ChunkIds.last(id), MAX_USES));
        return Signal.logShare(count, MAX_USES);
    }

    /** The same of the other files that a file refers to. */
    double dependencyShareOfFile(int fileId, CatalogReader catalog) {
        int count = usesAt(catalog)
                .fromFile()
                .computeIfAbsent(fileId, id -> catalog.countFilesReachedFrom(id, MAX_DEPENDENCIES));
        return Signal.logShare(count, MAX_DEPENDENCIES);
    }

    double useShareOfChunk(long chunkId, CatalogReader catalog) {
        return Signal.logShare(usesOfChunk(chunkId, catalog), MAX_CHUNK_USES);
    }

    /** Counted up to a hundred. */
    int usesOfChunk(long chunkId, CatalogReader catalog) {
        return usesAt(catalog).byChunk().computeIfAbsent(chunkId, id -> catalog.countEdgesInto(id, id, MAX_CHUNK_USES));
    }

    private Uses usesAt(CatalogReader catalog) {
        Uses known = uses;
        if (known.graphVersion() != catalog.graphVersion()) {
            known = new Uses(
                    catalog.graphVersion(),
                    new ConcurrentHashMap<>(),
                    new ConcurrentHashMap<>(),
                    new ConcurrentHashMap<>());
            uses = known;
        }
        return known;
    }
}
