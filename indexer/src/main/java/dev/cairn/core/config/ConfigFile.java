package dev.cairn.core.config;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A JSON file of settings. Each section is a record whose components are its camelCase keys; the record's constructor
 * checks their values with {@link #require}. A missing or blank file sets nothing.
 */
public final class ConfigFile {
    private static final List<String> SECTIONS =
            List.of("indexing", "limits", "engine", "embedding", "llm", "entities", "documents", "video");
    private static final ObjectMapper STRICT = JsonMapper.builder()
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private final Path file;
    private final JsonNode content;

    private ConfigFile(Path file, JsonNode content) {
        this.file = file;
        this.content = content;
    }

    /** The data directory's config.json. */
    public static ConfigFile of(DataDirectory data) {
        ConfigFile config = read(data.configFile());
        for (Map.Entry<String, JsonNode> section : config.content.properties()) {
            if (!SECTIONS.contains(section.getKey())) {
                throw config.invalid("unknown key `%s`. The sections are %s"
                        .formatted(section.getKey(), String.join(", ", SECTIONS)));
            }
        }
        return config;
    }

    /** A file whose keys are checked when they are bound. */
    public static ConfigFile read(Path file) {
        ConfigFile empty = new ConfigFile(file, STRICT.createObjectNode());
        if (!Files.exists(file)) {
            return empty;
        }
        try {
            JsonNode content = STRICT.readTree(Files.readAllBytes(file));
            if (!content.isMissingNode() && !content.isObject()) {
                throw empty.invalid("it must hold one JSON object");
            }
            return content.isMissingNode() ? empty : new ConfigFile(file, content);
        } catch (JsonProcessingException e) {
            // The parser's own message quotes the text, which may be a key.
            String cause = e.getOriginalMessage().startsWith("Duplicate")
                    ? e.getOriginalMessage()
                    : e.getOriginalMessage().startsWith("Invalid UTF-8")
                            ? "it is not saved as UTF-8"
                            : "it is not valid JSON";
            throw empty.invalid(
                    e.getLocation() == null
                            ? cause
                            : "%s at line %d, column %d"
                                    .formatted(
                                            cause,
                                            e.getLocation().getLineNr(),
                                            e.getLocation().getColumnNr()));
        } catch (IOException e) {
            throw empty.invalid(CairnException.describe(e));
        }
    }

    /** For a settings record's constructor: {@code require(threads > 0, "threads", "at least 1")}. */
    public static void require(boolean holds, String key, String expected) {
        if (!holds) {
            throw new IllegalArgumentException("%s` must be %s".formatted(key, expected));
        }
    }

    /** The defaults, with what the named section sets. */
    public <T extends Record> T section(String name, T defaults) {
        return content.has(name) ? bind(name + ".", content.get(name), defaults) : defaults;
    }

    /** Writes the file anew with one key changed. It is replaced whole, and keeps its permissions, since it may hold keys. */
    public void set(String section, String key, String value) {
        ObjectNode changed = content.deepCopy();
        changed.withObjectProperty(section).put(key, value);
        Path target = AbsolutePaths.real(file);
        try {
            Path draft = Files.createTempFile(Files.createDirectories(target.getParent()), "config", ".tmp");
            Files.writeString(draft, changed.toPrettyString() + "\n");
            if (Files.exists(target)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    e, "Cannot write %s (%s). Check that its folder is writable.", file, CairnException.describe(e));
        }
    }

    /** A hash of what some sections set, to tell when results that depend on them are out of date. */
    public long fingerprint(String... sections) {
        return Hashes.key(Arrays.stream(sections)
                .map(name -> content.path(name).toString())
                .collect(Collectors.joining("\n")));
    }

    /** The defaults, with what a file sets that may hold one section alone, under its name or bare. */
    public <T extends Record> T projectSection(String name, T defaults) {
        return content.size() == 1 && content.has(name) ? section(name, defaults) : bind("", content, defaults);
    }

    @SuppressWarnings("unchecked")
    private <T extends Record> T bind(String prefix, JsonNode values, T defaults) {
        if (!values.isObject()) {
            throw invalid("`%s` must be an object".formatted(prefix.replace(".", "")));
        }
        ObjectNode merged = STRICT.valueToTree(defaults);
        List<String> keys = merged.properties().stream().map(Map.Entry::getKey).toList();
        for (Map.Entry<String, JsonNode> entry : values.properties()) {
            if (!keys.contains(entry.getKey())) {
                throw invalid("unknown key `%s%s`. The keys allowed there are %s"
                        .formatted(prefix, entry.getKey(), String.join(", ", keys)));
            }
            if (entry.getValue().valueStream().anyMatch(JsonNode::isNull)) {
                throw invalid("`%s%s` must not hold null".formatted(prefix, entry.getKey()));
            }
            if (!entry.getValue().isNull()) {
                merged.set(entry.getKey(), entry.getValue());
            }
        }
        try {
            return (T) STRICT.treeToValue(merged, defaults.getClass());
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof CairnException refused) {
                throw ErrorCode.INVALID_CONFIGURATION.failure("Cannot use %s. %s", file, refused.getMessage());
            }
            throw invalid("`" + prefix + explain(e));
        }
    }

    private static String explain(JsonProcessingException failure) {
        if (failure.getCause() instanceof IllegalArgumentException refused) {
            return String.valueOf(refused.getMessage());
        }
        String key = failure instanceof JsonMappingException mapping
                ? mapping.getPath().stream()
                        .map(JsonMappingException.Reference::getFieldName)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining("."))
                : "";
        if (failure instanceof UnrecognizedPropertyException) {
            return key + "` is an unknown key";
        }
        return failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
                ? key + "` must be " + describe(mismatch.getTargetType())
                : key + "` is out of range";
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants()).toLowerCase(Locale.ROOT);
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "int", "long", "Integer", "Long" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            default -> "an object";
        };
    }

    private CairnException invalid(String cause) {
        return ErrorCode.INVALID_CONFIGURATION.failure(
                "Cannot use %s: %s. Correct the file and try again.", file, cause);
    }
}
