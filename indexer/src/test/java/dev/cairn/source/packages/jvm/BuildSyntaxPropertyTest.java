package dev.cairn.source.packages.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BuildSyntaxPropertyTest {
    @Property(seed = "1", tries = 500)
    void anyScriptGivesOnlyArtifactsThatCannotLeaveAStore(@ForAll("scraps") String script) {
        assertThat(read("dependencies { api 'g:salt:1' }\ndependencies {\n" + script))
                .contains(new Artifact("g", "salt", "1"))
                .allMatch(artifact -> (artifact.group() + artifact.id()).matches("[\\w.+-]+")
                        && !artifact.name().contains(".."));
    }

    @Property(seed = "2", tries = 200)
    void wellFormedStatementsAroundADependencyNeitherHideItNorAddOne(
            @ForAll("statements") String before, @ForAll("statements") String within) {
        assertThat(read(before + "\ndependencies {\n" + within + "\napi 'g:salt:1'\n}\n" + before))
                .containsExactly(new Artifact("g", "salt", "1"));
    }

    @Property(seed = "3", tries = 300)
    void placeholdersAreFilledInWhollyOrLeftAsWritten(
            @ForAll("placeholders") String text, @ForAll("placeholders") String a, @ForAll("placeholders") String b) {
        String expanded = Placeholders.expand(text, Map.of("a", a, "b", b)::get);
        if (!expanded.equals(text)) {
            assertThat(expanded).doesNotContain("${a}", "${b}").hasSizeLessThanOrEqualTo(1000);
        }
        assertThat(Placeholders.expand(text, Map.of("a", "1", "b", "${a}2")::get))
                .isEqualTo(text.replace("${a}", "1").replace("${b}", "12"));
    }

    @Provide
    Arbitrary<String> scraps() {
        String pieces =
                "{|}|(|)|[|]|'|\"|\"\"\"|\\|/*|*/|//|\n|;|,| |:|=|$|${|+|..|/|!!|g|1|api |api(|api 'g:|platform("
                        + "|exclude |group: |name: |version {|strictly |force |project(|kotlin(|libs.|id |alias(|set(|classpath ";
        return joined("", 40, pieces.split("\\|"));
    }

    @Provide
    Arbitrary<String> statements() {
        return joined(
                "\n",
                8,
                "// } api 'g:mace:1'",
                "/* {\n api 'g:mace:1' */",
                "println \"} ${map[\"{\"]} \\\" //\"",
                "def text = '''\n} api 'g:mace:1' \n'''",
                "files.each { file -> copy(file,\n [a: '/*']) }",
                "if (ready)\n{ run() } else { stop() }",
                "url = 'https://example.org/a'");
    }

    @Provide
    Arbitrary<String> placeholders() {
        return joined("", 6, "${a}", "${b}", "${unknown}", "x", ".");
    }

    private static Arbitrary<String> joined(String separator, int most, String... pieces) {
        return Arbitraries.of(pieces).list().ofMaxSize(most).map(chosen -> String.join(separator, chosen));
    }

    private static List<Artifact> read(String script) {
        return new GradleProject(
                        GradleStatement.parse(script), List.of(), new GradleVariables(), new VersionCatalog(), "")
                .dependencies.stream().map(Requirement::artifact).toList();
    }
}
