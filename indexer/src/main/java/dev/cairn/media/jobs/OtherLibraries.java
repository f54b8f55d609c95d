package dev.cairn.media.jobs;

import dev.cairn.api.CairnException;
import dev.cairn.core.WriteGate;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.segments.Segmenter;
import dev.cairn.media.store.Analysis;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.VideoStore;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Spares a file that another folder's library has analysed, as when a drive comes back under another name. The
 * analysis is copied, and the other library keeps its own.
 */
final class OtherLibraries {
    private static final Logger LOG = LoggerFactory.getLogger(OtherLibraries.class);

    private final Path stores;
    private final VideoStore store;
    private final VideoSettings settings;

    OtherLibraries(Path stores, VideoStore store, VideoSettings settings) {
        this.stores = stores;
        this.store = store;
        this.settings = settings;
    }

    /** The one that has come furthest. */
    Optional<Analysis> find(Asset asset, String fingerprint) {
        // A file that has changed here may be one whose whole hash has just disproved the match.
        if (asset.info() != null || asset.revision() > 0) {
            return Optional.empty();
        }
        File[] folders = stores.resolve("..").toFile().listFiles();
        return Stream.of(Objects.requireNonNullElse(folders, new File[0]))
                .filter(folder -> !folder.getName().equals(String.valueOf(stores.getFileName())))
                .map(folder -> folder.toPath().resolve(store.fileName()))
                .filter(Files::exists)
                .flatMap(file -> read(file, fingerprint).stream())
                .max(Comparator.comparingLong(Analysis::jobsDone));
    }

    private static Optional<Analysis> read(Path file, String fingerprint) {
        AtomicReference<Optional<Analysis>> found = new AtomicReference<>(Optional.empty());
        try (VideoStore other = new VideoStore(file, WriteGate.OPEN)) {
            // One transaction, since that library may be at work: its checkpoints must match its evidence.
            other.write(() -> found.set(other.assets().analysisOf(fingerprint)));
        } catch (CairnException e) {
            LOG.debug("Cannot look for an analysis in {}", file, e);
        }
        return Objects.requireNonNull(found.get());
    }

    /** Call it within a write, and plan the file's jobs afterwards: only those whose version differs here run again. */
    void adopt(Analysis analysis, Asset asset) {
        long id = asset.id();
        store.assets().adopt(id, analysis);
        store.jobs().resume(id);
        store.observations().rewrite(id, JobResults::mask);
        if (!analysis.asset().sidecars().equals(asset.sidecars())) {
            // A rule of this folder may exclude one of those subtitle files.
            store.observations().clear(id, Stage.SUBTITLES);
            store.jobs().remove(id, Stage.SUBTITLES);
        }
        if (!analysis.asset().stamp().equals(asset.stamp())) {
            // Probably only copied; the whole file's hash will tell.
            store.jobs().repeat(id, Stage.IDENTITY);
        }
        new Segmenter(store, settings.gapSeconds()).prepare(id).run();
    }
}
