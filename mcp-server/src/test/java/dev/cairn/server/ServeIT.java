package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fronts and commands on one engine, whose root has a non-ASCII name, under LANG=C. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServeIT {
    private static final String MAILER = """
            package mail;

            public class Mailer {
                /** Hands a message to the post office, trying again when it is busy. */
                public void deliver(String message) {
                    System.out.println(message);
                }
            }
            """;

    private static CairnProcesses cairn;
    private static Path root;
    private static LineClient client;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        root = scratch.toRealPath().resolve("项目 César");
        write(root.resolve("mail/Mailer.java"), MAILER);
        write(
                root.resolve("mail/Outbox.java"),
                "package mail;\n\nclass Outbox {\n    void flush(Mailer mailer) {\n        mailer.deliver(\"hi\");\n    }\n}\n");
        write(root.resolve("说明 é.md"), "# Guia\n\nA configuração 很简单.\n");
        write(root.resolve("application.yml"), "database:\n  password: hX7q2mPz91LkfA\n");
        write(
                root.resolve("Hub.java"),
                IntStream.range(0, 50)
                        .mapToObj(n -> "    void caller" + n + "() {\n" + "        spoke();\n".repeat(100) + "    }\n")
                        .collect(Collectors.joining("", "class Hub {\n    void spoke() {}\n", "}\n")));
        cairn = new CairnProcesses(scratch);
        client = cairn.serve(cairn.command("serve").directory(root.toFile())).initialize();
    }

    @AfterAll
    static void stop() {
        cairn.close();
    }

    private static String call(McpSyncClient sdk, String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = sdk.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        assertThat(result.isError()).as("isError of %s", result).isFalse();
        assertThat(result.structuredContent()).isNull();
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }

    @Test
    void anAgentSearchesExpandsAndReadsThroughTheSdkAndASymlink(@TempDir Path elsewhere) throws IOException {
        Path link = Files.createSymbolicLink(elsewhere.resolve("cairn"), CairnProcesses.LAUNCHER);
        ServerParameters command = ServerParameters.builder(link.toString())
                .args("serve", "--root", root.toString())
                .env(cairn.environment())
                .build();
        try (McpSyncClient sdk = McpClient.sync(new StdioClientTransport(command, McpJsonDefaults.getMapper()))
                .requestTimeout(CairnProcesses.PATIENCE)
                .build()) {
            assertThat(sdk.listTools().tools()).hasSize(7);
            Matcher hit = Pattern.compile("mail/Mailer.java:4-7 Mailer.deliver id=(\\w+)")
                    .matcher(call(sdk, "search_code_intent", Map.of("query", "hand a message to the post office")));
            assertThat(hit.find()).isTrue();

            assertThat(call(sdk, "expand_graph", Map.of("target", hit.group(1), "relation", "callers")))
                    .contains("mail/Outbox.java\n Outbox.flush 4-6\n  5: mailer.deliver(\"hi\");");
            assertThat(call(sdk, "read_chunk", Map.of("id", hit.group(1))))
                    .contains("\n6: " + new Lines(MAILER).line(6));
            assertThat(call(sdk, "read_chunk", Map.of("id", hit.group(1), "format", "json")))
                    .contains("\"contract\":{\"signature\":\"public void deliver(String message)\"");
        } finally {
            Files.delete(link);
        }
    }

    @Test
    void httpServesTheSdkAndReadsUtf8WithNoCharsetNamed() throws Exception {
        URI endpoint = cairn.serveHttp("--root", root);
        try (McpSyncClient sdk = McpClient.sync(HttpClientStreamableHttpTransport.builder(
                                endpoint.resolve("/").toString())
                        .build())
                .requestTimeout(CairnProcesses.PATIENCE)
                .build()) {
            assertThat(call(sdk, "index_status", Map.of())).startsWith(root.toString());
        }
        for (boolean modern : List.of(false, true)) {
            Map<String, Object> params = Map.of(
                    "name",
                    "search_code_intent",
                    "arguments",
                    Map.of("query", "ção 很简单", "exact", true),
                    "_meta",
                    modern ? LineClient.MODERN_META : Map.of());
            HttpRequest request = HttpRequest.newBuilder(endpoint)
                    .headers(
                            "Content-Type",
                            "application/json",
                            "Mcp-Method",
                            "tools/call",
                            "Mcp-Name",
                            "search_code_intent")
                    .header("MCP-Protocol-Version", modern ? "2026-07-28" : "2025-11-25")
                    .POST(HttpRequest.BodyPublishers.ofString(LineClient.message(1, "tools/call", params)))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(request, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("说明 é.md");
        }
    }

    @Test
    void badInputIsNamedAndTheServerGoesOn() {
        assertThat(client.failure(
                        "index_folder", Map.of("path", root.resolve("gone").toString())))
                .contains("gone", "does not exist");
        assertThat(client.failure(
                        "index_folder", Map.of("path", root.getParent().toString())))
                .contains("--allow " + root.getParent());
        assertThat(client.failure("read_chunk", Map.of("path", "../data/format-version")))
                .contains("outside");
        assertThat(client.failure("search_code_intent", Map.of("query", " "))).contains("query", "empty");
        assertThat(client.failure("read_chunk", Map.of("id", "0123456789abcdef")))
                .contains("0123456789abcdef");
        assertThat(client.failure("expand_graph", Map.of("target", "Hub", "depth", "deep")))
                .contains("`depth` must be an integer");

        assertThat(client.text("read_chunk", Map.of("path", "说明 é.md"))).contains("3: A configuração 很简单.");
    }

    @Test
    void aSecretIsMaskedAndTheReplySaysSo() {
        JsonNode reply = client.json("read_chunk", Map.of("path", "application.yml"));

        assertThat(reply.path("text").asText()).contains("[masked]").doesNotContain("hX7q2");
        assertThat(reply.path("masked").asBoolean()).isTrue();
    }

    @Test
    void twentyCallsSentAtOnceGetOneReplyEach() {
        List<Integer> sent = IntStream.range(0, 20)
                .mapToObj(n -> client.send(
                        "tools/call",
                        Map.of(
                                "name",
                                "search_code_intent",
                                "arguments",
                                Map.of("query", "deliver a message"),
                                "_meta",
                                n % 2 == 0 ? LineClient.MODERN_META : Map.of())))
                .toList();

        List<JsonNode> replies = Stream.generate(client::receive).limit(20).toList();

        assertThat(replies).extracting(reply -> reply.path("id").asInt()).containsExactlyInAnyOrderElementsOf(sent);
        assertThat(replies)
                .allSatisfy(reply ->
                        assertThat(LineClient.textOf(reply.path("result"))).contains("Mailer.deliver"));
        assertThat(client.filesWith("post office")).containsExactly("mail/Mailer.java");
    }

    @Test
    void repliesInFlightAtTheEndOfInputStillArrive() throws Exception {
        assertThat(client.filesWith("post office")).isNotEmpty();
        LineClient piped = cairn.serve("--root", root).initialize();
        assertThat(piped.filesWith("post office")).isNotEmpty();

        piped.send("tools/call", Map.of("name", "read_chunk", "arguments", Map.of("path", "mail/Mailer.java")));
        piped.closeInput();

        assertThat(LineClient.textOf(piped.receive().path("result"))).contains("3: public class Mailer");
        assertThat(piped.process().waitFor()).isZero();
    }

    @Test
    void fiveThousandCallersFitTheBudgetWithAWayToGoOn() {
        Map<String, Object> callers =
                Map.of("target", "Hub.spoke", "relation", "callers", "limit", 5_000, "max_chars", 2_000);

        assertThat(client.text("expand_graph", callers))
                .hasSizeLessThanOrEqualTo(2_000)
                .contains("callers: 5000")
                .containsPattern("truncated: \\d+ more edges; go on with offset=\\d+");
        JsonNode page = client.json("expand_graph", callers);
        assertThat(page.toString()).hasSizeLessThanOrEqualTo(2_000);
        assertThat(page.path("total").asInt()).isEqualTo(5_000);
        assertThat(page.path("truncated").asBoolean()).isTrue();
        assertThat(page.path("next_offset").asInt())
                .isPositive()
                .isEqualTo(page.path("edges").size());
    }

    @Test
    void aHugeClassFitsTheBudgetWithAWayToGoOn() {
        String id = client.json("expand_graph", Map.of("target", "Hub.java", "relation", "outline"))
                .at("/symbols/0/id")
                .asText();

        assertThat(client.text("read_chunk", Map.of("id", id, "max_chars", 2_000)))
                .hasSizeLessThanOrEqualTo(2_000)
                .containsPattern("truncated: \\d+ more lines; go on with path, start_line=\\d+ and end_line=5103");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void resourcesAreRead(boolean modern) {
        Function<String, JsonNode> read = uri -> client.request(
                "resources/read", Map.of("uri", uri, "_meta", modern ? LineClient.MODERN_META : Map.of()));
        Function<String, String> text =
                uri -> read.apply(uri).at("/result/contents/0/text").asText();
        String id = client.json("expand_graph", Map.of("target", "Outbox.flush"))
                .at("/targets/0/id")
                .asText();

        assertThat(text.apply("cairn://folders")).contains("\"root\":\"" + root + "\"");
        assertThat(text.apply("cairn://overview")).contains("java 3", "Hub.spoke");
        assertThat(text.apply("cairn://overview/" + root.toUri().getRawPath()))
                .isEqualTo(text.apply("cairn://overview"));
        assertThat(text.apply("cairn://chunk/" + id)).contains("mailer.deliver");
        assertThat(text.apply("cairn://outline/mail/Mailer.java"))
                .contains("4-7 public void deliver")
                .isEqualTo(text.apply("cairn://outline/mail%2FMailer.java"));
        assertThat(read.apply("cairn://chunk/0123456789abcdef")
                        .at("/error/code")
                        .asInt())
                .isEqualTo(modern ? -32602 : -32002);
        assertThat(read.apply("cairn://frame/soon/a.mp4").at("/error/message").asText())
                .contains("names seconds");
    }

    @Test
    void theCommandLineQueriesTheWorkingDirectory() throws Exception {
        CairnProcesses.Outcome search = cairn.run(cairn.command("search", "configuração", "很简单", "--exact", "--json")
                .directory(root.toFile()));
        CairnProcesses.Outcome graph =
                cairn.run("graph", "Mailer.deliver", "--relation", "callers", "--format", "mermaid", "--root", root);
        CairnProcesses.Outcome missing = cairn.run("read", "Nope.java", "--root", root);

        assertThat(Json.read(search.out(), JsonNode.class).at("/results/0/path").asText())
                .isEqualTo("说明 é.md");
        assertThat(search.err()).isEmpty();
        assertThat(graph.out()).startsWith("flowchart LR").contains("n2 -->|calls| n1");
        assertThat(missing.exitCode()).isEqualTo(1);
        assertThat(missing.err()).startsWith("cairn: ").contains("Nope.java").hasLineCount(1);
    }

    @Test
    void theCommandLineIndexesReportsAndForgets(@TempDir Path other) throws Exception {
        write(other.resolve("kept.txt"), "kept\n");
        write(other.resolve("left-out.log"), "left out\n");

        assertThat(cairn.run("index", other, "--exclude", "*.log").out()).contains(": complete", "1 file indexed");
        assertThat(cairn.run("status", other.resolve("left-out.log")).out())
                .startsWith("left-out.log: not indexed, excluded by");
        assertThat(cairn.run("forget", other).exitCode()).isZero();
        assertThat(Json.read(cairn.run("status", "--json").out(), JsonNode.class)
                        .path("folders")
                        .findValuesAsText("root"))
                .containsExactly(root.toString());
    }

    @Test
    void anAnswerIsPrintedAsItComesAndItsModelHoldsForThatFrontAlone() throws Exception {
        CompletableFuture<Void> firstWordsSeen = new CompletableFuture<>();
        HttpServer model = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        model.createContext("/v1/chat/completions", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            try (PrintStream events = new PrintStream(exchange.getResponseBody(), true, StandardCharsets.UTF_8)) {
                events.print(chatEvent("It goes to the post office [1]. ".repeat(30)));
                firstWordsSeen.join();
                events.print(chatEvent("That is all.") + "data: [DONE]\n\n");
            }
        });
        model.start();
        try {
            ProcessBuilder command = cairn.command("ask", "how is a message handed to the post office", "--root", root);
            command.environment()
                    .putAll(Map.of(
                            "CAIRN_LLM_PROVIDER", "openai",
                            "CAIRN_LLM_MODEL", "stand-in",
                            "CAIRN_LLM_URL",
                                    "http://localhost:" + model.getAddress().getPort() + "/v1"));
            InputStream answer = cairn.start(command).getInputStream();

            assertThat(answer.readNBytes(7)).asString(StandardCharsets.UTF_8).isEqualTo("It goes");
            assertThat(client.json("ask", Map.of("question", "how is a message delivered"))
                            .path("generated")
                            .asText())
                    .isEqualTo("false");
            firstWordsSeen.complete(null);
            assertThat(answer)
                    .asString(StandardCharsets.UTF_8)
                    .containsOnlyOnce("That is all.")
                    .contains("stand-in):\n[1] mail/Mailer.java:");
        } finally {
            firstWordsSeen.complete(null);
            model.stop(0);
        }
    }

    private static String chatEvent(String piece) {
        return "data: {\"choices\":[{\"index\":0,\"delta\":{\"content\":\"" + piece + "\"}}]}\n\n";
    }

    @Test
    void aWatchedFolderIsKeptCurrentWithNoClient(@TempDir Path other) throws Exception {
        write(other.resolve("one.txt"), "one\n");
        Process watcher = cairn.start(cairn.command("index", other, "--watch"));
        BufferedReader reports = watcher.errorReader(StandardCharsets.UTF_8);
        assertThat(reports.readLine()).startsWith("Watching");
        assertThat(reports.readLine()).startsWith("complete: files 1,");

        write(other.resolve("two.txt"), "two\n");

        assertThat(reports.readLine()).startsWith("complete: files 2,");
        watcher.destroyForcibly().waitFor();
        assertThat(cairn.run("forget", other).exitCode()).isZero();
    }

    @Test
    void theHomeDirectoryIsNotIndexedByDefault() throws Exception {
        ProcessBuilder atHome = cairn.command("search", "anything").directory(root.toFile());
        atHome.environment().put("HOME", root.toString());

        assertThat(cairn.run(atHome)).satisfies(outcome -> {
            assertThat(outcome.exitCode()).isEqualTo(2);
            assertThat(outcome.err()).contains("is your home", "--root");
        });
    }
}
