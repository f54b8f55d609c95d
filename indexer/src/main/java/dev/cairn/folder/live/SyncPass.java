package dev.cairn.folder.live;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.CatalogWriter;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.folder.EngineServices;
import dev.cairn.format.image.PictureType;
import dev.cairn.source.Item;
import dev.cairn.source.Renames;
import dev.cairn.source.disk.AllSources;
import dev.cairn.source.disk.Scanner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings the catalog into line with the sources at some paths. Used once. */
final class SyncPass {
    private static final long BATCH_BYTES = 8 << 20;
    private static final long BATCH_NANOS = Duration.ofSeconds(2).toNanos();
    private static final int FEW_PICTURES = 4;

    /** Hears how a pass goes, on any of its threads. */
    interface Listener {

        default void listed(String within, Scanner scanner) {}

        /** How long it took to walk the whole folder, whether or not that succeeded. */
        default void walkedAll(long nanos) {}

        default void reading(int done, int total) {}

        default void committed(Counts counts) {}
    }

    /** Files, by what happened to them. */
    record Counts(int scanned, int changed, int renamed, int deleted) {
        static final Counts NONE = new Counts(0, 0, 0, 0);

        int touched() {
            return changed + renamed + Math.max(0, deleted);
        }

        Counts plus(Counts other) {
            return new Counts(
                    scanned + other.scanned, changed + other.changed, renamed + other.renamed, deleted + other.deleted);
        }
    }

    private final AllSources sources;
    private final Catalog catalog;
    private final EngineServices services;
    private final FolderPolicy policy;
    private final SourceReader reader;
    private final Listener listener;
    private final Cancellation cancellation;

    private final Map<String, StoredFile> known = new HashMap<>();
    private final List<Reading> batch = new ArrayList<>();
    private final List<StoredFile> gone = new ArrayList<>();
    private final List<StoredFile> inOtherMode = new ArrayList<>();
    private final Renames<StoredFile> renames = new Renames<>();

    private final Object commits = new Object();
    private long batchBytes;
    private long batchBegan = System.nanoTime();

    SyncPass(
            AllSources sources,
            Catalog catalog,
            EngineServices services,
            FolderPolicy policy,
            Listener listener,
            Cancellation cancellation) {
        this.catalog = catalog;
        this.services = services;
        this.policy = policy;
        this.sources = sources;
        this.reader = new SourceReader(services);
        this.listener = listener;
        this.cancellation = cancellation;
    }

    /** Leaves all but a few pictures to {@link PicturesJob}. */
    void run(Set<String> paths, boolean retryFailures) {
        List<Item> toRead = compare(walk(paths), file -> retryFailures && mayBeReadNow(file));
        boolean many = toRead.stream()
                        .filter(item -> PictureType.isPicture(item.path()))
                        .count()
                > FEW_PICTURES;
        readAll(toRead, item -> many && PictureType.isPicture(item.path()) ? postpone(item) : read(item));
    }

    /** For a folder that is gone. Its media becomes missing, and its other files stay as they are for its return. */
    void runMedia() {
        catalog.query(snapshot -> snapshot.filesOf(ContentKind.MEDIA)).forEach(file -> known.put(file.path(), file));
        Map<String, Item> listed = new LinkedHashMap<>();
        sources.list("").forEach(item -> listed.put(item.path(), item));
        readAll(compare(listed, file -> false), this::read);
    }

    /** Reads the pictures that wait. */
    void runPostponed(Set<String> paths) {
        readAll(compare(walk(paths), file -> paths.contains(file.path())), this::read);
    }

    private static boolean mayBeReadNow(StoredFile file) {
        return file.state() == FileState.FAILED || PictureType.lacksLanguageData(file.reason());
    }

    private Reading read(Item item) {
        return reader.read(item, known.get(item.path()), policy, cancellation);
    }

    private Reading postpone(Item item) {
        StoredFile file = known.get(item.path());
        if (file == null || PicturesJob.WAITING.equals(file.reason())) {
            return SourceReader.skip(item, PicturesJob.WAITING);
        }
        // One that was only touched keeps its text. An unread one without a stamp would wait anew after each reading.
        boolean now = file.isIndexed()
                ? !file.hash().isEmpty() && reader.isUnchanged(item, file)
                : file.state() != FileState.DELETED && item.stamp() == 0;
        return now ? read(item) : SourceReader.skip(item, PicturesJob.WAITING);
    }

    private void readAll(List<Item> toRead, Function<Item, Reading> reading) {
        // Documents come last, since a scanned one can take minutes.
        Map<Boolean, List<Item>> bySlowness = toRead.stream()
                .collect(Collectors.partitioningBy(
                        item -> services.formats().of(item.path()).isBinary()));
        AtomicInteger done = new AtomicInteger();
        listener.reading(0, toRead.size());
        for (List<Item> files : bySlowness.values()) {
            services.workers().forEach(files, cancellation, item -> {
                add(reading.apply(item));
                listener.reading(done.incrementAndGet(), toRead.size());
            });
            commit(takeBatch());
        }
    }

