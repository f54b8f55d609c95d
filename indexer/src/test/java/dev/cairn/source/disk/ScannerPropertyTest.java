package dev.cairn.source.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import dev.cairn.TestEngine;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.IndexingSettings;
import dev.cairn.core.config.Limits;
import dev.cairn.source.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

class ScannerPropertyTest {
    private static final List<String> FOLDERS = List.of("a", "b", "ab", "c d");
    private static final List<String> FILES =
            List.of("a.txt", "b.log", "x", "ab.log", "#x", "!x", "é.txt", "[a]", "A.TXT");

    @Provide
    Arbitrary<List<String>> trees() {
        return Combinators.combine(folders(3), Arbitraries.of(FILES))
                .as(String::concat)
                .list()
                .ofMinSize(10)
                .ofMaxSize(40);
    }

    /** Left out: a slash inside brackets, where JGit differs, and "a**" before a slash, where git departs from its manual. */
    @Provide
    Arbitrary<Map<String, List<String>>> ignoreFiles() {
        Arbitrary<String> part = Arbitraries.of(
                "a",
                "b",
                "ab",
                "c d",
                "c\\ d",
                "x",
                "*",
                "*",
                "**",
                "**",
                "?",
                "a*",
                "*b",
                "*.log",
                "*.txt",
                "[ab]",
                "[!a]",
                "[a-c].*",
                "[[:upper:]]*",
                "\\#x",
                "#x",
                "\\!x",
                "é.*",
                "\\[a]",
                "b.log");
        Arbitrary<String> rule = Combinators.combine(
                        Arbitraries.of("", "", "!"),
                        Arbitraries.of("", "", "/"),
                        part.list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of("", "", "", "/", " ", "\r"))
                .as((negation, anchor, parts, end) -> negation + anchor + String.join("/", parts) + end);
        Arbitrary<String> place = Arbitraries.oneOf(
                Arbitraries.of(".gitignore", ".git/info/exclude"), folders(2).map(folder -> folder + ".gitignore"));
        return Arbitraries.maps(place, rule.list().ofMinSize(1).ofMaxSize(6))
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 100, seed = "7")
    void findsWhatGitLists(
            @ForAll("trees") List<String> files, @ForAll("ignoreFiles") Map<String, List<String>> ignoreFiles)
            throws IOException {
        Path scratch = Files.createTempDirectory("tree");
        try {
            TestEngine project = new TestEngine(scratch);
            project.git("init", "-q", "--template=");
            files.forEach(path -> project.write(path, ""));
            project.git("--literal-pathspecs", "add", "-f", "--", files.get(0));
            ignoreFiles.forEach((path, rules) -> project.write(path, String.join("\n", rules) + "\n"));
            List<String> listed = Stream.of(project.git("ls-files", "-coz", "--exclude-standard")
                            .split("\0"))
                    .toList();

            assertThat(scan(project.root, "")).containsExactlyInAnyOrderElementsOf(listed);
            for (String path : files.subList(0, 3)) {
                assertThat(scan(project.root, path).contains(path)).as(path).isEqualTo(listed.contains(path));
            }
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private static Arbitrary<String> folders(int depth) {
        return Arbitraries.of(FOLDERS)
                .map(name -> name + "/")
                .list()
                .ofMaxSize(depth)
                .map(names -> String.join("", names));
    }

    private static List<String> scan(Path root, String path) {
        return new Scanner(
                        root,
                        IndexingSettings.DEFAULTS,
                        Limits.DEFAULTS,
                        Set.of(),
                        new RuleSources(),
                        Scanner.OuterRules.NONE)
                .scan(path, folder -> {}, new Cancellation()).stream()
                        .map(Item::path)
                        .toList();
    }
}
