package dev.cairn.server.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.cairn.api.Cancellation;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.server.CairnProcesses;
import dev.cairn.server.LineClient;
import dev.cairn.server.Published;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StdioTransportTest {
    private static final int MAX_REQUEST_BYTES = 2_000;

    private final StuckSession session = new StuckSession();
    private LineClient client;

    @TempDir
    Path home;

    private void connect(Duration timeLimit) throws IOException {
        Pipe requests = Pipe.open();
        Pipe replies = Pipe.open();
        StdioTransport transport = new StdioTransport(
                session.service(home, timeLimit),
                Channels.newInputStream(requests.source()),
                Channels.newOutputStream(replies.sink()),
                MAX_REQUEST_BYTES);
        Threads.named("test-server")
                .newThread(() -> org.assertj.core.api.Assertions.assertThatCode(transport::serve)
                        .doesNotThrowAnyException())
                .start();
        client = new LineClient(Channels.newInputStream(replies.source()), Channels.newOutputStream(requests.sink()));
    }

    @BeforeEach
    void connect() throws IOException {
        connect(CairnProcesses.PATIENCE);
    }

    @AfterEach
    void disconnect() throws IOException {
        client.closeInput();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theToolListIsAsPublished(boolean modern) throws IOException {
        JsonNode tools = client.request("tools/list", StuckSession.params(modern, Map.of(), Map.of()))
                .at("/result/tools");

        assertThat(tools.toString()).hasSizeLessThan(10_000).doesNotContain("anyOf", "$ref", "\"type\":[");
        assertThat(tools)
                .allSatisfy(tool -> assertThat(tool.path("annotations").toString())
                        .contains(
                                "\"openWorldHint\":false",
                                "\"destructiveHint\":false",
                                "readOnlyHint",
                                "idempotentHint"));
        String sorted = Json.MAPPER
                .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS, SerializationFeature.INDENT_OUTPUT)
                .writeValueAsString(Json.MAPPER.convertValue(tools, Object.class));
        Published.assertUnchanged("tools.json", sorted + "\n");
    }

    @Test
    void aClientMayProbeAndThenShakeHands() {
        JsonNode discovered = client.request("server/discover", StuckSession.params(true, Map.of(), Map.of()))
                .path("result");
        String instructions = client.request("initialize", LineClient.HELLO)
                .at("/result/instructions")
                .asText();

        assertThat(discovered.path("instructions").asText())
                .isEqualTo(instructions)
                .hasSizeLessThan(2_000);
        assertThat(instructions.lines().findFirst().orElseThrow())
                .hasSizeLessThanOrEqualTo(500)
                .contains("search_code_intent");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"jsonrpc": "2.0", "id": 1,                                                    | -32700 | not valid JSON
            {"jsonrpc": "2.0", "id": 1, "method": "ping"} trailing                         | -32700 | not valid JSON
            12                                                                             | -32600 | one JSON object
            []                                                                             | -32600 | from 1 to 100
            [{"jsonrpc": "2.0", "id": 1, "method": "ping"},                                | -32700 | not valid JSON
            {"id": 1, "method": "ping"}                                                    | -32600 | jsonrpc
            {"jsonrpc": "2.0", "id": 1, "method": "dance"}                                 | -32601 | dance
            {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}                            | -32602 | params
            {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "grep"}} | -32602 | Unknown tool: grep
            """)
    void aMalformedLineGetsAnErrorAndTheServerGoesOn(String line, int code, String message) {
        client.sendLine(line);

        JsonNode error = client.receive().path("error");
        assertThat(error.path("code").asInt()).isEqualTo(code);
        assertThat(error.path("message").asText()).contains(message);
        client.initialize();
    }

    private void sendBatch(String... members) {
        client.sendLine("[" + String.join(",", members) + "]");
    }

    @Test
    void aBatchGetsOneArrayWithAResponseToEachRequestAndEachInvalidMember() {
        sendBatch(
                LineClient.message("a", "tools/list", Map.of()),
                LineClient.message(null, "notifications/initialized", Map.of()),
                LineClient.message(2, "dance", Map.of()),
                LineClient.message(3, "initialize", LineClient.HELLO),
                LineClient.message(4, "tools/list", StuckSession.params(true, Map.of(), Map.of())),
                "1",
                "null",
                "[]");

        assertThat(client.receive())
                .extracting(response -> response.path("id").asText("") + " " + response.at("/error/code"))
                .containsExactly("a ", "2 -32601", "3 -32600", "4 -32600", " -32600", " -32600", " -32600");
    }

    @Test
    void aBatchOfNotificationsGetsNothingAndOneThatIsTooLongOneError() {
        sendBatch(LineClient.message(null, "notifications/initialized", Map.of()));
        sendBatch(Collections.nCopies(MessageBatch.MAX_MESSAGES + 1, "{}").toArray(String[]::new));

        assertThat(client.receive().at("/error/message").asText()).contains("has 101 messages");
    }

    @Test
    void aCallInABatchReportsProgressAndIsCancelledAlone() throws InterruptedException {
        sendBatch(
                LineClient.message(7, "tools/call", StuckSession.search(false, Map.of("progressToken", "t"))),
                LineClient.message(8, "ping", Map.of()));
        Cancellation work = session.nextSearch();
        assertThat(client.receive().path("method").asText()).isEqualTo("notifications/progress");
        client.initialize();

        sendBatch(LineClient.message(null, "notifications/cancelled", Map.of("requestId", 7)));

        assertThat(client.receive())
                .extracting(response -> response.path("id").asInt())
                .containsExactly(8);
        assertThat(work.isCancelled()).isTrue();
    }

    @Test
    void aBatchIsAnsweredWhenTheInputEndsFirst() throws IOException {
        sendBatch(
                LineClient.message(1, "tools/call", StuckSession.search(false, Map.of())),
                LineClient.message(1, "ping", Map.of()));
        client.closeInput();

        assertThat(client.receive().toString()).startsWith("[").contains("The input ended", "its own id");
    }

    @Test
    void anOversizedLineIsRefusedByName() {
        client.send("ping", Map.of("padding", "x".repeat(MAX_REQUEST_BYTES)));

        assertThat(client.receive().at("/error/message").asText()).contains("limits.maxRequestBytes");
        client.sendLine("\r");
        client.initialize();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void progressIsNotifiedAndCancellationStopsTheWork(boolean modern) throws InterruptedException {
        int id = client.send("tools/call", StuckSession.search(modern, Map.of("progressToken", "t")));
        Cancellation work = session.nextSearch();
        JsonNode progress = client.receive().path("params");
        assertThat(progress.path("progressToken").asText()).isEqualTo("t");
        assertThat(progress.path("message").asText()).isEqualTo("files: 3 of 9");

        client.notify("notifications/cancelled", Map.of("requestId", id));

        client.initialize();
        assertThat(work.isCancelled()).isTrue();
    }

    @Test
    void aCallThatTakesTooLongIsStopped() throws Exception {
        disconnect();
        connect(Duration.ofSeconds(1));

        assertThat(client.failure("search_code_intent", Map.of("query", "x"))).contains("stopped after 1 seconds");
        assertThat(session.nextSearch().isCancelled()).isTrue();
    }

    @Test
    void aCrashIsAToolErrorWithoutAStackTrace() {
        assertThat(client.failure("index_status", Map.of()))
                .contains("StackOverflowError", "cairn doctor")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyPromptIsFilledIn(boolean modern) {
        JsonNode prompts = client.request("prompts/list", StuckSession.params(modern, Map.of(), Map.of()))
                .at("/result/prompts");

        assertThat(prompts).hasSize(5).allSatisfy(prompt -> {
            Map<String, Object> get = Map.of(
                    "name",
                    prompt.path("name").asText(),
                    "arguments",
                    Map.of(prompt.at("/arguments/0/name").asText(), "$1 {{x}}"));
            assertThat(client.request("prompts/get", StuckSession.params(modern, get, Map.of()))
                            .at("/result/messages/0/content/text")
                            .asText())
                    .contains(": $1 {{x}}\n");
        });
        assertThat(client.request("prompts/get", StuckSession.params(modern, Map.of("name", "find_moment"), Map.of()))
                        .at("/error/message")
                        .asText())
                .containsIgnoringCase("missing")
                .contains("moment");
    }

    @Test
    void aFileInTheDataDirectoryOverridesAPrompt() throws IOException {
        CairnProcesses.write(home.resolve("prompts/assess-impact.txt"), "Judge {{change}}.\r\n");

        assertThat(client.request("prompts/get", Map.of("name", "assess_impact"))
                        .at("/result/messages/0/content/text")
                        .asText())
                .isEqualTo("Judge the uncommitted changes.");
    }
}
