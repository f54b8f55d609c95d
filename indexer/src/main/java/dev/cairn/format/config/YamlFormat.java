package dev.cairn.format.config;

import dev.cairn.core.Lines;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.document.Windows;
import dev.cairn.format.secrets.Secrets;
import java.io.StringReader;
import java.util.function.Consumer;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** YAML, read as a stream of events, so that no alias is expanded and no tag makes an object. */
public final class YamlFormat extends KeyedFormat {
    private final int maxNesting;

    public YamlFormat(Windows windows, int maxNesting) {
        super("yaml", windows, "yaml", "yml");
        this.maxNesting = maxNesting;
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        String yaml = text.text();
        try {
            if (!readEvents(events(yaml), keys)) {
                diagnostics.accept(Unreadable.tooDeep(maxNesting));
            }
        } catch (YAMLException e) {
            // A template, as in a Helm chart, is not meant to be valid yet.
            if (!yaml.contains("{{") && !yaml.contains("{%") && !yaml.contains("<%")) {
                diagnostics.accept(Unreadable.invalid(
                        "YAML",
                        e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
                                ? marked.getProblemMark().getLine() + 1
                                : 1));
            }
        }
    }

    /** Reading them throws a {@link YAMLException} at a syntax error. */
    static Iterable<Event> events(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        // The mask's brackets would open a list, and the parser counts more characters as line ends than editors do.
        String yaml = text.replace(Secrets.MASK, "masked").replaceAll("[\\u0085\\u2028\\u2029]", " ");
        return new Yaml(options).parse(new StringReader(yaml));
    }

    /** Returns false where the nesting is too deep. */
    private boolean readEvents(Iterable<Event> events, Consumer<Key> keys) {
        int depth = 0;
        int children = 0;
        boolean inMapping = false;
        for (Event event : events) {
            if (event instanceof NodeEvent && depth == 0) {
                inMapping = event instanceof MappingStartEvent;
                children = 0;
            } else if (event instanceof NodeEvent
                    && depth == 1
                    && children++ % 2 == 0
                    && inMapping
                    && event instanceof ScalarEvent key) {
                keys.accept(new Key(key.getStartMark().getLine() + 1, key.getValue()));
            }
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (depth > maxNesting) {
                return false;
            }
        }
        return true;
    }
}
