package dev.cairn.model.prompts;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The prompts of the class path's {@code /prompts}, each overridden by its namesake in the data directory's {@code prompts/}. */
public final class Prompts {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{\\s*(\\w+)\\s*}}");

    private final Path overrides;

    public Prompts(DataDirectory data) {
        this.overrides = data.home().resolve("prompts");
    }

    /** The text of {@code NAME.txt}, without surrounding blank space. */
    public String text(String name) {
        if (!NAME.matcher(name).matches()) {
            throw unknown(name);
        }
        Path override = overrides.resolve(name + ".txt");
        try {
            return (Files.exists(override)
                            ? Texts.decode(Files.readAllBytes(override))
                            : new String(bundled(name), StandardCharsets.UTF_8))
                    .strip();
        } catch (IOException e) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    e,
                    "Cannot read the prompt %s (%s). Make it readable, or delete it to use the built-in one.",
                    override,
                    CairnException.describe(e));
        }
    }

    /** The text with each {@code {{key}}} replaced. One pass, so a placeholder inside a value stays as it is. */
    public String fill(String name, Map<String, String> values) {
        return PLACEHOLDER.matcher(text(name)).replaceAll(placeholder -> {
            String value = values.get(placeholder.group(1));
            if (value == null) {
                throw ErrorCode.INVALID_CONFIGURATION.failure(
                        "The prompt %s has the unknown placeholder %s. Its placeholders are %s.",
                        overrides.resolve(name + ".txt"), placeholder.group(), new TreeSet<>(values.keySet()));
            }
            return Matcher.quoteReplacement(value);
        });
    }

    private static byte[] bundled(String name) throws IOException {
        try (InputStream resource = Prompts.class.getResourceAsStream("/prompts/" + name + ".txt")) {
            if (resource == null) {
                throw unknown(name);
            }
            return resource.readAllBytes();
        }
    }

    private static CairnException unknown(String name) {
        return ErrorCode.NOT_FOUND.failure(
                "There is no prompt named %s. Use the name of a file in prompts/, without .txt.",
                Texts.abbreviate(name, 80));
    }
}
