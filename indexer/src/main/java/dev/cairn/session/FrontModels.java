package dev.cairn.session;

import dev.cairn.chat.Chat;
import dev.cairn.embed.Embedder;
import dev.cairn.index.Workshop;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The models that one front chose, by its variables over config.json. Closing lets go of their keys. */
public record FrontModels(Embedder embedder, Optional<Chat> chat, Map<String, String> variables)
        implements AutoCloseable {
    /** Throws if a variable is wrong. Loads and contacts nothing. */
    public static FrontModels of(Workshop workshop, Map<String, String> variables) {
        Optional<Chat> chat = Chat.of(workshop.config(), variables);
        return new FrontModels(workshop.embedders().acquire(variables), chat, variables);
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
