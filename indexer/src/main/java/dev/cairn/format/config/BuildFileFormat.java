package dev.cairn.format.config;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that tells linkers what a module sees. It is read as any file of its language, but all its text matters to
 * links, and what would keep a linker from reading it is a problem.
 *
 * @param languages gives the format of the file's language
 */
public record BuildFileFormat(Function<String, Format> languages) implements Format {
    private static final Pattern NAME = Pattern.compile(
            "(?:Cargo|pyproject)\\.toml|go\\.mod|package\\.json|pom\\.xml|.*\\.csproj|(?:build|settings)\\.gradle(?:\\.kts)?");
    private static final Pattern GO_MODULE = Pattern.compile("(?m)^[ \\t]*+module[ \\t]++[^\\s/]");

    @Override
    public boolean reads(String path) {
        return NAME.matcher(RelativePaths.name(path)).matches();
    }

    @Override
    public Extraction extract(String path, Lines text) {
        Extraction plain = languages.apply(path).extract(path, text);
        List<String> diagnostics = new ArrayList<>(plain.diagnostics());
        String fault = fault(RelativePaths.extension(path), text.text());
        if (fault != null) {
            diagnostics.add(
                    fault + ", so references in its module are resolved without it. Correct it for exact edges.");
        }
        LinkFacts facts = new LinkFacts(plain.facts().bytes(), plain.facts().keys(), Hashes.key(text.text()));
        return new Extraction(plain.language(), plain.kind(), plain.passages(), facts, diagnostics, plain.comments());
    }

    /** The formats of JSON, XML and Kotlin list their own syntax errors. */
    private static @Nullable String fault(String extension, String text) {
        return switch (extension) {
            case "toml" -> tomlFault(text);
            case "mod" -> GO_MODULE.matcher(text).find() ? null : "It has no `module` line";
            case "json", "xml", "csproj" -> text.isBlank() ? "It is empty" : null;
            default -> null;
        };
    }

    private static @Nullable String tomlFault(String text) {
        try {
            new TomlMapper().readTree(text);
            return null;
        } catch (JsonProcessingException | RuntimeException e) {
            return e instanceof JsonProcessingException known && known.getLocation() != null
                    ? "It is not valid TOML 1.0 near line "
                            + known.getLocation().getLineNr()
                    : "It is not valid TOML 1.0";
        }
    }
}
