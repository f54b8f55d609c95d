package dev.cairn.server.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.server.CairnProcesses;
import dev.cairn.server.LineClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On raw sockets, because HTTP clients will not send another Host, or hang up in the middle of a reply. */
class HttpTransportTest {
    private static final String PING = LineClient.message(1, "ping", Map.of());
    private static final StuckSession SESSION = new StuckSession();
    private static HttpTransport server;

    @BeforeAll
    static void start(@TempDir Path home) {
        HttpOptions options =
                new HttpOptions(InetAddress.getLoopbackAddress(), 0, List.of("cairn.example"), "s3cret", 2_000, true);
        server = new HttpTransport(SESSION.service(home, CairnProcesses.PATIENCE), options, () -> true);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Socket send(String body, Map<String, String> headers) throws IOException {
        byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
        Map<String, String> all = new HashMap<>(Map.of(
                "Host", server.endpoint().getAuthority(),
                "Authorization", "Bearer s3cret",
                "Content-Type", "application/json",
                "Accept", "application/json, text/event-stream",
                "Content-Length", String.valueOf(bytes.length),
                "Connection", "close"));
        all.putAll(headers);
        StringBuilder head = new StringBuilder("POST /mcp HTTP/1.1\r\n");
        all.forEach(
                (name, value) -> head.append(name).append(": ").append(value).append("\r\n"));
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.endpoint().getPort());
        socket.setSoTimeout((int) CairnProcesses.PATIENCE.toMillis());
        socket.getOutputStream().write((head + "\r\n" + body).getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static String reply(Socket sent) throws IOException {
        try (sent) {
            return new String(sent.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Origin               | http://localhost:6274 | 200 | "result"
            Host                 | cairn.example         | 200 | "result"
            Origin               | http://other.example  | 403 | --public-host
            Host                 | other.example         | 421 | --public-host
            Authorization        | Bearer wrong          | 401 | WWW-Authenticate: Bearer
            Authorization        | ''                    | 401 | CAIRN_HTTP_TOKEN
            Content-Type         | text/plain            | 415 | application/json
            MCP-Protocol-Version | 1999-01-01            | 400 | "error"
            """)
    void headersAreChecked(String header, String value, int status, String text) throws IOException {
        assertThat(reply(send(PING, Map.of(header, value))))
                .startsWith("HTTP/1.1 " + status)
                .contains(text);
    }

    @Test
    void bodiesAreChecked() throws IOException {
        assertThat(reply(send(" ".repeat(2_000) + PING, Map.of())))
                .startsWith("HTTP/1.1 413")
                .contains("limits.maxRequestBytes");
        assertThat(reply(send("{", Map.of()))).startsWith("HTTP/1.1 400").contains("-32700");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [PING, NOTE, 1] | 2025-03-26 | 200 | \\[\\{[^}]*"id":1,"result":\\{}},\\{[^}]*-32600[^}]*}}]
            [NOTE, NOTE]    | 2025-03-26 | 202 | ''
            [1]             | 2025-03-26 | 400 | \\[.*-32600.*]
            []              | 2025-03-26 | 400 | \\{.*from 1 to 100.*
            [PING           | 2025-03-26 | 400 | \\{.*-32700.*
            [PING]          | 2026-07-28 | 400 | \\{.*has no batches.*
            """)
    void batchesAreReceived(String batch, String version, int status, String body) throws IOException {
        String note = LineClient.message(null, "notifications/initialized", Map.of());

        String reply =
                reply(send(batch.replace("PING", PING).replace("NOTE", note), Map.of("MCP-Protocol-Version", version)));

        assertThat(reply).startsWith("HTTP/1.1 " + status);
        assertThat(reply.substring(reply.indexOf("\r\n\r\n")).strip()).matches(body);
    }

    @Test
    void aCallInABatchStreamsItsProgressAndIsCancelledAlone() throws Exception {
        Map<String, String> own = Map.of("Mcp-Session-Id", "batching");
        String search = LineClient.message(2, "tools/call", StuckSession.search(false, Map.of("progressToken", 7)));
        Socket batch = send("[" + search + "," + PING + "]", own);
        Cancellation work = SESSION.nextSearch();

        reply(send("[" + LineClient.message(null, "notifications/cancelled", Map.of("requestId", 2)) + "]", own));

        await().until(work::isCancelled);
        assertThat(reply(batch)).contains("files: 3 of 9").containsOnlyOnce("\"result\"");
    }

    @Test
    void servingBeyondLoopbackNeedsAToken() throws IOException {
        InetAddress everywhere = InetAddress.getByAddress(new byte[4]);

        assertThatThrownBy(() -> new HttpOptions(everywhere, 0, List.of(), null, 2_000, true))
                .hasMessageContaining("CAIRN_HTTP_TOKEN");
    }

    @Test
    void aTakenPortIsNamed(@TempDir Path home) {
        HttpOptions samePort = new HttpOptions(
                InetAddress.getLoopbackAddress(), server.endpoint().getPort(), List.of(), null, 2_000, true);

        assertThatThrownBy(
                        () -> new HttpTransport(SESSION.service(home, CairnProcesses.PATIENCE), samePort, () -> true))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("port " + samePort.port());
    }

    @Test
    void aClassicClientCancelsItsOwnCallAndNoOthers() throws Exception {
        Matcher session = Pattern.compile("Mcp-Session-Id: (\\S+)")
                .matcher(reply(send(LineClient.message(1, "initialize", LineClient.HELLO), Map.of())));
        assertThat(session.find()).isTrue();
        Map<String, String> own = Map.of("Mcp-Session-Id", session.group(1));
        Socket call =
                send(LineClient.message(2, "tools/call", StuckSession.search(false, Map.of("progressToken", 7))), own);
        Cancellation work = SESSION.nextSearch();
        String cancel = LineClient.message(null, "notifications/cancelled", Map.of("requestId", 2));

        assertThat(reply(send(cancel, Map.of("Mcp-Session-Id", "another")))).startsWith("HTTP/1.1 202");
        assertThat(work.isCancelled()).isFalse();
        assertThat(reply(send(cancel, own))).startsWith("HTTP/1.1 202");
        await().until(work::isCancelled);
        assertThat(reply(call)).contains("text/event-stream", "files: 3 of 9").doesNotContain("\"result\"");
    }

    @Test
    void aModernClientCancelsByHangingUp() throws Exception {
        Socket call = send(
                LineClient.message(1, "tools/call", StuckSession.search(true, Map.of())),
                Map.of(
                        "MCP-Protocol-Version",
                        "2026-07-28",
                        "Mcp-Method",
                        "tools/call",
                        "Mcp-Name",
                        "search_code_intent"));
        Cancellation work = SESSION.nextSearch();

        call.close();

        await().atMost(CairnProcesses.PATIENCE).until(work::isCancelled);
    }
}
