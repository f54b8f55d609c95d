package dev.cairn.server.viewer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Turns the engine's messages, which are written for an agent, into the page's words. Every message passes here on its
 * way out. The rules in {@code page-wording.txt} match whole phrases and never a bare name, because a message may quote
 * a user's file or symbol that is called {@code limit} or {@code index_status}.
 */
final class PageWording {
    private static final String ARROW = " =>";

    /** The fields of a reply that the engine writes. All others may hold indexed text. */
    private static final Set<String> MESSAGES =
            Set.of("notes", "warnings", "reason", "error", "problem", "excluded_by");

    private record Rule(Pattern phrase, String replacement) {}

    private static final List<Rule> RULES = load();

    private PageWording() {}

    static String of(String message) {
        String worded = message;
        for (Rule rule : RULES) {
            worded = rule.phrase().matcher(worded).replaceAll(rule.replacement());
        }
        return worded.strip();
    }

    static String inReply(String json) {
        try {
            JsonNode reply = Json.MAPPER.readTree(json);
            reword(reply);
            return Json.write(reply);
        } catch (JacksonException e) {
            throw new IllegalStateException("A reply is no JSON", e);
        }
    }

    private static void reword(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> {
                if (MESSAGES.contains(field.getKey())) {
                    field.setValue(reworded(field.getValue()));
                } else {
                    reword(field.getValue());
                }
            });
        } else {
            node.forEach(PageWording::reword);
        }
    }

    private static JsonNode reworded(JsonNode messages) {
        if (messages instanceof ArrayNode list) {
            ArrayNode kept = list.arrayNode();
            list.valueStream()
                    .map(message -> of(message.asText()))
                    .filter(message -> !message.isEmpty())
                    .forEach(kept::add);
            return kept;
        }
        return messages.isTextual() ? Json.MAPPER.getNodeFactory().textNode(of(messages.asText())) : messages;
    }

    private static List<Rule> load() {
        try (InputStream file = Objects.requireNonNull(PageWording.class.getResourceAsStream("page-wording.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(ARROW, 2))
                    .map(sides -> new Rule(Pattern.compile(sides[0]), sides[1].strip()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
