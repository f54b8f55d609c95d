package dev.cairn.index;

import dev.cairn.chat.Chat;
import dev.cairn.config.ConfigFile;
import dev.cairn.config.DataDirectory;
import dev.cairn.config.EngineSettings;
import dev.cairn.config.IndexingSettings;
import dev.cairn.config.Limits;
import dev.cairn.core.Threads;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.embed.Embedders;
import dev.cairn.entities.ModelJobs;
import dev.cairn.natives.Sqlite;
import dev.cairn.prompts.Prompts;
import dev.cairn.scan.Watcher;
import dev.cairn.vectors.VectorCache;
import dev.cairn.video.VideoLibraries;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** What all folders of one engine share. */
public record Workshop(
        DataDirectory data,
        ConfigFile config,
        Limits limits,
        EngineSettings engine,
        IndexingSettings indexing,
        Formats formats,
        Workers workers,
        ExecutorService threads,
        WriteGate gate,
        Watcher.Registrar registrar,
        Embedders embedders,
        VectorCache vectorCache,
        VideoLibraries videos,
        Prompts prompts)
        implements AutoCloseable {

    /** Reads config.json, and throws if anything in it is wrong. */
    public static Workshop open(DataDirectory data, WriteGate gate, Watcher.Registrar registrar) {
        ConfigFile config = ConfigFile.of(data);
        EngineSettings engine = EngineSettings.of(config);
        Limits limits = Limits.of(config);
        Chat.check(config);
        ModelJobs.check(config);
        Sqlite.prepare(data);
        return new Workshop(
                data,
                config,
                limits,
                engine,
                IndexingSettings.of(config),
                new Formats(data, config, limits),
                new Workers(engine.threads()),
                Executors.newCachedThreadPool(Threads.named("index")),
                gate,
                registrar,
                new Embedders(data, config),
                new VectorCache(data, gate),
                new VideoLibraries(data, config, gate),
                new Prompts(data));
    }

    @Override
    public void close() {
        threads.shutdown();
        workers.close();
        videos.close();
        embedders.close();
        vectorCache.close();
    }
}
