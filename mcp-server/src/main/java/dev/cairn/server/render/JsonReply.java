package dev.cairn.server.render;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** A result as one JSON object that is made smaller step by step until it fits, and stays valid throughout. */
final class JsonReply {
    private static final String RAISE = "Raise max_chars for the rest.";
    private static final Set<String> PROSE = Set.of(
            "snippet",
            "readable",
            "header",
            "cells",
            "doc",
            "text",
            "answer",
            "summary",
            "value",
            "description",
            "signature",
            "reason",
            "message");

    private final Envelope envelope;
    private final ObjectNode body;
    private final Map<String, String> cuts = new LinkedHashMap<>();

    JsonReply(Envelope envelope, Object result) {
        this.envelope = envelope;
        this.body = Json.MAPPER.valueToTree(result);
        body.put("truncated", body.path("truncated").asBoolean());
        if (!envelope.notes().isEmpty()) {
            envelope.notes().forEach(body.putArray("notes")::add);
        }
        if (envelope.commit() != null) {
            body.put("commit", envelope.commit());
        }
    }

    /** Says where the next page starts, if the result is a page of something longer. */
    JsonReply page(int nextOffset, int total) {
        if (nextOffset < total) {
            body.put("truncated", true).put("next_offset", nextOffset);
        }
        return this;
    }

    /** If the reply is too long, keeps the largest amount that fits, of {@code least} to {@code most}. */
    JsonReply reduce(
            int least, int most, BiConsumer<ObjectNode, Integer> keep, String name, IntFunction<String> advice) {
        if (most > least && !fits()) {
            IntConsumer apply = amount -> {
                keep.accept(body, amount);
                cuts.put(name, advice.apply(amount));
            };
            apply.accept(Envelope.largest(least, most - 1, amount -> {
                apply.accept(amount);
                return fits();
            }));
        }
        return this;
    }

    /** Shortens the lists of this name, at any depth. */
    JsonReply cutLists(String name, int least) {
        IdentityHashMap<ObjectNode, JsonNode> lists = new IdentityHashMap<>();
        body.findParents(name).stream()
                .filter(owner -> owner.get(name).isArray())
                .forEach(owner -> lists.put((ObjectNode) owner, owner.get(name)));
        int longest = lists.values().stream().mapToInt(JsonNode::size).max().orElse(0);
        return reduce(
                least,
                longest,
                (reply, count) -> lists.forEach((owner, list) -> owner.set(name, head(list, count))),
                name,
                count -> "%s: %d of %d.".formatted(name, count, longest));
    }

    /** Shortens the list that {@code offset} pages through. */
    JsonReply cutPage(String name, int offset) {
        return cutPage(name, offset, 1);
    }

    JsonReply cutPage(String name, int offset, int least) {
        return cutPage(name, offset, least, body.path(name).size());
    }

    /** @param available how many items there are from {@code offset} on, in this list or not */
    JsonReply cutPage(String name, int offset, int least, int available) {
        JsonNode list = body.path(name);
        return reduce(
                Math.max(1, least),
                list.size(),
                (reply, count) -> reply.put("next_offset", offset + count).set(name, head(list, count)),
                name,
                count -> "%s: %d of %d; go on with offset=%d.".formatted(name, count, available, offset + count));
    }

    /** Shortens snippets and other long texts, to whole lines where they have several. */
    JsonReply cutProse(int limit) {
        if (!fits() && shorten(body, limit, Integer.MAX_VALUE)) {
            cuts.put("prose", "Long values are shortened.");
        }
        return this;
    }

    /** Removes some fields from the items of the lists of some names, at any depth. */
    JsonReply dropFrom(List<String> lists, String... fields) {
        if (!fits()) {
            lists.stream()
                    .flatMap(name -> body.findValues(name).stream())
                    .flatMap(JsonNode::valueStream)
                    .forEach(item -> ((ObjectNode) item).remove(List.of(fields)));
            cuts.put("fields", "Some fields are left out.");
        }
        return this;
    }

    JsonReply drop(String name) {
        if (body.has(name) && !fits()) {
            body.remove(name);
            cuts.put(name, name + " is left out.");
        }
        return this;
    }

    String write() {
        for (int limit = envelope.maxChars(); limit >= 16 && !fits(); limit = limit * 2 / 3) {
            if (shorten(body, limit, Math.max(1, limit / 16))) {
                cuts.put("prose", "Long values are shortened.");
            }
        }
        if (fits()) {
            return current();
        }
        // Not even one item fits, so only the reply's shape and totals are left.
        body.remove(List.of("notes", "next_offset"));
        body.valueStream().filter(JsonNode::isArray).forEach(list -> ((ArrayNode) list).removeAll());
        cuts.clear();
        cuts.put("all", "Nothing fits.");
        return fits() ? current() : "{\"truncated\":true,\"cut\":\"Raise max_chars.\"}";
    }

    private boolean fits() {
        return current().length() <= envelope.maxChars();
    }

    private String current() {
        if (!cuts.isEmpty()) {
            body.put("truncated", true).put("cut", String.join(" ", cuts.values()) + " " + RAISE);
        }
        body.remove("masked");
        String json = Json.write(body);
        return json.contains(Envelope.MASK) ? Json.write(body.put("masked", true)) : json;
    }

    private static ArrayNode head(JsonNode list, int count) {
        return Json.MAPPER
                .createArrayNode()
                .addAll(list.valueStream().limit(count).toList());
    }

    /** Lists at the top are left whole, because their cuts are counted. Returns whether anything changed. */
    private boolean shorten(ObjectNode object, int textLimit, int listLimit) {
        boolean changed = false;
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            JsonNode value = field.getValue();
            if (value.isTextual()
                    && PROSE.contains(field.getKey())
                    && value.asText().length() > textLimit) {
                String head = Texts.head(value.asText(), textLimit);
                int lineEnd = head.lastIndexOf('\n');
                field.setValue(TextNode.valueOf(lineEnd > 0 ? head.substring(0, lineEnd) : head));
                changed = true;
            } else if (value.isArray() && value.size() > listLimit && !object.has("truncated")) {
                field.setValue(head(value, listLimit));
                changed = true;
            }
            for (JsonNode inner : value.isArray() ? field.getValue() : List.of(value)) {
                changed |= inner instanceof ObjectNode nested && shorten(nested, textLimit, listLimit);
            }
        }
        return changed;
    }
}
