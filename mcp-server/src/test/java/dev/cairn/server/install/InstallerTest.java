package dev.cairn.server.install;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.server.CairnProcesses;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallerTest {
    private static final Launch LAUNCH = new Launch(Path.of("/opt/my cairn/bin/cairn"), Map.of("JAVA_HOME", "/jdk"));

    @TempDir
    Path scratch;

    private Path project;
    private Path home;

    @BeforeEach
    void prepare() throws IOException {
        project = Files.createDirectory(scratch.toRealPath().resolve("shop"));
        home = scratch.toRealPath().resolve("home");
    }

    private Installer installer(Client client, boolean forUser) {
        return new Installer(client, () -> project, forUser, Map.of("HOME", home.toString()));
    }

    private String install(Client client, boolean forUser) throws IOException {
        FileEdit edit = installer(client, forUser).addServer(LAUNCH);
        edit.apply();
        assertThat(installer(client, forUser).addServer(LAUNCH).changesAnything())
                .isFalse();
        return Files.readString(edit.file()).replace(project.toString(), "PROJECT");
    }

    @Test
    void theEntryFollowsTheFilesStyle() throws IOException {
        String before = "\uFEFF{\r\n\t\"servers\": {\r\n\t\t\"a\": {}, // mine\r\n\t},\r\n}";
        Path file = write(project.resolve(".vscode/mcp.json"), before);

        assertThat(install(Client.VSCODE, false))
                .isEqualTo("\uFEFF" + """
                {
                  "servers": {
                    "a": {}, // mine
                    "cairn": {
                      "type": "stdio",
                      "command": "/opt/my cairn/bin/cairn",
                      "args": ["serve", "--root", "PROJECT"],
                      "env": {
                        "JAVA_HOME": "/jdk"
                      }
                    },
                  },
                }""".replace("  ", "\t").replace("\n", "\r\n"));
        installer(Client.VSCODE, false).removeServer().apply();
        assertThat(Files.readString(file)).isEqualTo(before);
    }

    @Test
    void codexForAllProjectsNamesNoRoot() throws IOException {
        write(home.resolve(".codex/config.toml"), "model = 'o3'\n");

        assertThat(install(Client.CODEX, true).replaceFirst("(?s)env_vars = \\[.*?]\n", ""))
                .isEqualTo("""
                model = 'o3'

                [mcp_servers.cairn]
                command = "/opt/my cairn/bin/cairn"
                args = ["serve"]

                [mcp_servers.cairn.env]
                JAVA_HOME = "/jdk"
                """);
    }

    private List<JsonNode> passedByCodex() throws IOException {
        return new TomlEditor()
                .read(install(Client.CODEX, false))
                .at("/mcp_servers/cairn/env_vars")
                .valueStream()
                .toList();
    }

    @Test
    void codexIsToldEveryVariableThatTheSourcesName() throws IOException {
        Pattern variable = Pattern.compile(
                "\\b(CAIRN_(?!(LLM|EMBED|TRANSCRIBE|HOOK_SECONDS)\\b)|HF_|XDG_|AWS_|TESSDATA_)[A-Z0-9_]*[A-Z0-9]\\b");
        Set<String> named = new TreeSet<>();
        for (String folder : List.of("indexer/src/main/java", "mcp-server/src/main/java", "bin/cairn")) {
            try (Stream<Path> files = Files.walk(CairnProcesses.CHECKOUT.resolve(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Pattern.compile("\".*\"")
                            .matcher(Files.readString(file))
                            .results()
                            .flatMap(quoted -> variable.matcher(quoted.group()).results())
                            .forEach(match -> named.add(match.group()));
                }
            }
        }

        assertThat(passedByCodex())
                .extracting(JsonNode::asText)
                .containsAll(named)
                .contains("CAIRN_LLM_API_KEY", "HF_TOKEN", "https_proxy", "NO_PROXY", "XDG_CONFIG_HOME");
    }

    @Test
    void theVariablesThatTheUserNamedForCodexStayAndAreNotRepeated() throws IOException {
        write(project.resolve(".codex/config.toml"), """
                [mcp_servers.cairn]
                env_vars = ["MINE", "HF_ENDPOINT", { name = "HF_TOKEN", source = "local" }]
                """);

        assertThat(passedByCodex())
                .extracting(JsonNode::toString)
                .startsWith("\"MINE\"", "\"HF_ENDPOINT\"")
                .contains("\"CAIRN_LLM_URL\"")
                .doesNotHaveDuplicates()
                .filteredOn(item -> item.contains("HF_TOKEN"))
                .singleElement()
                .asString()
                .contains("local");
    }

    @Test
    void settingsThatAClientMayWithholdAreNamed() throws IOException {
        write(project.resolve(".cursor/mcp.json"), "{\"mcpServers\": {\"cairn\": {\"env\": {\"HF_TOKEN\": \"t\"}}}}");
        Map<String, String> shell = Map.of("HOME", home.toString(), "HF_TOKEN", "t", "https_proxy", "p", "EDITOR", "e");

        assertThat(Stream.of(Client.CURSOR, Client.CLAUDE_DESKTOP, Client.CODEX)
                        .map(client -> new Installer(client, () -> project, false, shell))
                        .map(installer -> installer.withheldSettings(installer.addServer(LAUNCH))))
                .containsExactly(List.of("https_proxy"), List.of("HF_TOKEN", "https_proxy"), List.of());
    }

    @Test
    void whatTheUserAddedToTheEntryStays() throws IOException {
        write(project.resolve(".cursor/mcp.json"), """
                {"mcpServers": {"cairn": {"command": "cairn", "args": ["serve", "--root", "/moved", "--allow", "/x"],
                  "env": {"CAIRN_LLM_MODEL": "m", /* mine */ "JAVA_HOME": "/gone"}, "timeout": 5}}}
                """);

        assertThat(install(Client.CURSOR, false)).isEqualTo("""
                {"mcpServers": {"cairn": {"command": "/opt/my cairn/bin/cairn", "args": ["serve", "--root", "PROJECT", "--allow", "/x"],
                  "env": {"CAIRN_LLM_MODEL": "m", /* mine */ "JAVA_HOME": "/jdk"}, "timeout": 5}}}
                """);
    }

    @Test
    void claudeDesktopCollectsProjects() throws IOException {
        Path first = project;
        install(Client.CLAUDE_DESKTOP, false);
        project = Files.createDirectory(first.resolveSibling("blog"));

        assertThat(install(Client.CLAUDE_DESKTOP, false))
                .contains("[\"serve\", \"--root\", \"" + first + "\", \"--root\", \"PROJECT\"]");
        assertThat(project).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "// nothing yet", "{}", "{\n}\n", "{\"other\":1}"})
    void aFileWithNoServersGetsThem(String text) throws IOException {
        write(project.resolve(".mcp.json"), text);

        assertThat(new JsonEditor()
                        .read(install(Client.CLAUDE_CODE, false))
                        .at("/mcpServers/cairn/args/2")
                        .asText())
                .isEqualTo("PROJECT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            CURSOR | {"mcpServers": {                        | not valid JSON at line 1
            CURSOR | {} {}                                   | not valid JSON
            CURSOR | {"mcpServers": {}, "mcpServers": {}}    | Duplicate field 'mcpServers'
            CURSOR | []                                      | does not hold a JSON object
            CURSOR | {"mcpServers": []}                      | `mcpServers` is not a set of keys and values
            CURSOR | {"mcpServers": {"cairn": {"url": "x"}}} | at a URL
            CURSOR | {"name": "é"}                           | not saved as UTF-8
            CODEX  | [mcp_servers                            | not valid TOML at line 1
            CODEX  | [[mcp_servers]]                         | `mcp_servers` is not a set of keys and values
            """)
    void aFileThatCannotBeEditedIsLeftWithTheReason(Client client, String text, String reason) throws IOException {
        Path file = write(project.resolve(client.projectFile().orElseThrow()), "");
        Files.writeString(file, text, StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> install(client, false))
                .isInstanceOf(CairnException.class)
                .hasMessageContainingAll(file + " was left untouched", reason);
        assertThat(file).content(StandardCharsets.ISO_8859_1).isEqualTo(text);
    }

    @Test
    void aLinkAndPermissionsSurvive() throws IOException {
        Path real = write(scratch.resolve("dotfiles/codex.toml"), "");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(
                Files.createDirectories(home.resolve(".codex")).resolve("config.toml"), real);

        assertThat(install(Client.CODEX, true)).contains("mcp_servers.cairn");
        assertThat(link).isSymbolicLink();
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(real.getParent().toFile().list()).containsExactly("codex.toml");
    }

    @Test
    void aProjectsLinkToOutsideIsNotFollowed() throws IOException {
        Files.createSymbolicLink(project.resolve("AGENTS.md"), write(home.resolve(".profile"), ""));

        assertThatThrownBy(() -> installer(Client.CODEX, false).addInstructions("x"))
                .hasMessageContaining("outside the project");
    }

    @Test
    void aBlockThatLostAMarkerIsNotGuessedAt() throws IOException {
        write(project.resolve("CLAUDE.md"), "<!-- cairn:start -->\nMy own rules\n");

        assertThatThrownBy(() -> installer(Client.CLAUDE_CODE, false).removeInstructions())
                .hasMessageContaining("<!-- cairn:end -->");
    }

    @Test
    void removingFromNothingCreatesNothing() {
        Stream.of(Client.values())
                .forEach(client -> installer(client, false).removeServer().apply());

        assertThat(project).isEmptyDirectory();
        assertThat(home).doesNotExist();
    }
}
