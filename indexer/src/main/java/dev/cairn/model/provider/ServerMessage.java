package dev.cairn.model.provider;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a server said about a failure, fit to be shown: one short line, without the key. */
final class ServerMessage {
    private static final int MAX_CHARS = 300;
    private static final String MASK = "[masked]";
    private static final Pattern WORD = Pattern.compile("[^\\s\"'`,]+");

    /** Servers that need no key are given ones such as "x", which are also parts of ordinary words. */
    private static final int SHORTEST_REAL_KEY = 8;

    private static final int KEY_END_CHARS = 4;

    private ServerMessage() {}

    static String quote(String body, String key) {
        return oneLine(withoutKey(messageIn(body), key));
    }

    /** For a refused key, whose start and end servers repeat. */
    static String quoteWithoutPartsOf(String body, String key) {
        String message = withoutKey(messageIn(body), key);
        if (key.length() < SHORTEST_REAL_KEY) {
            return oneLine(message);
        }
        String start = key.substring(0, KEY_END_CHARS);
        String end = key.substring(key.length() - KEY_END_CHARS);
        return oneLine(WORD.matcher(message)
                .replaceAll(word -> Stream.of(start, end, "**").anyMatch(word.group()::contains)
                        ? MASK
                        : Matcher.quoteReplacement(word.group())));
    }

    private static String messageIn(String body) {
        try {
            JsonNode reply = Json.MAPPER.readTree(body);
            return Stream.of("/error/message", "/error", "/message", "/detail")
                    .map(reply::at)
                    .filter(JsonNode::isTextual)
                    .map(JsonNode::asText)
                    .findFirst()
                    .orElse(body);
        } catch (JsonProcessingException plainText) {
            return body;
        }
    }

    private static String withoutKey(String text, String key) {
        if (key.length() >= SHORTEST_REAL_KEY) {
            return text.replace(key, MASK);
        }
        return key.isEmpty() ? text : text.replaceAll("(?<!\\w)" + Pattern.quote(key) + "(?!\\w)", MASK);
    }

    private static String oneLine(String text) {
        return Texts.abbreviate(text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip(), MAX_CHARS);
    }
}
