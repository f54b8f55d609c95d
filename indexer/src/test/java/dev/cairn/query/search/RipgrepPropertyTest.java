package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Needs ripgrep. */
@Tag("wide")
class RipgrepPropertyTest {
    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 1, seed = "20", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void afterAnyHistoryResultsEqualRipgreps(@ForAll long seed) throws IOException {
        ExactSearchPropertyTest.compare(seed, true, RipgrepPropertyTest::ripgrep);
    }

    private static Map<String, List<Integer>> ripgrep(Path root, Map<String, String> texts, String query, boolean regex)
            throws IOException {
        if (query.contains("\n")) {
            // Ripgrep would list every line that such a match touches, and not only its first.
            return ExactSearchPropertyTest.scan(root, texts, query, regex);
        }
        // A file, since the encoding of arguments depends on the locale.
        Path pattern = Files.writeString(root.resolveSibling("pattern"), query + "\n");
        List<String> command = new ArrayList<>(List.of("rg", "--no-config", "-n", "-f", pattern.toString()));
        command.addAll(regex ? List.of(".") : List.of("-F", "."));
        Process rg = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(rg.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(rg.onExit().join().exitValue()).as(output).isIn(0, 1);
        Map<String, List<Integer>> found = new TreeMap<>();
        output.lines()
                .map(line -> line.split(":", 3))
                .forEach(parts -> found.computeIfAbsent(parts[0].substring("./".length()), path -> new ArrayList<>())
                        .add(Integer.valueOf(parts[1])));
        return found;
    }
}
