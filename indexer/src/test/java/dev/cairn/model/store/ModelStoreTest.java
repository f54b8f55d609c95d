package dev.cairn.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
    private static final byte[] WEIGHTS = "weights ".repeat(40_000).getBytes(StandardCharsets.UTF_8);
    private static final byte[] CONFIG = "{}\n".getBytes(StandardCharsets.UTF_8);

    private static final List<Model> MANIFEST = List.of(
            model("pinned", new ModelFile("onnx/w.bin", WEIGHTS.length, DigestUtils.sha256Hex(WEIGHTS))),
            model("second", new ModelFile("onnx/w.bin", WEIGHTS.length, DigestUtils.sha256Hex(WEIGHTS))),
            model("absent", new ModelFile("nothing", 1, "0".repeat(64))));

    @TempDir
    Path home;

    private HttpServer hub;
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final List<Progress> progress = new CopyOnWriteArrayList<>();
    private final AtomicInteger breaks = new AtomicInteger();
    private final List<String> tokens = new CopyOnWriteArrayList<>();
    private volatile byte[] served = WEIGHTS;
    private volatile String storage = "/storage";
    private volatile Predicate<String> admits = token -> true;

    private static Model model(String id, ModelFile... files) {
        return new Model(id, "maker/" + id, "main", null, "MIT", "Tests", List.of(files), null, Map.of());
    }

    @BeforeEach
    void startHub() throws IOException {
        hub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hub.createContext("/", this::answer);
        hub.start();
    }

    @AfterEach
    void stopHub() {
        hub.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String range = exchange.getRequestHeaders().getFirst("Range");
        requests.add(exchange.getRequestURI() + (range == null ? "" : " " + range));
        String token = exchange.getRequestHeaders().getFirst("Authorization");
        tokens.add(String.valueOf(token));
        try (exchange) {
            if (!admits.test(token)) {
                exchange.getResponseHeaders().add("WWW-Authenticate", "Bearer realm=\"Authentication required\"");
                exchange.sendResponseHeaders(401, -1);
            } else if (path.endsWith("/resolve/main/onnx/w.bin")) {

                exchange.getResponseHeaders().add("Location", storage);
                exchange.sendResponseHeaders(302, -1);
            } else if (path.equals("/storage")) {
                int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
                exchange.sendResponseHeaders(range == null ? 200 : 206, served.length - from);
                exchange.getResponseBody()
                        .write(served, from, breaks.getAndDecrement() > 0 ? 100_000 : served.length - from);
                exchange.getResponseBody().flush();

            } else if (path.endsWith("config.json")) {
                exchange.sendResponseHeaders(200, CONFIG.length);
                exchange.getResponseBody().write(CONFIG);
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    private String address() {
        return "http://127.0.0.1:" + hub.getAddress().getPort();
    }

    private ModelStore store(String... more) {
        Map<String, String> variables = new HashMap<>(Map.of("HF_ENDPOINT", address() + "/"));
        for (int i = 0; i < more.length; i += 2) {
            variables.put(more[i], more[i + 1]);
        }
        return new ModelStore(DataDirectory.at(home), variables, MANIFEST);
    }

    private Path ensure(String id, String... variables) {
        return store(variables).ensure(id, progress::add, new Cancellation());
    }

    @Test
    void downloadsOnceForManyCallers() {
        assertThat(store().installed("pinned")).isEmpty();
        List<CompletableFuture<Path>> callers = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> ensure("pinned")))
                .limit(4)
                .toList();
        callers.forEach(
                caller -> assertThat(caller.join().resolve("onnx/w.bin")).hasBinaryContent(WEIGHTS));
        assertThat(requests).containsExactly("/maker/pinned/resolve/main/onnx/w.bin", "/storage");
        assertThat(progress).last().isEqualTo(new Progress("downloading pinned", WEIGHTS.length, WEIGHTS.length));
        assertThat(store().installed("Maker/Pinned")).isPresent();
    }

    @Test
    void resumesAnEarlierDownloadAndABrokenConnection() throws IOException {
        Files.write(
                Files.createDirectories(home.resolve("models/pinned/onnx")).resolve("w.bin.part"),
                Arrays.copyOf(WEIGHTS, 50));
        breaks.set(1);
        assertThat(ensure("pinned").resolve("onnx/w.bin")).hasBinaryContent(WEIGHTS);
        assertThat(requests)
                .contains("/storage bytes=50-", "/storage bytes=100050-")
                .doesNotContain("/storage");
    }

    @Test
    void startsAgainWhenThePartialFileWasWrong() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("models/pinned/onnx")).resolve("w.bin.part"), "junk");
        assertThat(ensure("pinned").resolve("onnx/w.bin")).hasBinaryContent(WEIGHTS);
    }

    @Test
    void discardsAFileWithAnotherChecksum() {
        served = new byte[WEIGHTS.length];
        assertThatThrownBy(() -> ensure("pinned")).hasMessageContaining("checksum");
        assertThat(home.resolve("models/pinned/onnx")).isEmptyDirectory();
    }

    @Test
    void namesCauseAndRemedy() {
        assertThatThrownBy(() -> ensure("absent")).hasMessageContainingAll("HTTP 404", "cairn models import absent");
        assertThatThrownBy(() -> ensure("pinned", "HF_HUB_OFFLINE", "1")).hasMessageContaining("HF_HUB_OFFLINE");
        assertThatThrownBy(() -> ensure("pinned", "HF_ENDPOINT", "mirror"))
                .hasMessageContaining("HF_ENDPOINT is not a URL");
        assertThatThrownBy(() -> ensure("pinned", "ALL_PROXY", "socks5://me:secret@127.0.0.1:1"))
                .hasMessageContaining("all_proxy")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> ensure("other")).hasMessageContaining("pinned, second, absent");
        assertThat(requests).hasSize(1);
    }

    @Test
    void goesThroughTheProxyUnlessTheHostIsExempt() {
        ensure("pinned", "HTTP_PROXY", address());
        assertThat(requests).isNotEmpty().allMatch(request -> request.startsWith("http://"));
        requests.clear();
        ensure("second", "HTTP_PROXY", address(), "no_proxy", "example.org, 127.0.0.1");
        assertThat(requests).isNotEmpty().allMatch(request -> request.startsWith("/"));
    }

    @Test
    void sendsTheTokenWithEveryRequestToTheHub() {
        admits = "Bearer hf_madeUp"::equals;

        assertThatThrownBy(() -> ensure("second")).hasMessageContainingAll("HTTP 401", "set HF_TOKEN");
        assertThat(ensure("second", "HF_TOKEN", "hf_madeUp\n").resolve("onnx/w.bin"))
                .hasBinaryContent(WEIGHTS);
    }

    @Test
    void keepsTheTokenFromEveryOtherServer() throws IOException {
        HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        other.createContext("/", this::answer);
        other.start();
        try {
            storage = "http://127.0.0.1:" + other.getAddress().getPort() + "/storage";
            ensure("pinned", "HF_TOKEN", "hf_madeUp");
        } finally {
            other.stop(0);
        }
        assertThat(tokens).containsExactly("Bearer hf_madeUp", "null");

        tokens.clear();
        ModelFile config = new ModelFile("config.json", CONFIG.length, DigestUtils.sha256Hex(CONFIG));
        Model elsewhere = new Model("plain", null, "main", address(), "MIT", "Tests", List.of(config), null, Map.of());
        new ModelStore(DataDirectory.at(home), Map.of("HF_TOKEN", "hf_madeUp"), List.of(elsewhere))
                .ensure("plain", progress::add, new Cancellation());
        assertThat(tokens).containsExactly("null");
    }

    @Test
    void aBadTokenIsNeverShownAndKeepsNobodyFromAPublicModel() {
        admits = token -> false;
        assertThatThrownBy(() -> ensure("pinned", "HF_TOKEN", "hf_madeUp"))
                .hasMessageContaining("token is valid")
                .hasMessageNotContaining("madeUp");
        assertThatThrownBy(() -> ensure("pinned", "HF_TOKEN", "hf_madeUp\nmore"))
                .hasMessageContaining("HF_TOKEN holds")
                .hasMessageNotContaining("madeUp")
                .hasNoCause();

        admits = Objects::isNull;
        assertThat(ensure("pinned", "HF_TOKEN", "hf_madeUp")).isNotEmptyDirectory();
    }

    @Test
    void stopsWhenCancelled() {
        Cancellation cancellation = new Cancellation();
        assertThatThrownBy(() -> store().ensure("pinned", step -> cancellation.cancel(), cancellation))
                .hasMessageContaining("cancelled");
        assertThat(store().installed("pinned")).isEmpty();
    }

    @Test
    void importsOnlySoundFilesAndFindsLaterDamage(@TempDir Path source) throws IOException {
        assertThatThrownBy(() -> store().importFrom("pinned", source)).hasMessageContaining("it has no onnx/w.bin");
        Files.write(source.resolve("w.bin"), new byte[WEIGHTS.length]);
        assertThatThrownBy(() -> store().importFrom("pinned", source)).hasMessageContaining("checksum");
        Files.write(source.resolve("w.bin"), WEIGHTS);
        Path file = store().importFrom("pinned", source).resolve("onnx/w.bin");
        assertThat(file).hasBinaryContent(WEIGHTS);
        assertThat(store().damaged("pinned")).isEmpty();
        Files.write(file, new byte[WEIGHTS.length]);
        assertThat(store().damaged("pinned")).containsExactly(file);
        assertThat(requests).isEmpty();
    }

    @Test
    void convertsOnceAndKeepsNothingOfAFailure() {
        ensure("pinned");
        assertThatThrownBy(() -> store().derive("pinned", "made", (folder, target) -> {
                    Files.writeString(target, "half");
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        store().derive("pinned", "made", (folder, target) -> Files.writeString(target, "first"));
        assertThat(store().derive("pinned", "made", (folder, target) -> Files.writeString(target, "second")))
                .hasContent("first");
    }

    @Test
    void theManifestIsWellFormed() {
        assertThat(ModelStore.MANIFEST).extracting(Model::id).isNotEmpty().doesNotHaveDuplicates();
        assertThat(ModelStore.MANIFEST).allSatisfy(model -> {
            assertThat(model.id()).matches("\\w[\\w.-]*");
            assertThat(model.license()).isNotBlank();
            assertThat(model.purpose()).isNotBlank();
            assertThat(model.hub() != null || model.url() != null).isTrue();
            assertThat(Stream.concat(model.files().stream(), model.kept().stream()))
                    .isNotEmpty()
                    .allMatch(file -> file.sha256().matches("[0-9a-f]{64}") && file.bytes() > 0);
        });
    }
}
