package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlVersion;
import org.tomlj.TomlWriteOptions;

/** TOML, whose library keeps the comments and the layout of what it has parsed. */
final class TomlEditor implements ConfigEditor {
    private static final String AFTER_LINE_END = "(?<=\n)";

    /** What is added must also suit a client that has not learnt TOML 1.1. */
    private static final TomlWriteOptions OPTIONS =
            TomlWriteOptions.defaults().keep(TomlWriteOptions.Keep.LAYOUT).withVersion(TomlVersion.V1_0_0);

    @Override
    public ObjectNode read(String text) {
        return Json.read(parse(text).toJson(), ObjectNode.class);
    }

    @Override
    public String put(String text, List<String> path, JsonNode value) {
        TomlParseResult document = parse(text);
        document.set(path, Json.MAPPER.convertValue(value, Object.class));
        return document.toToml(OPTIONS);
    }

    @Override
    public String remove(String text, List<String> path) {
        TomlParseResult document = parse(text);
        document.remove(path);
        // A table that only its child's header implied would otherwise get a header of its own.
        List<String> parent = path.subList(0, path.size() - 1);
        if (document.getTableOrEmpty(parent).isEmpty()
                && document.comments(parent).isEmpty()) {
            document.remove(parent);
        }
        return withCommentLinesOf(text, document.toToml(OPTIONS));
    }

    /** The library removes a table's comments with it, but those that trail it are often about something else. */
    private static String withCommentLinesOf(String original, String shortened) {
        Deque<String> kept = new ArrayDeque<>(List.of(shortened.split(AFTER_LINE_END)));
        kept.removeIf(String::isEmpty);
        StringBuilder text = new StringBuilder();
        for (String line : original.split(AFTER_LINE_END)) {
            if (!kept.isEmpty() && kept.getFirst().strip().equals(line.strip())) {
                kept.removeFirst();
                text.append(line);
            } else if (line.strip().startsWith("#")) {
                text.append(line);
            }
        }
        // Something is left over if the entry shared its line with others.
        return kept.isEmpty() ? text.toString() : shortened;
    }

    private static TomlParseResult parse(String text) {
        TomlParseResult document = Toml.parse(text);
        if (document.hasErrors()) {
            TomlParseError first = document.errors().get(0);
            throw new CannotEditException("it is not valid TOML at line %d (%s)"
                    .formatted(first.position().line(), first.getMessage()));
        }
        return document;
    }
}
