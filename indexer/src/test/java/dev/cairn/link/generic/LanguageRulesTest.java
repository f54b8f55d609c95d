package dev.cairn.link.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.FileLinker;
import dev.cairn.link.generic.resolve.LanguageRules;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;
import dev.cairn.link.generic.resolve.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageRulesTest {
    private static final Path RESOLVER = Path.of("src/main/java/dev/cairn/link/generic/resolve");
    private static final Pattern NOT_CODE = Pattern.compile("(?s:/\\*.*?\\*/)|//.*|import java\\..*");
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");

    /** A module is the file of its name in "vendor", and a bare name may be any file's function. */
    private static final class ToyRules extends LanguageRules {
        ToyRules(Language language, Resolver resolver) {
            super(language, resolver);
        }

        @Override
        protected boolean is(StandardName meaning, String name) {
            return false;
        }

        @Override
        protected Value module(String source, Declared context) {
            Facts file = resolver.sources.at("vendor/" + source + ".py");
            return file == null ? Value.OUTSIDE : new Value.FileModule(file);
        }

        @Override
        protected @Nullable Value member(Facts module, String name, Usage usage) {
            return resolver.names.within(module.top(), name, usage);
        }

        @Override
        protected boolean hasGlobalFunctions(Facts file) {
            return true;
        }
    }

    private record ToyLinker(int id) implements Linker {
        @Override
        public boolean links(String language) {
            return true;
        }

        @Override
        public List<Link> link(ProjectFile file, Project project) {
            return FileLinker.link(file, project, ToyRules::new);
        }
    }

    @Test
    void oneRulesClassDecidesHowALanguageResolves() {
        String files = """
            === main.py
            from tools import cut
            def run():
                cut()
                glue()
            === vendor/tools.py
            def cut(): pass
            === other.py
            def glue(): pass
            """;

        assertThat(LinkFixture.calls(files)).isEmpty();
        assertThat(LinkFixture.project(files).describe(new ToyLinker(9), LinkType.CALLS))
                .containsExactly("run -> cut", "run -> glue (name_only)");
    }

    @Test
    void theResolverNamesNoLanguage() throws IOException {
        try (Stream<Path> files = Files.list(RESOLVER)) {
            List<Path> sources = files.toList();
            assertThat(sources).contains(RESOLVER.resolve("Resolver.java"));
            for (Path source : sources) {
                assertThat(languagesIn(Files.readString(source)))
                        .as("%s", source)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name.equals(\"java\")",
                "family.equals(\"jvm\")",
                "x == Modules.GO",
                "language.modules()",
                "new PythonRules()",
                "\"c-sharp\""
            })
    void aLanguageInCodeIsNoticed(String code) {
        assertThat(languagesIn(code)).isNotEmpty();
        assertThat(languagesIn("// " + code)).isEmpty();
    }

    /** The names, grammars and families of the table, and its column of module systems. */
    private static List<String> languagesIn(String source) {
        Set<String> names = new HashSet<>(Set.of("modules"));
        Languages.all()
                .forEach(language -> names.addAll(List.of(language.name(), language.grammar(), language.family())));
        return WORD.matcher(NOT_CODE.matcher(source).replaceAll(""))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .filter(names::contains)
                .toList();
    }
}
