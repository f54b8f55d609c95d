package dev.cairn.server.hook;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.server.CairnProcesses;
import dev.cairn.server.CairnProcesses.Outcome;
import dev.cairn.server.LineClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the commands that {@code install --hooks} wrote, in a shell, with a client's input. */
class HooksIT {
    private static final String PATIENT = "50";
    private static final String CLAUDE = ".claude/settings.local.json";

    @TempDir
    static Path scratch;

    private static CairnProcesses cairn;
    private static Path project;
    private static LineClient server;

    @BeforeAll
    static void prepare() throws Exception {
        cairn = new CairnProcesses(scratch);
        project = scratch.toRealPath().resolve("Ada's $shop é");
        write(project.resolve("shop/cart.py"), """
                import os

                def sales_tax(price, password="hunter2-Xq93kfL0"):
                    return price / float(os.environ["TAX_RATE"])

                def total(price):
                    return price + sales_tax(price) + sales_tax(0)
                """);
        write(project.resolve("shop/bill.py"), "def total():\n    return 0\n");
        write(
                project.resolve("shop/many.py"),
                "class A%s:\n    def save(self): pass\n".repeat(6).formatted(1, 2, 3, 4, 5, 6));
        write(project.resolve("shop/page.html"), "<p>{{ sales_tax }}</p>\n");
        write(project.resolve(".env.example"), "TAX_RATE=5\n");
        for (String client : List.of("claude-code", "codex", "cursor", "vscode")) {
            assertThat(cairn.run("install", client, "--hooks", "--root", project)
                            .out())
                    .contains("Put Cairn's hooks in");
        }
        server = cairn.serve("--root", project).initialize();
        server.text("index_folder", Map.of("path", project.toString(), "wait_seconds", 45));
    }

    @AfterAll
    static void stop() {
        cairn.close();
    }

    private static String installed(String file) throws IOException {
        return Json.read(Files.readString(project.resolve(file)), JsonNode.class)
                .findValue("command")
                .asText();
    }

