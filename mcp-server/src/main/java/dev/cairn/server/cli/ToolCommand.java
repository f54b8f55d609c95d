package dev.cairn.server.cli;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.server.tools.Parameter;
import dev.cairn.server.tools.Tool;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command whose arguments are a tool's: the first without a name, and the others as options. */
abstract class ToolCommand implements Callable<Integer> {
    private static final Map<String, String> OWN_DESCRIPTIONS = Map.of(
            "root", "The folder to work in",
            "max_chars", "Cut the reply to this length",
            "wait_seconds", "Return after this long; the work goes on");

    final Tool tool;

    private final String description;
    private final List<String> formats;
    private @Nullable CommandSpec spec;

    /** The {@code formats} are those besides text and JSON. */
    ToolCommand(Tool tool, String description, String... formats) {
        this.tool = tool;
        this.description = description;
        this.formats =
                Stream.concat(Stream.of("text", "json"), Stream.of(formats)).toList();
    }

    /** Returns the exit code. */
    abstract int run(Map<String, Object> given, Terminal terminal) throws InterruptedException;

    /** Options that the tool does not have. */
    List<OptionSpec> ownOptions() {
        return List.of();
    }

    /** Whether the first argument may be repeated, though it is no prose. */
    boolean takesSeveral() {
        return false;
    }

    /** Adds the arguments without a name to the options. */
    void putWords(List<String> words, Map<String, Object> given) {
        given.put(tool.parameters().get(0).name(), String.join(" ", words));
    }

    final CommandSpec spec() {
        if (spec == null) {
            spec = buildSpec();
        }
        return spec;
    }

    @Override
    public final Integer call() throws InterruptedException {
        Map<String, Object> given = new HashMap<>();
        for (Parameter parameter : tool.parameters()) {
            OptionSpec option = spec().findOption(optionName(parameter));
            if (option != null && option.getValue() != null) {
                given.put(parameter.name(), option.getValue());
            }
        }
        List<String> words = spec().positionalParameters().get(0).getValue();
        if (words != null) {
            putWords(words, given);
        }
        given.put("format", format().equals("json") ? "json" : "text");
        return run(given, new Terminal(spec().commandLine()));
    }

    final <T> T option(String name, T fallback) {
        return spec().commandLine().getParseResult().matchedOptionValue(name, fallback);
    }

    final String format() {
        String format =
                option("--json", false) ? "json" : option("--format", "text").toLowerCase(Locale.ROOT);
        if (!formats.contains(format)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "--format must be one of %s, but is %s.", String.join(", ", formats), format);
        }
        return format;
    }

    /** Makes "path" absolute, from the working directory or from "root", which it removes. */
    static void resolvePath(Map<String, Object> given) {
        Path base = Environment.absolute((String) given.getOrDefault("root", ""));
        given.remove("root");
        given.computeIfPresent(
                "path",
                (name, path) -> base.resolve(AbsolutePaths.parse((String) path))
                        .normalize()
                        .toString());
    }

    private CommandSpec buildSpec() {
        CommandSpec built = CommandSpec.wrapWithoutInspection(this);
        built.usageMessage().description(description);
        Parameter first = tool.parameters().get(0);
        boolean prose = first.required() && !first.name().equals("path");
        built.addPositional(PositionalParamSpec.builder()
                .paramLabel(first.name().toUpperCase(Locale.ROOT))
                .description(first.description() + ".")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .index(prose || takesSeveral() ? "0..*" : "0")
                .arity(prose ? "1..*" : takesSeveral() ? "0..*" : "0..1")
                .required(prose)
                .build());
        tool.parameters().stream()
                .skip(1)
                .filter(parameter -> !parameter.name().equals("format"))
                .forEach(parameter -> built.addOption(optionFor(parameter)));
        ownOptions().forEach(built::addOption);
        built.addOption(OptionSpec.builder("--format")
                .paramLabel("FORMAT")
                .type(String.class)
                .completionCandidates(formats)
                .description("One of " + String.join(", ", formats) + ".")
                .build());
        return built.addOption(OptionSpec.builder("--json")
                .description("Short for --format json.")
                .build());
    }

    private static OptionSpec optionFor(Parameter parameter) {
        String choices = parameter.choices().isEmpty() ? "" : " One of " + String.join(", ", parameter.choices()) + ".";
        OptionSpec.Builder option = OptionSpec.builder(optionName(parameter))
                .description(OWN_DESCRIPTIONS.getOrDefault(parameter.name(), parameter.description()) + "." + choices)
                .paramLabel(parameter.name().toUpperCase(Locale.ROOT));
        if (!parameter.choices().isEmpty()) {
            option.completionCandidates(parameter.choices());
        }
        return switch (parameter.type()) {
            case STRING -> option.type(String.class).build();
            case ARRAY ->
                option.type(List.class)
                        .auxiliaryTypes(String.class)
                        .paramLabel(parameter.name().equals("targets") ? "TARGET" : "GLOB")
                        .build();
            case INTEGER -> option.type(Integer.class).paramLabel("N").build();
            case NUMBER -> option.type(Double.class).paramLabel("X").build();
            case BOOLEAN -> option.type(Boolean.class).build();
        };
    }

    private static String optionName(Parameter parameter) {
        return "--" + parameter.name().replace('_', '-');
    }
}
