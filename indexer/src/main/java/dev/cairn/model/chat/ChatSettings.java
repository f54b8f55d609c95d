package dev.cairn.model.chat;

import static dev.cairn.core.config.ConfigFile.require;
import static dev.cairn.model.provider.Endpoint.variable;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.provider.Endpoint;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The "llm" section of config.json. Blank text means that it is not set.
 *
 * @param contextTokens how much the model reads, its reply included
 * @param answerTokens the longest reply
 * @param timeoutSeconds how long a question waits for the model
 * @param backgroundTimeoutSeconds how long one request of a background job waits
 */
record ChatSettings(
        String provider,
        String url,
        String model,
        String apiKey,
        int contextTokens,
        int answerTokens,
        int timeoutSeconds,
        int backgroundTimeoutSeconds) {
    private static final String VARIABLES = "CAIRN_LLM";
    private static final ChatSettings DEFAULTS = new ChatSettings("", "", "", "", 8_192, 1_024, 40, 300);

    ChatSettings {
        provider = provider.strip().toLowerCase(Locale.ROOT);
        require(List.of("", Endpoint.OLLAMA, Endpoint.OPENAI).contains(provider), "provider", "one of ollama, openai");
        require(contextTokens >= 1_024, "contextTokens", "at least 1024");
        require(answerTokens >= 16, "answerTokens", "at least 16");
        require(timeoutSeconds >= 1 && timeoutSeconds <= 45, "timeoutSeconds", "from 1 to 45");
        require(backgroundTimeoutSeconds >= 1, "backgroundTimeoutSeconds", "at least 1");
    }

    static ChatSettings of(ConfigFile config) {
        return config.section("llm", DEFAULTS);
    }

    /** The variables win over the file, and the file's key goes only to the file's server. */
    Optional<Endpoint> endpoint(Map<String, String> variables) {
        String chosen = variable(variables, "CAIRN_LLM_PROVIDER", provider).toLowerCase(Locale.ROOT);
        ChatSettings base = provider.isEmpty() || chosen.equals(provider) ? this : DEFAULTS;
        String server = variable(variables, "CAIRN_LLM_URL", base.url);
        String name = variable(variables, "CAIRN_LLM_MODEL", base.model);
        if (!chosen.isEmpty()) {
            return Optional.of(Endpoint.of(
                    VARIABLES,
                    chosen,
                    server,
                    name,
                    variable(variables, "CAIRN_LLM_API_KEY", server.equals(base.url) ? base.apiKey : "")));
        }
        if (!server.isBlank() || !name.isBlank()) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "A chat model or URL is set, but no provider. Set CAIRN_LLM_PROVIDER to ollama or openai.");
        }
        return Optional.empty();
    }

    /** Never more than half of the context. */
    int replyTokens() {
        return Math.min(answerTokens, contextTokens / 2);
    }

    @Override
    public String toString() {
        return provider + " " + model;
    }
}
