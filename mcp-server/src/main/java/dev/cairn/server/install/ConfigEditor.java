package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Edits one part of a configuration's text. Each method throws {@link CannotEditException} if it does not parse. */
interface ConfigEditor {
    /** What the text says. An empty text says nothing. */
    ObjectNode read(String text);

    /** Adds or replaces one value, whose parent exists. */
    String put(String text, List<String> path, JsonNode value);

    /** Removes one value, which exists. */
    String remove(String text, List<String> path);

    /** Removes a key that holds neither a value nor a comment, where {@link #remove} leaves one. */
    default String removeIfEmpty(String text, List<String> path) {
        return text;
    }

    /** Sets the values that differ from those wanted. Keys that {@code wanted} lacks stay. */
    default String merge(String text, ObjectNode wanted) {
        return merge(text, List.of(), read(text), wanted);
    }

    private String merge(String text, List<String> path, JsonNode present, JsonNode wanted) {
        if (present.isMissingNode() || !wanted.isObject()) {
            return present.equals(wanted) ? text : put(text, path, wanted);
        }
        if (!present.isObject()) {
            throw new CannotEditException("`%s` is not a set of keys and values".formatted(String.join(".", path)));
        }
        String merged = text;
        for (Map.Entry<String, JsonNode> member : wanted.properties()) {
            List<String> below =
                    Stream.concat(path.stream(), Stream.of(member.getKey())).toList();
            merged = merge(merged, below, present.path(member.getKey()), member.getValue());
        }
        return merged;
    }
}
