package dev.cairn.projection.entities;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a model found in a batch of passages. */
record ModelEntities(List<ModelEntities.Found> entities, List<StoredRelation> relations) {
    private static final int MAX_ITEMS = 100;
    private static final int NAME_CHARS = 120;
    private static final int DESCRIPTION_CHARS = 300;

    record Found(long id, String name, String category, String description, double importance) {}

    /** A small model lists until it is stopped, so the lists are bounded by the text's size and by the usual limit on a reply. */
    static String schemaFor(int textTokens) {
        int entities = Math.max(3, Math.min(10, textTokens / 12));
        return String.format(Locale.ROOT, """
            {"type": "object", "required": ["entities", "relations"], "additionalProperties": false, "properties": {
              "entities": {"type": "array", "maxItems": %d, "items": {
                "type": "object", "required": ["name", "category", "description", "importance"], "additionalProperties": false, "properties": {
                  "name": {"type": "string", "maxLength": 60},
                  "category": {"type": "string", "enum": ["component", "concept", "technology", "organization", "person", "process", "setting", "other"]},
                  "description": {"type": "string", "maxLength": 140},
                  "importance": {"type": "number"}}}},
              "relations": {"type": "array", "maxItems": %d, "items": {
                "type": "object", "required": ["from", "type", "to", "description", "confidence"], "additionalProperties": false, "properties": {
                  "from": {"type": "string", "maxLength": 60},
                  "type": {"type": "string", "maxLength": 30},
                  "to": {"type": "string", "maxLength": 60},
                  "description": {"type": "string", "maxLength": 140},
                  "confidence": {"type": "number"}}}}}}
            """, entities, entities - 2);
    }

    /** Empty if the reply holds no object with a list of entities. Prose or a code fence around it does no harm. */
    static Optional<ModelEntities> parse(String reply) {
        JsonNode root;
        try {
            root = Json.MAPPER.readTree(reply.substring(Math.max(0, reply.indexOf('{'))));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
        if (!root.path("entities").isArray()) {
            return Optional.empty();
        }
        return Optional.of(new ModelEntities(
                root.path("entities")
                        .valueStream()
                        .limit(MAX_ITEMS)
                        .map(ModelEntities::entity)
                        .toList(),
                root.path("relations")
                        .valueStream()
                        .limit(MAX_ITEMS)
                        .map(ModelEntities::relation)
                        .filter(relation -> relation.from() != relation.to())
                        .toList()));
    }

    /** Only the entities that a text really names, and the relations between those. */
    ModelEntities foundIn(String text) {
        String letters = EntityNames.letters(text);
        List<Found> named = entities.stream()
                .filter(entity -> EntityNames.stem(entity.name()).length() > 1
                        && letters.contains(EntityNames.stem(entity.name())))
                .toList();
        Set<Long> ids = named.stream().map(Found::id).collect(Collectors.toSet());
        return new ModelEntities(
                named,
                relations.stream()
                        .filter(relation -> ids.contains(relation.from()) && ids.contains(relation.to()))
                        .toList());
    }

    private static Found entity(JsonNode node) {
        String name = EntityNames.oneLine(node.path("name").asText(""), NAME_CHARS);
        return new Found(
                EntityNames.id(name),
                name,
                word(node.path("category"), "other"),
                description(node),
                fraction(node.path("importance")));
    }

    private static StoredRelation relation(JsonNode node) {
        return new StoredRelation(
                EntityNames.id(node.path("from").asText("")),
                EntityNames.id(node.path("to").asText("")),
                word(node.path("type"), "related_to"),
                description(node),
                fraction(node.path("confidence")));
    }

    private static String description(JsonNode node) {
        return EntityNames.oneLine(node.path("description").asText(""), DESCRIPTION_CHARS);
    }

    private static String word(JsonNode node, String otherwise) {
        String word = EntityNames.oneLine(node.asText(""), 40)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[ -]+", "_");
        return word.isEmpty() ? otherwise : word;
    }

    private static double fraction(JsonNode node) {
        double value = node.asDouble(0.5);
        return Double.isNaN(value) ? 0.5 : Math.max(0, Math.min(1, value));
    }
}
