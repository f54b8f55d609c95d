package dev.cairn.server.install;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An install hides none of the team's rules, and its removal leaves every file and folder as it was. */
class RemovalTest {
    private static final Launch LAUNCH = new Launch(Path.of("/opt/bin/cairn"), Map.of("JAVA_HOME", "/jdk"));
    private static final String BLOCK = "Use Cairn.";

    @TempDir
    Path data;

    private Path home;
    private Path project;

    @BeforeEach
    void prepare(@TempDir Path scratch) throws IOException {
        home = scratch.toRealPath();
        project = Files.createDirectories(home.resolve("repository/shop"));
    }

    private Installer installer(Client client) {
        return new Installer(
                client, () -> project, false, Map.of("HOME", home.toString(), "CAIRN_HOME", data.toString()));
    }

    private void install(Client client) {
        Installer installer = installer(client);
        Stream.of(
                        List.of(installer.addServer(LAUNCH)),
                        HookEntries.of(client).map(hooks -> installer.addHooks(LAUNCH)).stream()
                                .toList(),
                        installer.addInstructions(BLOCK).stream().toList(),
                        installer.removeMisplacedInstructions())
                .flatMap(List::stream)
                .forEach(FileEdit::apply);
    }

    private void remove(Client client) {
        Stream.of(
                        installer(client).removeHooks().stream().toList(),
                        List.of(installer(client).removeServer()),
                        installer(client).removeInstructions())
                .flatMap(List::stream)
                .forEach(FileEdit::apply);
    }

