package dev.cairn.server.tools;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Reply;
import dev.cairn.core.Texts;
import dev.cairn.server.render.Envelope;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call's arguments, checked against its tool's parameters. */
public final class Arguments {
    private static final int DEFAULT_MAX_CHARS = 6_000;

    private enum Format {
        TEXT,
        JSON
    }

    /** What every tool takes. */
    static final List<Parameter> COMMON = List.of(
            Parameter.text("root", "Which indexed folder"),
            Parameter.choice("format", Format.values(), "Default text"),
            Parameter.integer("max_chars", 50, "Reply budget (6000)").cappedAt(200_000));

    private final Map<String, Object> values;
    private final Map<String, ? extends @Nullable Object> given;

    private Arguments(Map<String, Object> values, Map<String, ? extends @Nullable Object> given) {
        this.values = values;
        this.given = given;
    }

    /** As an agent gives them. Null and empty values count as absent, because some models fill in every argument. */
    public static Arguments check(Tool tool, Map<String, ? extends @Nullable Object> given) {
        return check(tool, given, true);
    }

    /** For the command line and the viewer: the caps protect only an agent's context and time limit. */
    public static Arguments checkUncapped(Tool tool, Map<String, ? extends @Nullable Object> given) {
        Arguments arguments = check(tool, given, false);
        arguments.values.putIfAbsent("max_chars", Integer.MAX_VALUE);
        return arguments;
    }

    private static Arguments check(Tool tool, Map<String, ? extends @Nullable Object> given, boolean capped) {
        List<String> names = tool.parameters().stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw invalid("%s has no argument `%s`. Its arguments are %s."
                        .formatted(tool.name(), Texts.abbreviate(name, 60), String.join(", ", names)));
            }
        }
        Map<String, Object> values = new HashMap<>();
        for (Parameter parameter : tool.parameters()) {
            Object value = given.get(parameter.name());
            if (value != null && !value.equals("")) {
                values.put(parameter.name(), parameter.check(value, capped));
            } else if (parameter.required()) {
                throw invalid("`%s` is %s. Give: %s."
                        .formatted(parameter.name(), value == null ? "missing" : "empty", parameter.description()));
            }
        }
        return new Arguments(values, given);
    }

    static CairnException invalid(String message) {
        return ErrorCode.INVALID_ARGUMENT.failure(message);
    }

    public boolean json() {
        return choice("format", Format.class) == Format.JSON;
    }

    public Envelope envelope(Reply<?> reply) {
        return Envelope.of(reply, json(), integer("max_chars", DEFAULT_MAX_CHARS));
    }

    public Envelope envelope() {
        return Envelope.plain(json(), integer("max_chars", DEFAULT_MAX_CHARS));
    }

    String required(String name) {
        return Objects.requireNonNull(text(name), name);
    }

    @Nullable
    String text(String name) {
        return (String) values.get(name);
    }

    @Nullable
    List<String> texts(String name) {
        List<?> list = (List<?>) values.get(name);
        return list == null ? null : list.stream().map(String.class::cast).toList();
    }

    /** Whether a lone string stood in for a list. */
    boolean isLoneText(String name) {
        return given.get(name) instanceof String text && List.of(text).equals(values.get(name));
    }

    @Nullable
    Integer integer(String name) {
        return (Integer) values.get(name);
    }

    int integer(String name, int fallback) {
        return Objects.requireNonNullElse(integer(name), fallback);
    }

    @Nullable
    Double number(String name) {
        return (Double) values.get(name);
    }

    @Nullable
    Boolean optionalFlag(String name) {
        return (Boolean) values.get(name);
    }

    boolean flag(String name) {
        return Boolean.TRUE.equals(optionalFlag(name));
    }

    <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
        String word = text(name);
        return word == null ? null : Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
