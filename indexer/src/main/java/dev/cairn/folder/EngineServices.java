package dev.cairn.folder;

import dev.cairn.core.Threads;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.EngineSettings;
import dev.cairn.core.config.IndexingSettings;
import dev.cairn.core.config.Limits;
import dev.cairn.core.natives.Sqlite;
import dev.cairn.format.registry.Formats;
import dev.cairn.media.VideoLibraries;
import dev.cairn.media.jobs.TransportStreams;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.embed.Embedders;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.projection.entities.ModelJobs;
import dev.cairn.projection.graph.FolderJoins;
import dev.cairn.projection.vectors.VectorCache;
import dev.cairn.source.disk.Watcher;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** What all folders of one engine share. */
public record EngineServices(
        DataDirectory data,
        ConfigFile config,
        Limits limits,
        EngineSettings engine,
        IndexingSettings indexing,
        Components components,
        Formats formats,
        Workers workers,
        ExecutorService threads,
        WriteGate gate,
        Watcher.Registrar registrar,
        Embedders embedders,
        VectorCache vectorCache,
        VideoLibraries videos,
        FolderJoins joins,
        Prompts prompts)
        implements AutoCloseable {

    /** Reads config.json, and throws if anything in it is wrong. */
    public static EngineServices open(
            DataDirectory data, Components components, WriteGate gate, Watcher.Registrar registrar) {
        ConfigFile config = ConfigFile.of(data);
        EngineSettings engine = EngineSettings.of(config);
        Limits limits = Limits.of(config);
        Chat.check(config);
        ModelJobs.check(config);
        Sqlite.prepare(data);
        VideoLibraries videos = new VideoLibraries(data, config, gate);
        return new EngineServices(
                data,
                config,
                limits,
                engine,
                IndexingSettings.of(config),
                components,
                new Formats(
                        data,
                        config,
                        limits,
                        path -> videos.isMedia(path) && !TransportStreams.sharesExtensionWithCode(path)),
                new Workers(engine.threads()),
                Executors.newCachedThreadPool(Threads.named("index")),
                gate,
                registrar,
                new Embedders(data, config),
                new VectorCache(data, gate),
                videos,
                new FolderJoins(data),
                new Prompts(data));
    }

    @Override
    public void close() {
        threads.shutdown();
        workers.close();
        videos.close();
        joins.close();
        embedders.close();
        vectorCache.close();
    }
}
