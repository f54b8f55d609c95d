package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** An MCP client that writes and reads raw lines, so that a test can also send what no real client would. */
public final class LineClient {
    public static final Map<String, Object> MODERN_META = Map.of(
            "io.modelcontextprotocol/protocolVersion",
            "2026-07-28",
            "io.modelcontextprotocol/clientCapabilities",
            Map.of());

    public static final Map<String, Object> HELLO = Map.of(
            "protocolVersion",
            "2025-11-25",
            "capabilities",
            Map.of(),
            "clientInfo",
            Map.of("name", "test", "version", "1"));

    private final OutputStream requests;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final AtomicInteger lastId = new AtomicInteger();
    private Process process;

    public LineClient(InputStream replies, OutputStream requests) {
        this.requests = requests;
        BufferedReader reader = new BufferedReader(new InputStreamReader(replies, StandardCharsets.UTF_8));
        Threads.named("test-client").newThread(() -> copyLines(reader)).start();
    }

    LineClient(Process process) {
        this(process.getInputStream(), process.getOutputStream());
        this.process = process;
    }

    public static String message(Object id, String method, Map<String, ?> params) {
        Map<String, Object> message = new HashMap<>(Map.of("jsonrpc", "2.0", "method", method, "params", params));
        message.put("id", id);
        return Json.write(message);
    }

    /** The text of a tool's result. */
    public static String textOf(JsonNode result) {
        return result.at("/content/0/text").asText();
    }

    public Process process() {
        return process;
    }

    /** Shakes hands, and returns itself. */
    public LineClient initialize() {
        assertThat(request("initialize", HELLO).at("/result/serverInfo/name").asText())
                .isEqualTo("cairn");
        notify("notifications/initialized", Map.of());
        return this;
    }

    public void sendLine(String line) {
        try {
            requests.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            requests.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the request's id. */
    public int send(String method, Map<String, ?> params) {
        int id = lastId.incrementAndGet();
        sendLine(message(id, method, params));
        return id;
    }

    public void notify(String method, Map<String, ?> params) {
        sendLine(message(null, method, params));
    }

    /** The next line, which must be JSON. */
    public JsonNode receive() {
        try {
            String line = lines.poll(CairnProcesses.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(line).as("the server's next line").isNotEmpty();
            return Json.read(line, JsonNode.class);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The whole response, which must be the next line. */
    public JsonNode request(String method, Map<String, ?> params) {
        int id = send(method, params);
        JsonNode response = receive();
        assertThat(response.path("id").asInt()).as("the id of %s", response).isEqualTo(id);
        return response;
    }

    /** A tool's reply as an agent sees it. */
    public String text(String tool, Map<String, ?> arguments) {
        return call(tool, arguments, false);
    }

    /** A tool's reply as JSON, by default uncut. */
    public JsonNode json(String tool, Map<String, ?> arguments) {
        Map<String, Object> all = new HashMap<>(Map.of("format", "json", "max_chars", 200_000));
        all.putAll(arguments);
        return Json.read(text(tool, all), JsonNode.class);
    }

    /** The message of a call that must fail. */
    public String failure(String tool, Map<String, ?> arguments) {
        return call(tool, arguments, true);
    }

    /** The files that hold a literal text. */
    public List<String> filesWith(String literal) {
        return json("search_code_intent", Map.of("query", literal, "exact", true))
                .path("results")
                .findValuesAsText("path");
    }

    public void closeInput() throws IOException {
        requests.close();
    }

    private String call(String tool, Map<String, ?> arguments, boolean fails) {
        JsonNode response = request("tools/call", Map.of("name", tool, "arguments", arguments));
        assertThat(response.at("/result/isError").asText())
                .as("isError of %s", response)
                .isEqualTo(String.valueOf(fails));
        return textOf(response.path("result"));
    }

    private void copyLines(BufferedReader reader) {
        try {
            reader.lines().forEach(lines::add);
        } catch (UncheckedIOException e) {
            // The server is gone, which the empty line below says.
        }
        lines.add("");
    }
}