    private static String run(String command, String input, String seconds) throws Exception {
        ProcessBuilder hook = new ProcessBuilder("/bin/sh", "-c", command)
                .directory(project.toFile())
                .redirectInput(Files.writeString(Files.createTempFile(scratch, "in", ""), input)
                        .toFile());
        hook.environment().clear();
        hook.environment().put("CAIRN_HOOK_SECONDS", seconds);
        Outcome outcome = cairn.run(hook);
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.err()).isEmpty();
        return outcome.out();
    }

    private static String claude(Map<String, ?> input) throws Exception {
        String reply = run(installed(CLAUDE), Json.write(input), PATIENT);
        return reply.isEmpty()
                ? ""
                : Json.read(reply, JsonNode.class)
                        .at("/hookSpecificOutput/additionalContext")
                        .textValue();
    }

    private static String afterShell(String line) throws Exception {
        return claude(
                Map.of("hook_event_name", "PostToolUse", "tool_name", "Bash", "tool_input", Map.of("command", line)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .claude/settings.local.json | PostToolUse | Grep            | pattern | sales_tax    | /hookSpecificOutput/additionalContext
            .codex/hooks.json           | PostToolUse | Bash            | command | rg sales_tax | /hookSpecificOutput/additionalContext
            .github/hooks/cairn.json    | PostToolUse | grep_search     | query   | sales_tax    | /hookSpecificOutput/additionalContext
            .github/hooks/cairn.json    | PostToolUse | run_in_terminal | command | rg sales_tax | /hookSpecificOutput/additionalContext
            .cursor/hooks.json          | postToolUse | Grep            | pattern | sales_tax    | /additional_context
            .claude/settings.local.json | postToolUse | Shell           | command | rg sales_tax | /additional_context
            """)
    void aGrepForASymbolGetsItsMaskedDefinitionAndItsUses(
            String file, String event, String tool, String argument, String value, String pointer) throws Exception {
        String input =
                Json.write(Map.of("hook_event_name", event, "tool_name", tool, "tool_input", Map.of(argument, value)));

        JsonNode reply = Json.read(run(installed(file), input, PATIENT), JsonNode.class);

        assertThat(reply).hasSize(1);
        assertThat(reply.at(pointer).asText())
                .contains("shop/cart.py:3-4 sales_tax (2 uses) — def sales_tax(price", "1 other line with sales_tax")
                .doesNotContain("hunter2");
    }

    @Test
    void namesakesASettingAndAMemberOfAVariableAreFound() throws Exception {
        assertThat(afterShell("rg 'cart_of_ada\\.total|TAX_RATE'"))
                .contains("shop/bill.py:1-2 total (0 uses)", "shop/cart.py:6-7 total", ".env.example:1", "(1 use)");
    }

    @Test
    void aDefinitionIsAsItIsOnTheDisk() throws Exception {
        write(project.resolve("shop/moved.py"), "def refund():\n    pass\n");
        assertThat(server.filesWith("refund")).isNotEmpty();
        write(project.resolve("shop/moved.py"), "\n\ndef refund():\n    pass\n");

        assertThat(afterShell("rg refund")).contains("shop/moved.py:3-4");
    }

    @Test
    void withNothingToAddItSaysNothing() throws Exception {
        for (String line : List.of("ls shop", "rg no_such_name", "rg cart", "rg save", "rg sales_tax /usr/share")) {
            assertThat(afterShell(line)).as(line).isEmpty();
        }
        for (String input : List.of("", "{", "[]", "{\"hook_event_name\": \"PostToolUse\", \"tool_input\": 3}")) {
            assertThat(run(installed(CLAUDE), input, PATIENT)).as(input).isEmpty();
        }
    }

    @Test
    void aConversationGetsTheMapOnceAtItsStartOrElseAtItsFirstPrompt() throws Exception {
        assertThat(claude(Map.of("hook_event_name", "SessionStart", "session_id", "a")))
                .contains("modules", "sales_tax")
                .hasSizeLessThan(2_000);
        assertThat(claude(Map.of("hook_event_name", "UserPromptSubmit", "session_id", "a")))
                .isEmpty();
        assertThat(claude(Map.of("hook_event_name", "UserPromptSubmit", "session_id", "b")))
                .contains("modules");
        assertThat(claude(Map.of("hook_event_name", "UserPromptSubmit", "session_id", "b")))
                .isEmpty();
    }

    @Test
    void aKeptMapIsNotGivenOnceAFolderIsExcluded() throws Exception {
        Map<String, String> start = Map.of("hook_event_name", "SessionStart");
        write(project.resolve("payroll/pay.py"), "def salary():\n    pass\n\ndef pay():\n    salary()\n");
        await().atMost(CairnProcesses.PATIENCE)
                .until(() -> !server.filesWith("salary").isEmpty());
        assertThat(claude(start)).contains("payroll");

        write(project.resolve(".cairnignore"), "payroll/\n");
        await().atMost(CairnProcesses.PATIENCE)
                .until(() -> server.filesWith("salary").isEmpty());

        assertThat(claude(start)).contains("shop").doesNotContain("payroll");
    }

    @Test
    void aHookStartsNoEngineIndexesNoFolderAndDoesNotWaitForAFrozenEngine(@TempDir Path other) throws Exception {
        Path folder =
                write(other.resolve("app/a.py"), "def main():\n    pass\n").getParent();
        String start = Json.write(Map.of("hook_event_name", "SessionStart", "cwd", folder.toString()));
        try (CairnProcesses own = new CairnProcesses(other)) {
            String hook = "CAIRN_HOME='%s' JAVA_HOME='%s' '%s' hook"
                    .formatted(own.home(), System.getProperty("java.home"), CairnProcesses.LAUNCHER);
            assertThat(run(hook, start, PATIENT)).isEmpty();
            assertThat(own.home()).doesNotExist();

            own.run("status");
            assertThat(run(hook, start, PATIENT)).isEmpty();
            assertThat(own.run("status").out()).doesNotContain(folder.toString());

            own.run("index", folder);
            assertThat(run(hook, start, PATIENT)).contains("1 file");

            ProcessHandle frozen = own.freezeEngine();
            assertThat(run(hook, start, "")).isEmpty();
            frozen.destroyForcibly();
        }
    }
}
