package dev.cairn.link.framework.jvm;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads a YAML or properties file as Spring does: as documents of flat keys, such as "a.b[0].c". */
final class ConfigValues {
    /** Aliases can make a small file hold any number of values. */
    private static final int MOST_NODES = 50_000;

    private static final int LONGEST_KEY = 300;

    /** Stands for {@link Secrets#MASK}, whose brackets would open a list. */
    private static final String MASKED = "masked-value";

    private static final Pattern PROPERTIES_DOCUMENT = Pattern.compile("(?m)^[#!]---\\s*$");

    /** Maven fills these in when it copies a resource. */
    private static final Pattern FILTERED = Pattern.compile("(?<=\\s)@[\\w.-]+@");

    private record Documents(String path) {}

    private int nodes;

    private ConfigValues() {}

    /** What precedes a syntax error is kept. */
    static List<Map<String, String>> of(Project project, ProjectFile file) {
        return project.memo(new Documents(file.path()), () -> parse(file.path(), project.textOf(file)));
    }

    static List<Map<String, String>> parse(String path, String text) {
        String plain = FILTERED.matcher(text.replace(Secrets.MASK, MASKED)).replaceAll(MASKED);
        List<Map<String, String>> documents = new ArrayList<>();
        try {
            if (path.endsWith(".properties")) {
                for (String document : Splitter.on(PROPERTIES_DOCUMENT).split(plain)) {
                    documents.add(properties(document));
                }
            } else {
                ConfigValues reader = new ConfigValues();
                for (Node root : new Yaml(new LoaderOptions()).composeAll(new StringReader(plain))) {
                    Map<String, String> values = new LinkedHashMap<>();
                    reader.flatten("", root, values);
                    documents.add(values);
                }
            }
        } catch (IOException | YAMLException | IllegalArgumentException e) {
            return documents;
        }
        return documents;
    }

    /** The same for "context-path", "contextPath" and "context_path". */
    static String relaxed(String key) {
        return CharMatcher.anyOf("-_").removeFrom(key).toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> properties(String document) throws IOException {
        Properties read = new Properties();
        read.load(new StringReader(document));
        Map<String, String> values = new TreeMap<>();
        read.stringPropertyNames().forEach(key -> put(key, read.getProperty(key), values));
        return values;
    }

    private void flatten(String key, Node node, Map<String, String> values) {
        if (nodes++ > MOST_NODES || key.length() > LONGEST_KEY) {
            return;
        }
        if (node instanceof ScalarNode scalar) {
            put(key, scalar.getValue(), values);
        } else if (node instanceof SequenceNode list) {
            for (int i = 0; i < list.getValue().size(); i++) {
                flatten(key + "[" + i + "]", list.getValue().get(i), values);
            }
        } else if (node instanceof MappingNode map) {
            for (NodeTuple entry : map.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode name
                        && !name.getValue().isEmpty()) {
                    flatten((key.isEmpty() ? "" : key + ".") + name.getValue(), entry.getValueNode(), values);
                }
            }
        }
    }

    private static void put(String key, String value, Map<String, String> values) {
        values.put(key, value.strip().replace(MASKED, Endpoint.UNKNOWN));
    }
}
