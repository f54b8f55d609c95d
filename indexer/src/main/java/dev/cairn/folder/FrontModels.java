package dev.cairn.folder;

import dev.cairn.model.chat.Chat;
import dev.cairn.model.embed.Embedder;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The models that one front chose, by its variables over config.json. Closing lets go of their keys. */
public record FrontModels(Embedder embedder, Optional<Chat> chat, Map<String, String> variables)
        implements AutoCloseable {
    /** Throws if a variable is wrong. Loads and contacts nothing. */
    public static FrontModels of(EngineServices services, Map<String, String> variables) {
        Optional<Chat> chat = Chat.of(services.config(), variables);
        return new FrontModels(services.embedders().acquire(variables), chat, variables);
    }

    /** By the job that each does. */
    public Map<String, String> names() {
        Map<String, String> names = new TreeMap<>(Map.of("embedding", embedder.modelId()));
        chat.ifPresent(model -> names.put("chat", model.endpoint().model()));
        return names;
    }

    @Override
    public void close() {
        embedder.close();
    }

    /** The variables hold keys. */
    @Override
    public String toString() {
        return names().toString();
    }
}
