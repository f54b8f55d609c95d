package dev.cairn.query.settings;

import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes and fields that say in their own declaration which settings fill them: Spring's, pydantic's and Go's. */
final class SettingsClasses {
    private static final int DEEPEST = 8;
    private static final Pattern SPRING = SourceText.pattern(
            "@Config(?:urationProperties|Mapping)\\b(?:\\((?:[^()]{0,200}?\\b(?:prefix|value)\\s*+=)?ARG)?");
    private static final Pattern PREFIX = Pattern.compile("\\benv_prefix[\"']?\\s*+[=:]\\s*+[\"'](\\w*+)");
    private static final Pattern ALIAS =
            Pattern.compile("\\b(?:validation_alias|alias|env)\\s*+=\\s*+(?:AliasChoices\\(([^()]*+)|([\"']\\w++))");
    private static final Pattern QUOTED = Pattern.compile("[\"'](\\w++)");
    private static final Pattern GO_TAG = Pattern.compile("\\b(?:env|envconfig|mapstructure):\"([\\w.-]++)");

    private SettingsClasses() {}

    static void find(SourceText source, Consumer<Binding> bindings) {
        List<Chunk> symbols = source.catalog.chunks(source.file.id()).stream()
                .filter(chunk -> chunk.passage().contract() != null)
                .toList();
        if (source.isIn("java", "kotlin")) {
            source.matches(SPRING).forEach(annotation -> spring(source, annotation, symbols, bindings));
        } else if (source.isIn("python")) {
            symbols.stream()
                    .filter(chunk -> chunk.passage().kind().equals("class"))
                    .forEach(type -> pydantic(source, type, symbols, bindings));
        } else if (source.isIn("go")) {
            for (Chunk field : symbols) {
                if (field.passage().kind().equals("field")) {
                    GO_TAG.matcher(source.lines.line(field.passage().nameLine()))
                            .results()
                            .forEach(tag -> bindings.accept(new Binding(tag.group(1), field)));
                }
            }
        }
    }

    /** On a class, or on a method that makes the bean. */
    private static void spring(
            SourceText source, MatchResult annotation, List<Chunk> symbols, Consumer<Binding> bindings) {
        int line = source.lines.lineAt(annotation.start());
        Optional<String> prefix = annotation.group(1) == null ? Optional.of("") : source.argument(annotation, 1);
        symbols.stream()
                .filter(symbol -> symbol.passage().startLine() <= line
                        && line <= symbol.passage().nameLine())
                .limit(1)
                .flatMap(symbol -> symbol.passage().kind().matches("method|function")
                        ? Binding.related(symbol, LinkType.USES, source.catalog).stream()
                        : Stream.of(symbol))
                .forEach(type -> prefix.ifPresent(key -> bindings.accept(new Binding(key, type))));
    }

    private static void pydantic(SourceText source, Chunk type, List<Chunk> symbols, Consumer<Binding> bindings) {
        prefixOf(type, source.catalog, 0).ifPresent(prefix -> {
            bindings.accept(new Binding(prefix, type));
            for (Chunk field : symbols) {
                if (field.passage().parent() == type.ordinal()
                        && Binding.FILLED.contains(field.passage().kind())) {
                    ALIAS.matcher(body(field, source.catalog))
                            .results()
                            .flatMap(alias -> QUOTED.matcher(alias.group()).results())
                            .forEach(name -> bindings.accept(new Binding(name.group(1), field)));
                }
            }
        });
    }

    /** Empty unless the class is one of pydantic's settings. */
    private static Optional<String> prefixOf(Chunk type, CatalogReader catalog, int depth) {
        Contract contract = type.passage().contract();
        Optional<String> inherited = contract != null && contract.signature().matches(".*[(,. ]BaseSettings[,)].*")
                ? Optional.of("")
                : Binding.related(type, LinkType.EXTENDS, catalog).stream()
                        .limit(depth < DEEPEST ? 2 : 0)
                        .flatMap(base -> prefixOf(base, catalog, depth + 1).stream())
                        .findFirst();
        return inherited.map(prefix -> {
            Matcher own = PREFIX.matcher(body(type, catalog));
            return own.find() ? own.group(1) : prefix;
        });
    }

    private static String body(Chunk symbol, CatalogReader catalog) {
        return catalog.lines(symbol.fileId())
                .slice(symbol.passage().startLine(), symbol.passage().extentEndLine());
    }
}
