package dev.cairn.server.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people write them, made from a seed: an edit changes Cairn's entry and nothing else. */
class EditorsTest {
    private static final List<String> AWKWARD = List.of(
            "plain",
            "/a b/c",
            "q\"uote",
            "back\\slash",
            "// no comment",
            "/* nor, this */",
            "# [x]",
            "}{,",
            "é😀",
            "tab\t'");

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String string(Random random) {
        return Json.write(pick(random, AWKWARD));
    }

    private static ObjectNode wanted(Random random, String servers) {
        return Json.read(
                "{\"%s\": {\"cairn\": {\"command\": %s, \"args\": [\"serve\", %s], \"env\": {\"JAVA_HOME\": %s}}}}"
                        .formatted(servers, string(random), string(random), string(random)),
                ObjectNode.class);
    }

    private static String gap(Random random) {
        return pick(
                random,
                List.of("", "", " ", "\n", "\n\t", " \n\n    ", " // note, \"a\": } \n  ", "/* note,\n } // */"));
    }

    private static String object(Random random, List<String> members) {
        return members.stream()
                .map(member -> gap(random) + member + gap(random))
                .collect(Collectors.joining(
                        ",", "{", (!members.isEmpty() && random.nextBoolean() ? "," : "") + gap(random) + "}"));
    }

    private static List<String> members(Random random, int depth) {
        List<String> members = new ArrayList<>();
        for (int n = random.nextInt(3); n > 0; n--) {
            String value = depth > 0 && random.nextBoolean()
                    ? object(random, members(random, depth - 1))
                    : pick(random, List.of(string(random), "1", "-2.5e3", "true", "null", "[1, {\"cairn\": 2},]"));
            members.add("\"key" + n + "\"" + gap(random) + ":" + gap(random) + value);
        }
        return members;
    }

    private static String json(Random random, List<String> servers) {
        List<String> top = members(random, 2);
        top.add(random.nextInt(top.size() + 1), "\"servers\":" + gap(random) + object(random, servers));
        return withAnyLineEnds(random, gap(random) + object(random, top) + gap(random));
    }

    private static String toml(Random random) {
        StringBuilder text = new StringBuilder(
                pick(random, List.of("", "# note\n", "model   = 'o3'  # note\n\n", "n = inf\nday = 2020-01-02\n")));
        List<String> tables = new ArrayList<>(List.of(
                "[mcp_servers.other]\ncommand = " + string(random) + "\nargs = [\n  'a', # note\n]\n",
                "# note\n[projects.\"/a b\"]\n  trust_level=\"trusted\"\n",
                "[tui]\nbanner = '''\n[mcp_servers.cairn]\n'''\n",
                "[[hooks]]\nrun = { a = 0x1F }\n",
                "[ mcp_servers . 'cairn2' ] # note\nurl = 'x'\n"));
        Collections.shuffle(tables, random);
        tables.subList(0, random.nextInt(tables.size() + 1))
                .forEach(table -> text.append(table).append(pick(random, List.of("", "\n", "\n# note\n\n"))));
        return withAnyLineEnds(random, random.nextInt(4) == 0 ? text.toString().strip() : text.toString());
    }

    private static String withAnyLineEnds(Random random, String text) {
        return random.nextBoolean() ? text : text.replace("\n", "\r\n");
    }

    /** Checks what holds for every format, and returns the text with the entry added and removed again. */
    private static String addAndRemove(ConfigEditor editor, String text, String servers, Random random) {
        ObjectNode wanted = wanted(random, servers);
        ObjectNode expected = editor.read(text);
        expected.withObjectProperty(servers).set("cairn", wanted.path(servers).path("cairn"));

        String added = editor.merge(text, wanted);
        assertThat(editor.read(added)).as(added).isEqualTo(expected);
        assertThat(isSubsequence(text, added))
                .as("%s is within %s", text, added)
                .isTrue();
        assertThat(editor.merge(added, wanted)).isEqualTo(added);
        assertThat(added).doesNotContainPattern(text.contains("\r\n") ? "(?<!\r)\n" : "\r");

        ObjectNode changed = wanted(random, servers);
        expected.withObjectProperty(servers).set("cairn", changed.path(servers).path("cairn"));
        String updated = editor.merge(added, changed);
        assertThat(editor.read(updated)).as(updated).isEqualTo(expected);
        return editor.remove(updated, List.of(servers, "cairn"));
    }

