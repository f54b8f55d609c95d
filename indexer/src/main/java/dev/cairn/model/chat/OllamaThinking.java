package dev.cairn.model.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.model.provider.Endpoint;
import dev.langchain4j.http.client.HttpMethod;
import dev.langchain4j.http.client.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps an Ollama model's reasoning as short as it can be. Some ignore {@code think: false}, and take a level. */
final class OllamaThinking {
    private static final Pattern TAKES_A_LEVEL = Pattern.compile("(?i)gpt-?oss");

    private OllamaThinking() {}

    /** Newer servers list the values that a model takes. Older ones tell only its family. */
    static Dialect ask(Endpoint endpoint, Map<String, String> variables) {
        HttpRequest show = HttpRequest.builder()
                .method(HttpMethod.POST)
                .url(endpoint.url() + "/api/show")
                .addHeader("Content-Type", "application/json")
                .addHeaders(endpoint.headers())
                .body(Json.write(Map.of("model", endpoint.model())))
                .build();
        JsonNode model =
                Json.read(endpoint.httpClient(variables).build().execute(show).body(), JsonNode.class);
        List<String> values =
                model.at("/thinking/values").valueStream().map(JsonNode::asText).toList();
        if (values.isEmpty()) {
            return byName(model.at("/details/family").asText() + " " + endpoint.model());
        }
        if (values.contains("false")) {
            return Dialect.COMMON;
        }
        return Stream.concat(Stream.of("none", "minimal", Dialect.LOW).filter(values::contains), values.stream())
                .filter(value -> !value.equals("true"))
                .findFirst()
                .map(Dialect.COMMON::thinkingAt)
                .orElse(Dialect.COMMON.with(Dialect.Need.ROOM_TO_REASON));
    }

    static Dialect byName(String name) {
        return TAKES_A_LEVEL.matcher(name).find() ? Dialect.COMMON.thinkingAt(Dialect.LOW) : Dialect.COMMON;
    }
}
