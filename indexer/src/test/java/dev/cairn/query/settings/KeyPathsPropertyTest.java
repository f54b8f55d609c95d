package dev.cairn.query.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.config.KeyPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class KeyPathsPropertyTest {
    private static final List<String> PIECES = List.of(
            "a", "B_C", ":", ": ", "=", "\n", "  ", "- ", "[", "]", "{", "}", "\"", "'", ",", "#", "\\", "{{", "}}",
            ".", "&a", "*a");

    @Property(tries = 60, seed = "15")
    void eachKeyOfATreeIsFoundAtItsLine(@ForAll long seed) {
        List<String> yaml = new ArrayList<>();
        List<String> json = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        grow(new Random(seed), List.of(), yaml, json, expected);

        assertThat(read("yaml", String.join("\n", yaml))).isEqualTo(expected);
        assertThat(read("json", "{" + String.join("\n", json) + "}")).isEqualTo(expected);
    }

    @Property(tries = 200, seed = "15")
    void anyTextGivesOnlyLinesThatItHas(@ForAll long seed) {
        String text = new Random(seed)
                .ints(30, 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
        Lines lines = new Lines(text);
        List<Integer> found = new ArrayList<>();
        Texts.words("yaml json toml properties env")
                .forEach(language -> KeyPaths.read(language, lines, entry -> found.add(entry.line())));

        assertThat(found).allMatch(line -> line >= 1 && line <= lines.count());
    }

    /** Both texts get one line for each key. */
    private static void grow(
            Random random, List<String> path, List<String> yaml, List<String> json, List<String> expected) {
        for (int i = random.nextInt(3); i >= 0; i--) {
            List<String> own = Stream.concat(path.stream(), Stream.of("k" + i)).toList();
            boolean nests = path.size() < 4 && random.nextBoolean();
            yaml.add("  ".repeat(path.size()) + "k" + i + (nests ? ":" : ": 1"));
            json.add("\"k" + i + (nests ? "\": {" : "\": 1,"));
            expected.add(own + "@" + yaml.size());
            if (nests) {
                grow(random, own, yaml, json, expected);
                json.set(json.size() - 1, json.get(json.size() - 1) + "},");
            }
        }
    }

    private static List<String> read(String language, String text) {
        List<String> found = new ArrayList<>();
        KeyPaths.read(language, new Lines(text), entry -> found.add(entry.segments() + "@" + entry.line()));
        return found;
    }
}
