package dev.cairn.source.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.source.packages.go.GoMod;
import dev.cairn.source.packages.go.GoModuleCache;
import dev.cairn.source.packages.python.VirtualEnvironments;
import dev.cairn.source.packages.ruby.Bundler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;

/** The formats that no library reads for us: what is written is read back, and no text leads out of the folder. */
class ManifestPropertyTest {
    private Path scratch;

    @BeforeProperty
    void makeFolder() throws IOException {
        scratch = Files.createTempDirectory("manifests").toRealPath();
    }

    @AfterProperty
    void removeFolder() throws IOException {
        PathUtils.deleteDirectory(scratch);
    }

    @Property(seed = "1", tries = 200)
    void aGoModGivesBackItsRequirementsInAnyLayout(
            @ForAll("versions") Map<String, String> versions,
            @ForAll("gaps") String gap,
            @ForAll("goComments") String comment,
            @ForAll boolean inBlock) {
        String line = (inBlock ? "" : "require") + gap + "\"%s\"" + gap + "v%s" + comment + "\n";
        String text = lines(versions, line);
        boolean direct = !comment.matches(" *// *indirect(;.*)?");

        assertThat(GoMod.parse(inBlock ? "require" + gap + "( // all\n\n" + text + ")\ngo 1.22\n" : text)
                        .required())
                .isEqualTo(versions.keySet().stream()
                        .map(name -> new GoMod.Required(name, "v" + versions.get(name), direct))
                        .toList());
    }

    @Property(seed = "2", tries = 100)
    void requirementsGiveBackTheirNames(
            @ForAll("versions") Map<String, String> versions, @ForAll("requirements") String line) {
        assertThat(read(new VirtualEnvironments(), "=== requirements.txt\n" + lines(versions, line + "\n")))
                .extracting(Dependency::name)
                .containsExactlyElementsOf(versions.keySet());
    }

    @Property(seed = "3", tries = 100)
    void aGemfileLockGivesBackItsGems(@ForAll("versions") Map<String, String> versions) {
        String lock = "GEM\n  specs:\n" + lines(versions, "    %s (%s)\n      needed (1.0)\n");

        assertThat(read(new Bundler(), "=== Gemfile\n=== Gemfile.lock\n" + lock).stream()
                        .collect(Collectors.toMap(Dependency::name, Dependency::version)))
                .isEqualTo(versions);
    }

    @Property(seed = "4", tries = 150)
    void noTextFailsOrLeadsOutOfTheFolder(@ForAll("noise") String noise) {
        String files = """
                === ~/private/notes.txt
                === Gemfile
                === venv/pyvenv.cfg
                === requirements.in
                salt
                """
                + lines(
                        Map.of(
                                "go.mod",
                                noise,
                                "go.work",
                                noise,
                                "vendor/modules.txt",
                                noise,
                                "Gemfile.lock",
                                noise,
                                ".bundle/config",
                                noise,
                                "requirements.txt",
                                noise,
                                "setup.cfg",
                                noise,
                                "setup.py",
                                noise,
                                "venv/Lib/site-packages/salt-1.dist-info/METADATA",
                                noise,
                                "venv/Lib/site-packages/salt-1.dist-info/RECORD",
                                noise),
                        "=== %s\n%s\n");
        for (Ecosystem ecosystem : List.of(new GoModuleCache(), new Bundler(), new VirtualEnvironments())) {
            for (Dependency dependency : read(ecosystem, files)) {
                PackageSource.of(dependency).ifPresent(source -> {
                    assertThat(source.base()).startsWithRaw(scratch.resolve("project"));
                    assertThat(source.paths()).noneMatch(path -> path.contains("notes"));
                });
            }
        }
    }

    @Provide
    Arbitrary<Map<String, String>> versions() {
        return Arbitraries.maps(
                        Arbitraries.strings()
                                .withChars("abc")
                                .ofMinLength(1)
                                .ofMaxLength(4)
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(3)
                                .map(words -> String.join("-", words)),
                        Arbitraries.integers().between(0, 30).map(minor -> "1." + minor + ".0"))
                .ofMaxSize(5);
    }

    @Provide
    Arbitrary<String> gaps() {
        return Arbitraries.of(" ", "\t", "  \t");
    }

    @Provide
    Arbitrary<String> goComments() {
        return Arbitraries.of("", " // indirect", "//indirect", " // indirect; kept", " // indirectly used (");
    }

    @Provide
    Arbitrary<String> requirements() {
        return Arbitraries.of(
                "%s",
                "  %s == %s",
                "%s[a, b]>=%s,<9",
                "%s (~=%s) ; os_name != 'nt'",
                "%s==%s  # was other#egg=other",
                "%s==%s \\\n    --hash=sha256:00",
                "%s \\\n    >=%s",
                "%s\\\n>=%s",
                "# other\n%s @ file:///other-%s");
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "\n",
                        "\n",
                        " ",
                        "(",
                        ")",
                        "[",
                        "\"",
                        "\\",
                        "\0",
                        "é",
                        "#",
                        "//",
                        "=>",
                        "..",
                        "/",
                        ".py",
                        ",",
                        "salt",
                        "v1",
                        "../home/private",
                        "../../../../home/private/notes.py",
                        "\n-r ",
                        "#egg=",
                        "\nrequire salt v1\n",
                        "\nreplace salt => ",
                        "\nuse ",
                        "\n# salt v1 ",
                        "\nBUNDLE_PATH: ",
                        "\nGEM\n    salt (1)\n",
                        "\nGIT\n  remote: ",
                        "\n[options]\ninstall_requires=",
                        "install_requires=[",
                        "\nRequires-Dist: ",
                        "/__init__.py")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    private static String lines(Map<String, String> values, String line) {
        return values.entrySet().stream()
                .map(entry -> line.formatted(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining());
    }

    private List<Dependency> read(Ecosystem ecosystem, String files) {
        return new InstalledFixture(ecosystem, scratch, files).dependencies();
    }
}