    private Map<String, String> tree() throws IOException {
        Map<String, String> tree = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(home)) {
            for (Path path : paths.toList()) {
                String name = project.relativize(path).toString();
                if (Files.isSymbolicLink(path)) {
                    tree.put(name, "-> " + Files.readSymbolicLink(path));
                } else {
                    tree.put(name, Files.isDirectory(path) ? "/" : Files.readString(path));
                }
            }
        }
        return tree;
    }

    /** Returns the tree as it was in between. */
    private Map<String, String> installTwiceAndRemove(Client client) throws IOException {
        Map<String, String> before = tree();
        install(client);
        Map<String, String> installed = tree();
        install(client);
        assertThat(tree()).isEqualTo(installed).isNotEqualTo(before);
        remove(client);
        assertThat(tree()).isEqualTo(before);
        assertThat(data.resolve("installs").toFile().list()).isNullOrEmpty();
        return installed;
    }

    @ParameterizedTest
    @EnumSource
    void whatAnInstallCreatedIsDeleted(Client client) throws IOException {
        installTwiceAndRemove(client);

        assertThat(data).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLAUDE_CODE | .claude/settings.local.json | {"permissions": {"allow": ["Bash(ls)"]}}
            CLAUDE_CODE | .claude/settings.local.json | { "hooks": { "SessionStart": [ ] } }
            CODEX       | .codex/hooks.json           | {"hooks": {"PostToolUse": [{"hooks": [{"command": "lint"}]}]}}
            CURSOR      | .cursor/hooks.json          | {"version": 1, "hooks": {}}
            CURSOR      | .cursor/hooks.json          | {"hooks": {"postToolUse": [{"command": "lint"}]}}
            VSCODE      | .github/hooks/other.json    | {}
            """)
    void aFileOfHooksComesBackAsItWas(Client client, String name, String text) throws IOException {
        write(project.resolve(name), text);

        assertThat(installTwiceAndRemove(client)
                        .get(HookEntries.required(client).file()))
                .contains("cairn hook --root");
    }

    @ParameterizedTest
    @EnumSource
    void emptyFoldersThatWereThereStay(Client client) throws IOException {
        for (String name : List.of(".vscode", ".cursor", ".codex", "../../.config", "../../Library")) {
            Files.createDirectory(project.resolve(name));
        }

        installTwiceAndRemove(client);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLAUDE_CODE | CLAUDE.md         |
            CLAUDE_CODE | AGENTS.md         | AGENTS.md
            CLAUDE_CODE | .claude/AGENTS.md | .claude/AGENTS.md
            CLAUDE_CODE | CLAUDE.md         | AGENTS.md CLAUDE.md
            CLAUDE_CODE | .claude/CLAUDE.md | AGENTS.md .claude/CLAUDE.md
            CLAUDE_CODE | AGENTS.md         | AGENTS.md ../../.claude/CLAUDE.md
            CLAUDE_CODE | AGENTS.md         | AGENTS.md CLAUDE.md->AGENTS.md
            CLAUDE_CODE | CLAUDE.md         | CLAUDE.md AGENTS.md->CLAUDE.md
            CLAUDE_CODE | .claude/rules/cairn.md | ../AGENTS.md
            CLAUDE_CODE | .claude/rules/cairn.md | api/v1/AGENTS.md
            CLAUDE_CODE | .claude/rules/cairn.md | AGENTS.md CLAUDE.local.md
            CLAUDE_CODE | .claude/rules/cairn.md | AGENTS.md ../CLAUDE.md
            CLAUDE_CODE | .claude/rules/cairn.md | ../rules.md AGENTS.md->../rules.md
            CODEX       | AGENTS.override.md | AGENTS.md AGENTS.override.md
            CODEX       | AGENTS.md         | CLAUDE.md
            CURSOR      | CLAUDE.md         | CLAUDE.md AGENTS.md->CLAUDE.md
            """)
    void theBlockGoesWhereItLoadsAndHidesNothing(Client client, String expected, String files) throws IOException {
        for (String name : files == null ? new String[0] : files.split(" ", -1)) {
            String[] link = name.split("->", -1);
            if (link.length == 2) {
                Files.createSymbolicLink(project.resolve(link[0]), Path.of(link[1]));
            } else {
                write(project.resolve(name), "Our rules.\n");
            }
        }

        assertThat(installTwiceAndRemove(client).entrySet())
                .filteredOn(file -> file.getValue().contains(BLOCK))
                .extracting(Map.Entry::getKey)
                .containsExactly(expected);
    }

    @Test
    void codexLoadsAnOverrideEvenIfItIsEmpty() throws IOException {
        write(project.resolve("AGENTS.md"), "Our rules.\n");
        write(project.resolve("AGENTS.override.md"), "");

        assertThat(installTwiceAndRemove(Client.CODEX).get("AGENTS.override.md"))
                .contains(BLOCK);
    }

    @Test
    void codexKeepsLoadingTheFileThatItsSettingsName() throws IOException {
        write(home.resolve(".codex/config.toml"), "project_doc_fallback_filenames = ['GONE.md', 'TEAM.md']\n");
        write(project.resolve("TEAM.md"), "Our rules.\n");

        Map<String, String> installed = installTwiceAndRemove(Client.CODEX);

        assertThat(installed).doesNotContainKey("AGENTS.md");
        assertThat(installed.get("TEAM.md")).contains(BLOCK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\uFEFF", "a", "a\r\nb", "\uFEFFa\r\n\r\n", "a\r\nb\n", "a\r", " \n\n\n"})
    void instructionsComeBackByteForByte(String text) throws IOException {
        write(project.resolve("AGENTS.md"), text);

        installTwiceAndRemove(Client.CLAUDE_CODE);
        installTwiceAndRemove(Client.CODEX);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\uFEFF{}",
                "{\r\n}\r\n",
                "// nothing yet",
                "{\"other\":1}",
                "{\"mcpServers\": {}}",
                "{\n  \"mcpServers\": {\n  },\n  \"key\": \"s3cret\"\n}\n",
                "{\"mcpServers\": { /* none */ }}"
            })
    void jsonComesBackByteForByteAndIsNotCopied(String text) throws IOException {
        write(project.resolve(".cursor/mcp.json"), text);
        installTwiceAndRemove(Client.CURSOR);

        install(Client.CURSOR);
        try (Stream<Path> stored = Files.walk(data)) {
            assertThat(stored.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("s3cret"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "a = 1", "a = 1\r\n", "a = 1\n\n\n", "# note", "[mcp_servers]\n", "[mcp_servers.b]\nurl='x'"
            })
    void tomlComesBackByteForByte(String text) throws IOException {
        write(project.resolve(".codex/config.toml"), text);

        installTwiceAndRemove(Client.CODEX);
    }

    @Test
    void whatTheUserAddedSinceStays() throws IOException {
        install(Client.VSCODE);
        Path rules = project.resolve("AGENTS.md");
        write(rules, Files.readString(rules) + "\nMine.\n");
        write(project.resolve(".vscode/settings.json"), "{}");

        remove(Client.VSCODE);

        assertThat(Files.readString(rules)).isEqualTo("Mine.\n");
        assertThat(project.resolve(".vscode").toFile().list()).containsExactly("settings.json");
    }

    @Test
    void aSharedBlockStaysUntilItsLastClientIsRemoved() throws IOException {
        Path rules = write(project.resolve("AGENTS.md"), "Our rules.");
        Map<String, String> before = tree();
        install(Client.CODEX);
        Map<String, String> withCodex = tree();

        install(Client.CLAUDE_CODE);
        assertThat(rules).content().containsOnlyOnce(BLOCK);
        remove(Client.CLAUDE_CODE);
        remove(Client.CURSOR);
        assertThat(tree()).isEqualTo(withCodex);
        remove(Client.CODEX);
        assertThat(tree()).isEqualTo(before);
    }

    @Test
    void theBlockIsFoundAfterOtherRuleFilesHaveAppeared() throws IOException {
        Path rules = write(project.resolve("AGENTS.md"), "Our rules.");
        install(Client.CLAUDE_CODE);
        write(project.resolve("CLAUDE.md"), "@AGENTS.md\n");

        remove(Client.CLAUDE_CODE);

        assertThat(Files.readString(rules)).isEqualTo("Our rules.");
    }
}