    private Map<String, Item> walk(Set<String> paths) {
        long began = System.nanoTime();
        Scanner scanner = sources.disk().scanner();
        Map<String, Item> listed = new LinkedHashMap<>();
        try {
            for (String path : outermost(paths.stream().map(scanner::widen).collect(Collectors.toSet()))) {
                catalog.query(snapshot -> snapshot.filesWithin(path)).forEach(file -> known.put(file.path(), file));
                sources.list(path).forEach(item -> listed.put(item.path(), item));
                listener.listed(path, scanner);
            }
        } finally {
            if (paths.contains("")) {
                listener.walkedAll(System.nanoTime() - began);
            }
        }
        return listed;
    }

    /** Returns the files that must be read to know whether they changed. */
    private List<Item> compare(Map<String, Item> listed, Predicate<StoredFile> readsAgain) {
        List<Item> toRead = new ArrayList<>();
        for (Item item : listed.values()) {
            StoredFile file = known.get(item.path());
            if (file == null
                    || !item.isUnchangedSince(file.stamp())
                    || item.missing() != file.missing()
                    || readsAgain.test(file)) {
                toRead.add(item);
            }
            if (file != null && file.isIndexed() && modeOf(file) != file.mode()) {
                inOtherMode.add(file);
            }
        }
        known.values().stream()
                .filter(file -> file.state() != FileState.DELETED && !listed.containsKey(file.path()))
                .forEach(gone::add);
        // Only a path that has no content yet can be a rename's end.
        if (toRead.stream().map(item -> known.get(item.path())).anyMatch(file -> file == null || !file.isIndexed())) {
            Stream.concat(catalog.query(CatalogReader::tombstones).stream(), gone.stream())
                    .filter(file -> !listed.containsKey(file.path()))
                    .forEach(file -> renames.offer(file.path(), file.hash(), file));
        }
        listener.committed(new Counts(listed.size(), 0, 0, 0));
        return toRead;
    }

    private static List<String> outermost(Set<String> paths) {
        return paths.contains("")
                ? List.of("")
                : paths.stream()
                        .filter(path -> Stream.iterate(
                                        RelativePaths.parent(path), folder -> !folder.isEmpty(), RelativePaths::parent)
                                .noneMatch(paths::contains))
                        .sorted()
                        .toList();
    }

    private Mode modeOf(StoredFile file) {
        return policy.modeOf(file.path(), file.kind(), file.lines());
    }

    private void add(Reading reading) {
        List<Reading> full = List.of();
        synchronized (this) {
            batch.add(reading);
            batchBytes += reading instanceof Reading.Parsed ? reading.seen().bytes() : 0;
            if (batch.size() >= services.engine().batchFiles()
                    || batchBytes > BATCH_BYTES
                    || System.nanoTime() - batchBegan > BATCH_NANOS) {
                full = takeBatch();
            }
        }
        if (!full.isEmpty()) {
            commit(full);
        }
    }

    private synchronized List<Reading> takeBatch() {
        List<Reading> taken = List.copyOf(batch);
        batch.clear();
        batchBytes = 0;
        batchBegan = System.nanoTime();
        return taken;
    }

    /** Deletions go with the first batch, so that what is gone leaves search at once, and a small rename is atomic. */
    private void commit(List<Reading> readings) {
        List<Counts> counts = new ArrayList<>();
        synchronized (commits) {
            if (readings.isEmpty() && gone.isEmpty() && inOtherMode.isEmpty()) {
                return;
            }
            catalog.write(writer -> {
                inOtherMode.forEach(file -> writer.setMode(file.id(), modeOf(file)));
                gone.forEach(file -> writer.delete(file.id()));
                counts.add(new Counts(0, 0, 0, gone.size()));
                readings.forEach(reading -> counts.add(store(reading, writer)));
            });
            gone.clear();
            inOtherMode.clear();
        }
        listener.committed(counts.stream().reduce(Counts.NONE, Counts::plus));
    }

    private Counts store(Reading reading, CatalogWriter writer) {
        FileFingerprint seen = reading.seen();
        StoredFile before = known.get(seen.path());
        if (reading instanceof Reading.Unchanged unchanged) {
            writer.confirm(unchanged.fileId(), seen);
            return Counts.NONE;
        }
        if (reading instanceof Reading.Gone) {
            if (before == null || before.state() == FileState.DELETED) {
                return Counts.NONE;
            }
            writer.delete(before.id());
            return new Counts(0, 0, 0, 1);
        }
        if (reading instanceof Reading.Unread unread) {
            boolean same = before != null
                    && before.state() == unread.state()
                    && unread.reason().equals(before.reason())
                    && before.hash().equals(seen.hash());
            if (before != null && same) {
                writer.confirm(before.id(), seen);
                return Counts.NONE;
            }
            writer.putUnread(seen, unread.state(), unread.reason());
            return new Counts(0, 1, 0, 0);
        }
        Reading.Parsed parsed = (Reading.Parsed) reading;
        StoredFile origin =
                before != null && before.isIndexed() ? null : renames.takeOriginOf(seen.path(), seen.hash());
        boolean wentJustNow = origin != null && origin.state() != FileState.DELETED;
        boolean renamed = origin != null && (wentJustNow || before == null) && writer.rename(origin.id(), seen.path());
        writer.put(seen, parsed.content(), parsed.problem());
        return renamed ? new Counts(0, 0, 1, wentJustNow ? -1 : 0) : new Counts(0, 1, 0, 0);
    }
}
