package dev.cairn.media;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.media.jobs.MachineSensors;
import dev.cairn.media.jobs.ManifestModels;
import dev.cairn.media.jobs.MediaServices;
import dev.cairn.media.jobs.StoredTexts;
import dev.cairn.media.jobs.WorkerLock;
import dev.cairn.media.plan.MediaAnalyser;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.FrameCache;
import dev.cairn.media.store.VideoStore;
import dev.cairn.media.worker.WorkerClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** What all folders' video libraries share: the settings, the workers and the frame cache. */
public final class VideoLibraries implements AutoCloseable {

    private final ConfigFile config;
    private final WriteGate gate;
    private final MediaServices services;
    private final MediaAnalyser queries;

    /** Checks the settings. Starts and loads nothing. */
    public VideoLibraries(DataDirectory data, ConfigFile config, WriteGate gate) {
        this(config, gate, services(data, config), WorkerClient.forQueries(data, VideoSettings.of(config)));
    }

    VideoLibraries(ConfigFile config, WriteGate gate, MediaServices services, MediaAnalyser queries) {
        this.config = config;
        this.gate = gate;
        this.services = services;
        this.queries = queries;
    }

    private static MediaServices services(DataDirectory data, ConfigFile config) {
        VideoSettings settings = VideoSettings.of(config);
        String languages = DocumentSettings.of(config).ocrLanguages();
        MachineSensors sensors = new MachineSensors(data);
        return new MediaServices(
                settings,
                languages,
                WorkerClient.forAnalysis(data, settings, languages),
                new ManifestModels(data, settings),
                new WorkerLock(),
                () -> sensors.get().pressure(settings),
                new FrameCache(data, (long) settings.cacheMegabytes() << 20),
                Clock.systemUTC());
    }

    /** Whether a path, relative to its folder, is one for the video library. */
    public boolean isMedia(String path) {
        VideoSettings settings = services.settings();
        return settings.extensions().contains(RelativePaths.extension(path))
                && (settings.recursive() || path.indexOf('/') < 0)
                // macOS keeps a file's attributes in such a namesake on drives that cannot hold them.
                && !RelativePaths.name(path).startsWith("._");
    }

    /** {@code stores} is the folder in which this root's stores lie. */
    public VideoLibrary open(Path root, Path stores) {
        return new VideoLibrary(root, stores, this);
    }

    /** Whether a library that is not open has any results of analysis. */
    public boolean hasEvidence(Path stores) {
        Path file = stores.resolve(VideoLibrary.DATABASE);
        if (!Files.exists(file)) {
            return false;
        }
        try (VideoStore store = new VideoStore(file, gate)) {
            return store.observations().any();
        }
    }

    /** See {@link VideoStore#textVectorsOfVersion1}. */
    public static Map<String, Map<Long, float[]>> textVectorsOfVersion1(Path stores) {
        Path file = stores.resolve(VideoLibrary.DATABASE);
        return Files.exists(file) ? VideoStore.textVectorsOfVersion1(file) : Map.of();
    }

    /** Masks again what a library that is not open has stored. */
    public void remask(Path stores) {
        Path file = stores.resolve(VideoLibrary.DATABASE);
        if (Files.exists(file)) {
            try (VideoStore store = new VideoStore(file, gate)) {
                StoredTexts.renew(store, services.settings());
            }
        }
    }

    /** Deletes the cached frames of a library whose stores are being deleted. */
    public void forget(Path stores) {
        services.frames().forget(stores);
    }

    ConfigFile config() {
        return config;
    }

    WriteGate gate() {
        return gate;
    }

    MediaServices services() {
        return services;
    }

    MediaAnalyser queries() {
        return queries;
    }

    @Override
    public void close() {
        services.analyser().close();
        queries.close();
    }
}
