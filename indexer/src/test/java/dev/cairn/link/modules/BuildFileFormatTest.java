package dev.cairn.link.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Lines;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.code.Snippets;
import dev.cairn.format.registry.Formats;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildFileFormatTest {
    private final Formats formats =
            new Formats(Snippets.DATA, ConfigFile.of(Snippets.DATA), Limits.DEFAULTS, path -> false);

    private Extraction extract(String path, String text) {
        return formats.of(path).extract(path, new Lines(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a/Shop.csproj         | <Project/>         | <Project>
            a/Shop.csproj         | <Project/>         | ``
            Directory.Build.props | <Project/>         | <Project>
            pom.xml               | <project/>         | <project><a></project>
            package.json          | {"name": "a"}      | {"name":
            Cargo.toml            | package.name = 'a' | package.name = a
            pyproject.toml        | [project]          | [project
            go.mod                | module x.test/a    | modul x.test/a
            build.gradle.kts      | plugins { java }   | plugins { java(
            """)
    void aBuildFileThatCannotBeReadIsAProblem(String path, String sound, String broken) {
        assertThat(extract(path, sound + "\n").diagnostics()).isEmpty();
        assertThat(extract(path, broken + "\n").diagnostics()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"build.gradle", "build.gradle.kts"})
    void anEditOfAGradleScriptSendsItsReadersToBeLinkedAgain(String path) {
        assertThat(extract(path, "dependencies { api(project(\":a\")) }")
                        .facts()
                        .shape())
                .isNotEqualTo(extract(path, "dependencies { api(project(\":b\")) }")
                        .facts()
                        .shape());
    }
}
