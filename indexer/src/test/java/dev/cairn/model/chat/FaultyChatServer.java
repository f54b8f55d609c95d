package dev.cairn.model.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.core.Json;
import dev.cairn.core.config.ConfigFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** A loopback server that speaks both chat protocols, and misbehaves as a test tells it to. */
public final class FaultyChatServer implements AutoCloseable {
    /** As a piece of a reply: waits until {@link #resume} or the server's end. */
    public static final String STALL = "\0stall";

    public static final String KEY = "made-up-key-4711";

    private static final AtomicInteger SERVERS = new AtomicInteger();

    private record Scripted(int status, List<String> pieces) {}

    private record Rule(Predicate<JsonNode> applies, int status, String body) {}

    /** Chat remembers which models reason by name and address, and a later server may get this one's port. */
    public final String model = "small-" + SERVERS.incrementAndGet();

    public final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    public final List<Map<String, List<String>>> headers = new CopyOnWriteArrayList<>();
    private final Deque<Scripted> script = new ConcurrentLinkedDeque<>();
    private final CountDownLatch resumed = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final List<Rule> rules = new CopyOnWriteArrayList<>();
    private volatile String description = "";
    private volatile boolean streams = true;

    public FaultyChatServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    /** Adds a reply to the script, whose last one repeats. */
    public FaultyChatServer says(String... pieces) {
        script.add(new Scripted(200, List.of(pieces)));
        return this;
    }

    public FaultyChatServer fails(int status) {
        script.add(new Scripted(status, List.of("{\"error\": \"no luck with " + KEY + "\"}")));
        return this;
    }

    /** Sends this body as it is, instead of the script's next reply. */
    public FaultyChatServer when(Predicate<JsonNode> applies, int status, String body) {
        rules.add(new Rule(applies, status, body));
        return this;
    }

    /** The reply to Ollama's /api/show, which is otherwise not found. */
    public FaultyChatServer shows(String json) {
        description = json;
        return this;
    }

    public FaultyChatServer cannotStream() {
        streams = false;
        return this;
    }

    public void resume() {
        resumed.countDown();
    }

    public Chat chat(String provider, ConfigFile config) {
        return chat(provider, model, config);
    }

    public Chat chat(String provider, String model, ConfigFile config) {
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + (provider.equals("openai") ? "/v1" : "");
        return Chat.of(
                        config,
                        Map.of(
                                "CAIRN_LLM_PROVIDER",
                                provider,
                                "CAIRN_LLM_URL",
                                url,
                                "CAIRN_LLM_MODEL",
                                model,
                                "CAIRN_LLM_API_KEY",
                                KEY))
                .orElseThrow();
    }

    public static ConfigFile config(Path folder, String json) throws IOException {
        return ConfigFile.read(Files.writeString(folder.resolve("config.json"), json.replace('\'', '"')));
    }

    /** The text of a request's last message. */
    public String prompt(int request) {
        JsonNode messages = requests.get(request).path("messages");
        return messages.path(messages.size() - 1).path("content").asText();
    }

    @Override
    public void close() {
        resume();
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
            if (exchange.getRequestURI().getPath().equals("/api/show")) {
                exchange.sendResponseHeaders(description.isEmpty() ? 404 : 200, 0);
                send(exchange, description);
                return;
            }
            requests.add(request);
            headers.add(exchange.getRequestHeaders());
            for (Rule rule : rules) {
                if (rule.applies().test(request)) {
                    exchange.sendResponseHeaders(rule.status(), 0);
                    send(exchange, rule.body());
                    return;
                }
            }
            Scripted reply = script.size() > 1 ? script.poll() : script.peek();
            boolean ollama = exchange.getRequestURI().getPath().equals("/api/chat");
            exchange.sendResponseHeaders(reply.status(), 0);
            if (reply.status() != 200) {
                send(exchange, reply.pieces().get(0));
            } else if (streams && request.path("stream").asBoolean()) {
                stream(exchange, reply.pieces(), ollama);
            } else {
                stallAt(reply.pieces().get(0));
                send(exchange, message(String.join("", reply.pieces()), ollama, "message", true));
            }
        }
    }

    private void stream(HttpExchange exchange, List<String> pieces, boolean ollama) throws IOException {
        for (String piece : pieces) {
            if (!stallAt(piece)) {
                send(
                        exchange,
                        ollama
                                ? message(piece, true, "", false) + "\n"
                                : "data: " + message(piece, false, "delta", false) + "\n\n");
            }
        }
        send(exchange, ollama ? message("", true, "", true) + "\n" : "data: [DONE]\n\n");
    }

    private boolean stallAt(String piece) throws IOException {
        try {
            return piece.equals(STALL) && resumed.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    private String message(String text, boolean ollama, String field, boolean done) {
        Map<String, String> message = Map.of("role", "assistant", "content", text);
        return Json.write(
                ollama
                        ? Map.of("model", model, "message", message, "done", done)
                        : Map.of("model", model, "choices", List.of(Map.of("index", 0, field, message))));
    }

    private static void send(HttpExchange exchange, String text) throws IOException {
        exchange.getResponseBody().write(text.getBytes(StandardCharsets.UTF_8));
        exchange.getResponseBody().flush();
    }
}
