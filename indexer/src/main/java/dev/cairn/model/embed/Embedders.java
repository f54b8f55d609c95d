package dev.cairn.model.embed;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** The engine's embedding models, each shared by the fronts that choose it. */
public final class Embedders implements AutoCloseable {
    /** The id of the model that needs no download. */
    public static final String BUILT_IN = "all-minilm-l6-v2";

    /** The id of the one local model that reads other languages than English. */
    public static final String MULTILINGUAL = "multilingual-minilm";

    private final DataDirectory data;
    private final EmbeddingSettings configured;
    private final CosineScales scales;
    private final Map<String, LocalModel> local = new HashMap<>();
    private final Map<String, List<RemoteModel>> remote = new HashMap<>();

    public Embedders(DataDirectory data, ConfigFile config) {
        this.data = data;
        this.configured = config.section("embedding", EmbeddingSettings.DEFAULTS);
        this.scales = new CosineScales(data);
    }

    /** Whether a front's variables take the choice of a model away from config.json. */
    public static boolean isChosenBy(Map<String, String> variables) {
        return !variables.getOrDefault("CAIRN_EMBED_MODEL", "").isBlank();
    }

    /** The id of a local embedding model. Throws if there is none of that name. */
    public static String localId(String name, DataDirectory data) {
        return ModelFiles.choose(name, data, Map.of()).id();
    }

    /** Throws if config.json chooses a server, whose model's name would be lost to {@link #record}. */
    public static void requireLocal(DataDirectory data) {
        String provider = ConfigFile.of(data)
                .section("embedding", EmbeddingSettings.DEFAULTS)
                .provider();
        if (!provider.equals(EmbeddingSettings.LOCAL)) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "%s chooses a model of %s. To replace it, remove its `embedding` section, and run this again.",
                    data.configFile(), provider);
        }
    }

    /** Makes a local model that of config.json, for the next engine. */
    public static void record(String id, DataDirectory data) {
        ConfigFile.of(data).set("embedding", "model", id);
    }

    /** Checks a front's CAIRN_EMBED variables, and loads nothing. */
    public synchronized Embedder acquire(Map<String, String> variables) {
        EmbeddingSettings settings = configured.overriddenBy(variables);
        if (settings.provider().equals(EmbeddingSettings.LOCAL)) {
            ModelFiles files = ModelFiles.choose(settings.model(), data, variables);
            return new LocalEmbedder(local.computeIfAbsent(files.id(), id -> new LocalModel(data)), files, scales);
        }
        RemoteModel wanted = new RemoteModel(settings, variables);
        List<RemoteModel> held = remote.computeIfAbsent(wanted.id(), id -> new CopyOnWriteArrayList<>());
        return new RemoteEmbedder(
                held.stream().filter(wanted::hasSettingsOf).findFirst().orElse(wanted), held, scales);
    }

    @Override
    public synchronized void close() {
        scales.close();
        local.values().forEach(LocalModel::close);
        remote.values().forEach(List::clear);
    }
}
