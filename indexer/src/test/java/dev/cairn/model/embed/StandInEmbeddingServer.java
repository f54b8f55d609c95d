package dev.cairn.model.embed;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.projection.vectors.WordEmbedder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Speaks Ollama's and OpenAI's embedding protocols on loopback, and fails as a test tells it to. */
public final class StandInEmbeddingServer implements AutoCloseable {
    /** Two statuses that mean: send nothing; send the headers and then nothing. */
    public static final int SILENT = 0;

    public static final int STALLED = 1;

    /** What one request held. */
    public record Request(String path, List<String> texts, String authorization, boolean offersUpgrade) {}

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    public volatile ToIntFunction<List<String>> status = texts -> 200;
    public volatile Function<String, float[]> model = new WordEmbedder("stand-in", 16)::embedQuery;
    public volatile String complaint = "no";

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("stand-in"));

    public StandInEmbeddingServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public Map<String, String> variables(String provider, String key) {
        return Map.of(
                "CAIRN_EMBED_PROVIDER",
                provider,
                "CAIRN_EMBED_URL",
                url() + (provider.equals("openai") ? "/v1/" : ""),
                "CAIRN_EMBED_MODEL",
                "tiny",
                "CAIRN_EMBED_API_KEY",
                key);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        List<String> texts = Json.MAPPER
                .readTree(exchange.getRequestBody())
                .path("input")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        String authorization = Objects.toString(exchange.getRequestHeaders().getFirst("Authorization"), "");
        String path = exchange.getRequestURI().getPath();
        requests.add(new Request(
                path, texts, authorization, exchange.getRequestHeaders().containsKey("Upgrade")));
        int code = status.applyAsInt(texts);
        if (code == STALLED) {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
        } else if (code != SILENT) {
            Object reply = code == 200 ? vectors(path, texts) : Map.of("error", complaint + " for " + authorization);
            byte[] body = Json.MAPPER.writeValueAsBytes(reply);
            exchange.sendResponseHeaders(code, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        }
    }

    private Object vectors(String path, List<String> texts) {
        List<float[]> vectors =
                texts.stream().map(model).filter(Objects::nonNull).toList();
        return path.equals("/api/embed")
                ? Map.of("embeddings", vectors)
                : Map.of(
                        "data",
                        IntStream.range(0, vectors.size())
                                .mapToObj(i -> Map.of("index", i, "embedding", vectors.get(i)))
                                .toList());
    }
}
