package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A query of the greatest length, mostly not ASCII, through every way in. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PastedReportIT {
    private static final String REPORT = ("`redeem_coupon` says that the coupon has lapsed\n"
                    + "优惠券过期了，优惠券过期了 é \"coupon\"\n".repeat(5_000))
            .substring(0, 100_000);
    private static final String FOUND = "coupon.py:1-2 redeem_coupon";

    private static CairnProcesses cairn;
    private static Path scratch;
    private static Path root;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        scratch = folder.toRealPath();
        root = scratch.resolve("shop");
        write(root.resolve("coupon.py"), "def redeem_coupon(coupon):\n    raise Lapsed('the coupon has lapsed')\n");
        for (int n = 0; n < 12; n++) {
            write(root.resolve("mail/" + n + ".py"), "connect(SMTP_HOST)\n");
        }
        cairn = new CairnProcesses(scratch);
    }

    @AfterAll
    static void stop() {
        cairn.close();
    }

    @Test
    void standardInputAndOutputCarryIt() throws IOException {
        LineClient client = cairn.serve("--root", root).initialize();

        assertThat(client.text("search_code_intent", Map.of("query", REPORT)))
                .contains(FOUND)
                .doesNotContain("优惠券");
        assertThat(client.text("ask", Map.of("question", REPORT)))
                .contains(FOUND)
                .doesNotContain("优惠券");
        assertThat(client.text("search_code_intent", Map.of("query", "SMTP_HOST", "exact", true)))
                .hasLineCount(1 + 2 * 12);
    }

    @Test
    void httpCarriesIt() throws Exception {
        Map<String, Object> params = Map.of("name", "search_code_intent", "arguments", Map.of("query", REPORT));
        HttpRequest request = HttpRequest.newBuilder(cairn.serveHttp("--root", root))
                .headers("Content-Type", "application/json", "MCP-Protocol-Version", "2025-11-25")
                .POST(HttpRequest.BodyPublishers.ofString(LineClient.message(1, "tools/call", params)))
                .build();

        assertThat(HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains(FOUND);
    }

    @Test
    void theCommandLineReadsItFromStandardInput() throws Exception {
        assertThat(piped("search", REPORT + "\n").out()).contains(FOUND);
        assertThat(piped("ask", REPORT).out()).contains(FOUND);
        assertThat(piped("search", REPORT + "more").err()).contains("limits.maxQueryChars");
        assertThat(piped("search", "").err()).contains("standard input, which is empty");
        assertThat(cairn.run("search", "-", "--exact", "--root", root).out()).contains("No match.");
    }

    private static CairnProcesses.Outcome piped(String command, String text) throws Exception {
        return cairn.run(cairn.command(command, "-", "--root", root)
                .redirectInput(write(scratch.resolve("input.txt"), text).toFile()));
    }
}
