package dev.cairn.server.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One argument of a tool: its schema, and the check of what a caller gives.
 *
 * @param choices if there are any, the only values allowed
 * @param max a number above it is refused, or lowered to it if it is a {@code ceiling}
 */
public record Parameter(
        String name,
        Type type,
        String description,
        boolean required,
        List<String> choices,
        int min,
        int max,
        boolean ceiling) {

    /** The JSON types that arguments have. */
    public enum Type {
        STRING,
        ARRAY,
        INTEGER,
        NUMBER,
        BOOLEAN
    }

    static Parameter text(String name, String description) {
        return of(name, Type.STRING, description);
    }

    static Parameter texts(String name, String description) {
        return of(name, Type.ARRAY, description);
    }

    static Parameter flag(String name, String description) {
        return of(name, Type.BOOLEAN, description);
    }

    static Parameter number(String name, String description) {
        return of(name, Type.NUMBER, description);
    }

    static Parameter integer(String name, int min, String description) {
        return new Parameter(name, Type.INTEGER, description, false, List.of(), min, Integer.MAX_VALUE, false);
    }

    static Parameter choice(String name, Enum<?>[] values, String description) {
        List<String> words = Stream.of(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        return new Parameter(name, Type.STRING, description, false, words, 0, Integer.MAX_VALUE, false);
    }

    private static Parameter of(String name, Type type, String description) {
        return new Parameter(name, type, description, false, List.of(), 0, Integer.MAX_VALUE, false);
    }

    Parameter mandatory() {
        return new Parameter(name, type, description, true, choices, min, max, ceiling);
    }

    Parameter atMost(int limit) {
        return new Parameter(name, type, description, required, choices, min, limit, false);
    }

    /** A larger value is lowered to the limit, not refused. */
    Parameter cappedAt(int limit) {
        return new Parameter(name, type, description, required, choices, min, limit, true);
    }

    Map<String, Object> schema() {
        Map<String, Object> schema = new LinkedHashMap<>();
        schema.put("type", type.name().toLowerCase(Locale.ROOT));
        if (type == Type.ARRAY) {
            schema.put("items", Map.of("type", "string"));
        }
        if (!choices.isEmpty()) {
            schema.put("enum", choices);
        }
        schema.put("description", description);
        return schema;
    }

    /** The value as a String, List of strings, Integer, Double or Boolean. */
    Object check(Object value, boolean capped) {
        return switch (type) {
            case STRING -> checkText(value);
            case ARRAY -> checkTexts(value);
            case INTEGER -> (int) checkNumber(value, capped);
            case NUMBER -> checkNumber(value, capped);
            case BOOLEAN -> {
                require(value instanceof Boolean, "true or false", value);
                yield value;
            }
        };
    }

    private String checkText(Object value) {
        if (choices.isEmpty()) {
            require(value instanceof String, "a string", value);
            return (String) value;
        }
        String word = value.toString().strip().toLowerCase(Locale.ROOT);
        require(choices.contains(word), "one of " + String.join(", ", choices), value);
        return word;
    }

    private List<?> checkTexts(Object value) {
        List<?> values = value instanceof List<?> list ? list : listIn(value);
        require(values.stream().allMatch(String.class::isInstance), "a list of strings", value);
        return values;
    }

    /** Some clients send a list as its JSON in a string. Any other value stands for a list of one. */
    private static List<?> listIn(Object value) {
        try {
            return value instanceof String text && text.stripLeading().matches("(?s)\\[\\s*[\"\\]].*")
                    ? Json.MAPPER.readValue(text, List.class)
                    : List.of(value);
        } catch (JsonProcessingException e) {
            return List.of(value);
        }
    }

    private double checkNumber(Object value, boolean capped) {
        double number = value instanceof Number given ? given.doubleValue() : Double.NaN;
        boolean whole = type == Type.INTEGER;
        boolean bounded = !ceiling && max < Integer.MAX_VALUE;
        require(
                number >= min && (!bounded || number <= max) && (!whole || number == Math.rint(number)),
                (whole ? "an integer " : "a number ") + (bounded ? "from " + min + " to " + max : "of at least " + min),
                value);
        return capped ? Math.min(number, max) : number;
    }

    private void require(boolean holds, String expected, Object value) {
        if (!holds) {
            throw Arguments.invalid(
                    "`%s` must be %s, but is %s.".formatted(name, expected, Texts.abbreviate(Json.write(value), 60)));
        }
    }
}
