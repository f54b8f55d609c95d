package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Publishes to the store that .ci/steps/team.sh starts, and serves from it, all through the launcher. */
@Tag("wide")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TeamIT {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Map<String, Object> TAX = Map.of("query", "what is owed to the government on a sale");

    private final String address = "s3://team/shop-" + UUID.randomUUID();
    private final String endpoint = System.getenv("AWS_ENDPOINT_URL");
    private Path scratch;
    private Path shop;
    private CairnProcesses publisher;
    private CairnProcesses replicas;
    private URI first;
    private URI second;

    @BeforeAll
    void publishAndServe(@TempDir Path folder) throws Exception {
        assertThat(endpoint).startsWith("http://127.0.0.1:");
        scratch = folder.toRealPath();
        shop = scratch.resolve("shop");
        publisher = new CairnProcesses(Files.createDirectory(scratch.resolve("publisher")));
        replicas = new CairnProcesses(Files.createDirectory(scratch.resolve("replicas")));
        CairnProcesses.write(shop.resolve("README.md"), "# Shop\n\nThe `total` of a cart includes tax.\n");
        git("init", "-q");
        String commit = commitRate(5);
        assertThat(publish()).contains("of commit " + commit + ": 2 files");
        first = serve(endpoint);
        // A name, unlike an address, would get the bucket put before it if addressing were not by path.
        second = serve(endpoint.replace("127.0.0.1", "localhost"));
    }

    @AfterAll
    void stop() {
        Stream.of(replicas, publisher).filter(Objects::nonNull).forEach(CairnProcesses::close);
    }

    @Test
    void twoReplicasGiveThePublishersResults() throws Exception {
        String commit = commitRate(6);
        publish();
        awaitCommit(commit, first, second);
        LineClient own = publisher.serve("--root", shop).initialize();
        Map<String, Map<String, Object>> calls = Map.of(
                "search_code_intent", TAX,
                "expand_graph", Map.of("target", "tax", "relation", "impact"),
                "read_chunk", Map.of("path", "cart.py"),
                "ask", Map.of("question", "How is the sales tax worked out?"));
        for (Map.Entry<String, Map<String, Object>> call : calls.entrySet()) {
            ObjectNode expected = ((ObjectNode) own.json(call.getKey(), call.getValue()))
                    .put("commit", commit)
                    .without("elapsed_ms");
            assertThat(expected.toString()).contains("cart.py");
            for (URI replica : List.of(first, second)) {
                JsonNode actual = call(replica, call.getKey(), call.getValue()).without("elapsed_ms");
                assertThat(actual).isEqualTo(expected);
            }
        }
        own.closeInput();
        assertThat(post(first, "initialize", LineClient.HELLO).headers().firstValue("Mcp-Session-Id"))
                .isEmpty();
        assertThat(post(second, "resources/read", Map.of("uri", "cairn://outline/cart.py"))
                        .body())
                .contains("total", commit);
    }

    @Test
    void aReplicaMovesToANewSnapshotUnderAStreamOfRequests() throws Exception {
        String before = call(first, "search_code_intent", TAX).path("commit").asText();
        String after = commitRate(7);
        FutureTask<Set<String>> stream = new FutureTask<>(() -> {
            Set<String> seen = new LinkedHashSet<>();
            while (!seen.contains(after)) {
                JsonNode reply = call(first, "search_code_intent", TAX);
                assertThat(reply.path("results").toString().contains("price / 7"))
                        .as("%s", reply)
                        .isEqualTo(reply.path("commit").asText().equals(after));
                seen.add(reply.path("commit").asText());
            }
            return seen;
        });
        Threads.named("requests").newThread(stream).start();
        publish();
        assertThat(stream.get(CairnProcesses.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .containsExactly(before, after);
    }

    @Test
    void aPublishKilledHalfWayLeavesTheOldSnapshotServing() throws Exception {
        String before = call(first, "search_code_intent", TAX).path("commit").asText();
        commitRate(8);
        try (Relay relay = new Relay(URI.create(endpoint), 3)) {
            Process publishing = publisher.start(command(publisher, relay.url(), "publish", address, "--root", shop));
            await().atMost(CairnProcesses.PATIENCE).until(relay::isHolding);
            publishing.destroyForcibly().onExit().join();
        }
        LineClient fresh;
        try (Relay relay = new Relay(URI.create(endpoint), 0)) {
            fresh = replicas.serve(command(replicas, relay.url(), "serve", "--from", address, "--poll", 1))
                    .initialize();
            assertThat(fresh.json("search_code_intent", TAX).path("commit").asText())
                    .isEqualTo(before);
        }
        await().atMost(CairnProcesses.PATIENCE)
                .until(() -> fresh.text("index_status", Map.of()).contains("cannot be reached"));
        assertThat(fresh.text("search_code_intent", TAX))
                .contains("cart.py", "commit: " + before)
                .doesNotContain("price / 8");
        assertThat(fresh.failure("index_folder", Map.of("path", "."))).contains("read-only replica");
        assertThat(call(first, "search_code_intent", TAX).path("commit").asText())
                .isEqualTo(before);
        fresh.closeInput();
        assertThat(fresh.process().onExit().join().exitValue()).isZero();
        assertThat(replicas.home().resolve("cache/team").toFile().listFiles(File::isDirectory))
                .hasSize(2);
    }

    @Test
    void anUnreachableStoreAWrongKeyAndNoKeyGiveClearErrors() throws Exception {
        Relay closed = new Relay(URI.create(endpoint), 0);
        closed.close();
        assertThat(failure(command(replicas, closed.url(), "serve", "--from", address)))
                .contains(address, "cannot be reached", "AWS_ENDPOINT_URL");

        ProcessBuilder wrongKey = command(publisher, endpoint, "publish", address, "--root", shop);
        wrongKey.environment().putAll(Map.of("AWS_SECRET_ACCESS_KEY", "not-the-secret", "CAIRN_LOG_LEVEL", "debug"));
        assertThat(failure(wrongKey))
                .contains("refused the credentials", "AWS_SECRET_ACCESS_KEY")
                .doesNotContain("not-the-secret");
        wrongKey.environment().remove("AWS_SECRET_ACCESS_KEY");
        assertThat(failure(wrongKey)).contains("No usable AWS credentials");
    }

    private String failure(ProcessBuilder command) throws Exception {
        CairnProcesses.Outcome outcome = publisher.run(command);
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).doesNotContain(System.getenv("AWS_ACCESS_KEY_ID"));
        return outcome.err();
    }

    private String publish() throws Exception {
        CairnProcesses.Outcome outcome =
                publisher.run(command(publisher, endpoint, "publish", address, "--root", shop));
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.exitCode()).isZero();
        return outcome.out();
    }

    private URI serve(String store) throws IOException {
        Path err = Files.createTempFile(scratch, "err", ".txt");
        replicas.start(command(replicas, store, "serve", "--from", address, "--poll", 1, "--http", 0)
                .redirectError(err.toFile()));
        String line =
                await().atMost(CairnProcesses.PATIENCE).until(() -> Files.readString(err), text -> text.endsWith("\n"));
        assertThat(line).startsWith("Listening on ");
        URI replica = URI.create(line.substring("Listening on ".length()).strip());
        HttpRequest health = HttpRequest.newBuilder(replica.resolve("/health")).build();
        await().atMost(CairnProcesses.PATIENCE)
                .until(() -> HTTP.send(health, HttpResponse.BodyHandlers.discarding())
                                .statusCode()
                        == 200);
        return replica;
    }

    private ProcessBuilder command(CairnProcesses processes, String store, Object... arguments) {
        ProcessBuilder command = processes.command(arguments);
        String noProfiles = scratch.resolve("no-profiles").toString();
        command.environment()
                .putAll(Map.of(
                        "AWS_ENDPOINT_URL",
                        store,
                        "AWS_ACCESS_KEY_ID",
                        System.getenv("AWS_ACCESS_KEY_ID"),
                        "AWS_SECRET_ACCESS_KEY",
                        System.getenv("AWS_SECRET_ACCESS_KEY"),
                        "AWS_EC2_METADATA_DISABLED",
                        "true",
                        "AWS_CONFIG_FILE",
                        noProfiles,
                        "AWS_SHARED_CREDENTIALS_FILE",
                        noProfiles));
        return command;
    }

    private static void awaitCommit(String commit, URI... servers) {
        for (URI server : servers) {
            await().atMost(CairnProcesses.PATIENCE)
                    .until(() -> call(server, "search_code_intent", TAX)
                            .path("commit")
                            .asText()
                            .equals(commit));
        }
    }

    /** With no handshake before it, as when a load balancer sent that to another replica. */
    private static ObjectNode call(URI replica, String tool, Map<String, Object> arguments) throws Exception {
        Map<String, Object> all = new HashMap<>(arguments);
        all.putAll(Map.of("format", "json", "max_chars", 200_000));
        JsonNode result = Json.read(
                        post(replica, "tools/call", Map.of("name", tool, "arguments", all))
                                .body(),
                        JsonNode.class)
                .path("result");
        assertThat(result.path("isError").asText()).as("isError of %s", result).isEqualTo("false");
        return Json.read(LineClient.textOf(result), ObjectNode.class);
    }

    private static HttpResponse<String> post(URI replica, String method, Map<String, ?> params) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(replica)
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(LineClient.message(1, method, params)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private String commitRate(int divisor) throws IOException {
        CairnProcesses.write(shop.resolve("cart.py"), """
                def tax(price):
                    '''Works out the sales tax on a price.'''
                    return price / %d

                def total(price):
                    return price + tax(price)
                """.formatted(divisor));
        git("add", ".");
        git(
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-q",
                "-m",
                "Set the rate");
        return git("rev-parse", "HEAD");
    }

    private String git(String... arguments) throws IOException {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(shop.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(git.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
