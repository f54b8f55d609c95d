package dev.cairn.model.embed;

import static dev.cairn.core.config.ConfigFile.require;
import static dev.cairn.model.provider.Endpoint.variable;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.model.provider.Endpoint;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The "embedding" section of config.json. Blank text means the default.
 *
 * @param batchSize the most texts in one request to a server
 * @param queryPrefix what the model expects before a query, such as "search_query: "
 * @param passagePrefix and before a passage
 */
record EmbeddingSettings(
        String provider,
        String url,
        String model,
        String apiKey,
        int batchSize,
        int timeoutSeconds,
        int queryTimeoutMillis,
        String queryPrefix,
        String passagePrefix) {
    static final String LOCAL = "local";
    static final String VARIABLES = "CAIRN_EMBED";
    static final EmbeddingSettings DEFAULTS = new EmbeddingSettings(LOCAL, "", "", "", 32, 120, 3_000, "", "");

    EmbeddingSettings {
        provider = provider.strip().toLowerCase(Locale.ROOT);
        require(isProvider(provider), "provider", "one of local, ollama, openai");
        require(batchSize > 0 && batchSize <= 2048, "batchSize", "from 1 to 2048");
        require(timeoutSeconds > 0, "timeoutSeconds", "at least 1");
        require(queryTimeoutMillis > 0 && queryTimeoutMillis <= 20_000, "queryTimeoutMillis", "from 1 to 20000");
    }

    /** The file's key goes only to the file's server, and its prefixes only to its model. */
    EmbeddingSettings overriddenBy(Map<String, String> variables) {
        String chosen = variable(variables, "CAIRN_EMBED_PROVIDER", provider).toLowerCase(Locale.ROOT);
        if (!isProvider(chosen)) {
            throw invalid("CAIRN_EMBED_PROVIDER must be one of local, ollama, openai.");
        }
        EmbeddingSettings base = chosen.equals(provider) ? this : DEFAULTS;
        String server = variable(variables, "CAIRN_EMBED_URL", base.url);
        String name = variable(variables, "CAIRN_EMBED_MODEL", base.model);
        if (chosen.equals(LOCAL)
                && !server.isBlank()
                && variable(variables, "CAIRN_EMBED_PROVIDER", "").isEmpty()) {
            throw invalid("An embedding URL is set, but no provider. Set CAIRN_EMBED_PROVIDER to ollama or openai.");
        }
        return new EmbeddingSettings(
                chosen,
                server,
                name,
                variable(variables, "CAIRN_EMBED_API_KEY", server.equals(base.url) ? base.apiKey : ""),
                batchSize,
                timeoutSeconds,
                queryTimeoutMillis,
                name.equals(base.model) ? base.queryPrefix : "",
                name.equals(base.model) ? base.passagePrefix : "");
    }

    Endpoint endpoint() {
        return Endpoint.of(VARIABLES, provider, url, model, apiKey);
    }

    @Override
    public String toString() {
        return provider + " " + model;
    }

    private static boolean isProvider(String name) {
        return List.of(LOCAL, Endpoint.OLLAMA, Endpoint.OPENAI).contains(name);
    }

    private static CairnException invalid(String message) {
        return ErrorCode.INVALID_CONFIGURATION.failure(message);
    }
}
