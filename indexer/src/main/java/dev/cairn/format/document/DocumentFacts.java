package dev.cairn.format.document;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.cairn.core.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a document or config file names, and the names under which others can point into it. Stored as JSON: add
 * components and kinds, and rename none.
 *
 * @param anchors the index of the passage that each anchor, in lower case, leads to
 */
public record DocumentFacts(Map<String, Integer> anchors, List<Mention> mentions) {
    public enum Kind {
        /** A path from the file's folder, or from the root, with an optional "#anchor". */
        LINK,
        /** A page's name, with an optional "#heading". */
        WIKILINK,
        /** An anchor that any document of the project may define. */
        LABEL,
        /** Text that is marked up as code. */
        CODE,
        /** A word of prose that is spelt as only code is. */
        IDENTIFIER,
        /** A config value that is spelt like a path or a qualified name. */
        VALUE
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"kind", "line", "text"})
    public record Mention(Kind kind, int line, String text) {}

    public static DocumentFacts read(byte[] bytes) {
        return bytes.length == 0
                ? new DocumentFacts(Map.of(), List.of())
                : Json.read(new String(bytes, StandardCharsets.UTF_8), DocumentFacts.class);
    }

    /** The key of the documents that define a label. */
    public static String labelKey(String label) {
        return "doc-label:" + label.toLowerCase(Locale.ROOT);
    }

    /** The key of the documents whose front matter gives them this title or alias. */
    public static String aliasKey(String alias) {
        return "doc-alias:" + alias.toLowerCase(Locale.ROOT);
    }
}
