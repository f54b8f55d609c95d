package dev.cairn.source.packages.jvm;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The strings that a build gives names to: in gradle.properties, as variables, as extra properties or in maps. */
final class GradleVariables {
    /** A string, in its quotes. */
    static final String STRING = "(?:\"(?:\\$\\{[^}]*+}|[^\"$]++|\\$)*+\"|'[^']*+')";

    private static final Pattern DEFINITION = Pattern.compile(
            "(?:(?<![\\w\"'])(\\w++)(?:\\s*+:\\s*+String)?\\s*+(?:[=:]|by\\s++extra\\()|[\"']([\\w.-]++)[\"']\\s*+(?:]\\s*+=|[,:]|to\\b))"
                    + "\\s*+(" + STRING + ")");
    private static final Pattern BARE_PLACEHOLDER = Pattern.compile("\\$(\\w++(?:\\.[a-zA-Z]\\w*+)*+)");
    private static final Pattern QUOTED_NAME = Pattern.compile("[\"']([\\w.-]++)[\"']");

    final Map<String, String> values = new HashMap<>();

    void readProperties(String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException malformed) {
            // Those before the mistake still count.
        }
        properties.forEach(
                (name, value) -> values.put(name.toString(), value.toString().strip()));
    }

    void read(GradleStatement statement) {
        boolean sets = statement.text().matches("(?s)(?:\\w++\\.)*+set\\b.*+");
        for (Matcher found = DEFINITION.matcher(statement.text()); found.find(); ) {
            // Two strings with a comma between them define something only in set("name", "value").
            if (sets || !found.group().matches("(?s)[\"'][\\w.-]++[\"']\\s*+,.*+")) {
                values.put(found.group(found.group(1) == null ? 2 : 1), content(found.group(3)));
            }
        }
    }

    /** The value of a string in its quotes, or of a variable. What is not known stays a placeholder. */
    String evaluate(String expression) {
        boolean isString = expression.startsWith("\"") || expression.startsWith("'");
        return Placeholders.expand(isString ? content(expression) : "${" + expression + "}", this::valueOf);
    }

    /** As in {@code rootProject.ext.name}, {@code versions.name} and {@code property("name")}. */
    private @Nullable String valueOf(String expression) {
        Matcher quoted = QUOTED_NAME.matcher(expression);
        if (quoted.find()) {
            return values.get(quoted.group(1));
        }
        String name = expression.strip().replace(".get()", "");
        return values.getOrDefault(name, values.get(name.substring(name.lastIndexOf('.') + 1)));
    }

    private static String content(String string) {
        return BARE_PLACEHOLDER
                .matcher(string.substring(1, string.length() - 1))
                .replaceAll("\\${$1}");
    }
}
