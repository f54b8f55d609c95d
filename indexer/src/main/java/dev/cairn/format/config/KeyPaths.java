package dev.cairn.format.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.core.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Reads every key of a config file, nested ones too. After a syntax error, no more are reported. */
public final class KeyPaths {
    /**
     * A key, or an item of a list, whose segment is its index.
     *
     * @param value in YAML, the scalar that it holds; else ""
     */
    public record Entry(List<String> segments, int line, String value) {}

    private static final int DEEPEST = 32;
    private static final JsonFactory JSON = JsonFormat.parsers(DEEPEST);
    private static final Splitter DOTS = Splitter.on('.').trimResults(CharMatcher.anyOf(" \t\"'"));
    private static final Pattern TEMPLATE_LINE = Pattern.compile("(?m)^[ \\t]*+(?:\\{\\{|\\{%|<%).*$");
    private static final Pattern TEMPLATE_TAG = Pattern.compile("\\{\\{[^{}\\n]*+}}|<%[^%\\n]*+%>|@[\\w.]++@");

    /** An open mapping or list. */
    private static final class Level {
        final boolean isMapping;
        int children;
        String key = "";
        int line;

        Level(boolean isMapping) {
            this.isMapping = isMapping;
        }
    }

    private KeyPaths() {}

    /** Reports nothing for a language that has no keys. */
    public static void read(String language, Lines text, Consumer<Entry> entries) {
        switch (language) {
            case "yaml" -> readYaml(text, entries);
            case "json" -> readJson(text, entries);
            case "toml" -> TomlFormat.readKeys(text, (table, key, line) -> entries.accept(dotted(table, key, line)));
            case "properties" ->
                PropertiesFormat.readKeys(text, (section, key, line) -> entries.accept(dotted(section, key, line)));
            case "env" -> EnvFormat.readKeys(text, key -> entries.accept(dotted("", key.name(), key.line())));
            default -> {}
        }
    }

    private static Entry dotted(String section, String key, int line) {
        return new Entry(DOTS.omitEmptyStrings().splitToList(section + "." + key), line, "");
    }

    private static void readYaml(Lines text, Consumer<Entry> entries) {
        // A template, as in a Helm chart, is mostly valid without its tags.
        String plain = TEMPLATE_TAG
                .matcher(TEMPLATE_LINE.matcher(text.text()).replaceAll(""))
                .replaceAll("tag");
        List<Level> open = new ArrayList<>();
        try {
            for (Event event : YamlFormat.events(plain)) {
                if (event instanceof NodeEvent && !open.isEmpty()) {
                    readNode(event, open, entries);
                }
                if (event instanceof CollectionStartEvent) {
                    open.add(new Level(event instanceof MappingStartEvent));
                } else if (event instanceof CollectionEndEvent) {
                    open.remove(open.size() - 1);
                }
                if (open.size() > DEEPEST) {
                    return;
                }
            }
        } catch (YAMLException e) {
            // The format has listed the error as the file's problem.
        }
    }

    private static void readNode(Event node, List<Level> open, Consumer<Entry> entries) {
        Level level = open.get(open.size() - 1);
        String scalar = node instanceof ScalarEvent written ? written.getValue() : "";
        boolean isKey = level.isMapping && level.children % 2 == 0;
        if (isKey || !level.isMapping) {
            level.key = isKey ? scalar : String.valueOf(level.children);
            level.line = node.getStartMark().getLine() + 1;
        }
        level.children++;
        if (!isKey) {
            entries.accept(new Entry(open.stream().map(each -> each.key).toList(), level.line, scalar));
        }
    }

    private static void readJson(Lines text, Consumer<Entry> entries) {
        try (JsonParser parser = JSON.createParser(text.text())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.FIELD_NAME) {
                    List<String> segments = new ArrayList<>();
                    for (JsonStreamContext at = parser.getParsingContext(); !at.inRoot(); at = at.getParent()) {
                        segments.add(0, at.inArray() ? String.valueOf(at.getCurrentIndex()) : at.getCurrentName());
                    }
                    entries.accept(
                            new Entry(segments, parser.currentTokenLocation().getLineNr(), ""));
                }
            }
        } catch (IOException e) {
            // The format has listed the error as the file's problem.
        }
    }
}