    private static boolean isSubsequence(String part, String whole) {
        int matched = 0;
        for (int i = 0; i < whole.length() && matched < part.length(); i++) {
            matched += whole.charAt(i) == part.charAt(matched) ? 1 : 0;
        }
        return matched == part.length();
    }

    @Property(tries = 500, seed = "1")
    void jsonComesBackAsItWas(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> servers = members(random, 1);
        String text = json(random, servers);

        String removed = addAndRemove(new JsonEditor(), text, "servers", random);

        if (servers.isEmpty()) {
            assertThat(removed).isEqualToIgnoringWhitespace(text);
        } else {
            assertThat(removed).isEqualTo(text);
        }
    }

    @Property(tries = 500, seed = "2")
    void anEntryIsRemovedFromAnyPlaceAndTheCommentsAroundItStay(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> servers = members(random, 1);
        servers.add(random.nextInt(servers.size() + 1), "\"cairn\": {\"command\": \"x\"}");
        String text = json(random, servers);
        JsonEditor editor = new JsonEditor();
        ObjectNode expected = editor.read(text);
        expected.withObjectProperty("servers").remove("cairn");

        String removed = editor.remove(text, List.of("servers", "cairn"));

        assertThat(editor.read(removed)).isEqualTo(expected);
        assertThat(removed.split("note", -1)).hasSameSizeAs(text.split("note", -1));
    }

    @Property(tries = 100, seed = "3")
    void tomlComesBackAsItWasButForBlankLinesAtItsEnd(@ForAll long seed) {
        Random random = new Random(seed);
        String text = toml(random);

        String removed = addAndRemove(new TomlEditor(), text, "mcp_servers", random);

        assertThat(removed.stripTrailing()).isEqualTo(text.stripTrailing());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mcp_servers = { other = { command = 'x' } } # note\n",
                "mcp_servers.other.command = 'x' # note\n",
                "[mcp_servers]\nother = { command = 'x' } # note\ncairn = { command = 'old', args = [] }\n",
                "[mcp_servers.\"cairn\"]\ncommand = 'old'\n\n# note\n[mcp_servers.other]\ncommand = 'x'\n"
            })
    void everyTomlNotationIsEdited(String text) {
        TomlEditor editor = new TomlEditor();
        ObjectNode wanted = wanted(new Random(1), "mcp_servers");

        String added = editor.merge(text, wanted);
        String removed = editor.remove(added, List.of("mcp_servers", "cairn"));

        assertThat(editor.read(added).at("/mcp_servers/cairn")).isEqualTo(wanted.at("/mcp_servers/cairn"));
        assertThat(editor.read(removed)).hasToString("{\"mcp_servers\":{\"other\":{\"command\":\"x\"}}}");
        assertThat(removed).contains("# note", "'x'");
    }

    @Test
    void commentsAroundARemovedTableStay() {
        String text = "a = 1\n# above\n[mcp_servers.cairn]\ncommand = 'x'\n\n# [mcp_servers.paused]\n# command = 'y'\n";

        assertThat(new TomlEditor()
                        .remove(text, List.of("mcp_servers", "cairn"))
                        .lines()
                        .filter(line -> !line.isEmpty()))
                .containsExactly("a = 1", "# above", "# [mcp_servers.paused]", "# command = 'y'");
    }

    @Property(tries = 100, seed = "4")
    void theInstructionsComeBackAsTheyWere(@ForAll long seed) {
        Random random = new Random(seed);
        String text = withAnyLineEnds(
                random, pick(random, List.of("", "# Rules", "a\n\nb")) + "\n".repeat(random.nextInt(4)));

        String added = InstructionBlock.put(text, "Old $1\nblock");
        String updated = InstructionBlock.put(added, "New\nblock");

        assertThat(updated).startsWith(text).containsOnlyOnce("New").doesNotContain("Old");
        assertThat(InstructionBlock.put(updated, "New\nblock")).isEqualTo(updated);
        assertThat(InstructionBlock.remove(updated)).isEqualTo(text);
    }
}
