package dev.cairn.model.chat;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One request to a model.
 *
 * @param system the instructions; may be blank
 * @param images JPEGs
 * @param schema a JSON Schema that the reply should follow
 * @param enoughTokens the caller needs no more of the reply than this
 */
public record ChatPrompt(
        String system,
        String user,
        List<byte[]> images,
        @Nullable String schema,
        int enoughTokens) {
    public static ChatPrompt of(String system, String user) {
        return new ChatPrompt(system, user, List.of(), null, Integer.MAX_VALUE);
    }

    public ChatPrompt withImages(List<byte[]> jpegs) {
        return new ChatPrompt(system, user, List.copyOf(jpegs), schema, enoughTokens);
    }

    public ChatPrompt withSchema(@Nullable String json) {
        return new ChatPrompt(system, user, images, json, enoughTokens);
    }

    ChatPrompt withEnoughTokens(int tokens) {
        return new ChatPrompt(system, user, images, schema, tokens);
    }
}
