package dev.cairn.server.tools;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a reply gives so that no second call is needed, on a real index. */
class FewerCallsTest {
    private static final int CALLERS = 40;
    private static final Map<String, Object> SEVERAL =
            Map.of("relation", "references", "targets", List.of("refund", "Order.check", "no_such_thing", "log"));

    @TempDir
    static Path scratch;

    private static Cairn cairn;
    private static Session session;

    @BeforeAll
    static void index() throws IOException {
        Path shop = scratch.toRealPath().resolve("shop");
        write(shop.resolve("orders.py"), """
                class Order:
                    paid_at: int = 0

                    @validator("paid_at")
                    def check(self):
                        pass

                def refund(order):
                    return 0

                def cancel(order: Order):
                    password = "Xq93kfL0-hunter2"
                    if order.paid_at:
                        refund(order)
                    return run("mark-cancelled")

                def log(text):
                    pass
                """.replace("\n", "\r\n"));
        write(shop.resolve("api.py"), "from orders import cancel\n\ndef delete(order):\n    return cancel(order)\n");
        write(shop.resolve("server.js"), """
                const app = require('express')();
                function show(req, res) {}
                app.get('/orders/:id', signedIn, show);
                """);
        write(shop.resolve(".env.example"), "TAX_RATE=5\n");
        write(shop.resolve("setup.md"), "# Setup\n\nSet `TAX_RATE`.\n");
        write(shop.resolve("queries.sql"), "-- name: mark-cancelled\nUPDATE orders SET open = 0;\n");
        write(shop.resolve("client.ts"), "export interface Row { paid_at: number }\nconst when = data['paidAt'];\n");
        write(shop.resolve("tests_e2e/flow.py"), "BUTTON = 'Refund it'\n");
        write(shop.resolve("ab_test/flow.py"), "BUTTON = 'Refund it'\n");
        write(
                shop.resolve("jobs.py"),
                IntStream.range(0, CALLERS)
                        .mapToObj(
                                "def job%d():\n    log('a long message that takes up much of the reply')\n"::formatted)
                        .collect(Collectors.joining("\n", "from orders import log\n\n", "")));
        cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
        session = cairn.connect(new Access(List.of(shop), List.of(), Map.of(), false));
        session.awaitSearchable(Call.plain());
    }

    @AfterAll
    static void close() {
        session.close();
        cairn.close();
    }

    private static String text(Tool tool, Map<String, Object> arguments, Object... more) {
        Map<String, Object> all = new HashMap<>(arguments);
        for (int i = 0; i < more.length; i += 2) {
            all.put((String) more[i], more[i + 1]);
        }
        return tool.run(session, Arguments.check(tool, all), Call.plain()).text();
    }

    private static JsonNode json(Tool tool, Map<String, Object> arguments, Object... more) {
        Map<String, Object> all = new HashMap<>(arguments);
        all.put("format", "json");
        return Json.read(text(tool, all, more), JsonNode.class);
    }

    @Test
    void eachOfSeveralTargetsIsAnsweredAndAnUnknownOneFailsAlone() {
        assertThat(text(Tools.GRAPH, SEVERAL))
                .containsSubsequence("14: refund(order)", "references: none", "error: ", "no_such_thing", "job39");
        JsonNode answers = json(Tools.GRAPH, SEVERAL, "max_chars", 100_000).path("answers");
        assertThat(answers.valueStream().map(answer -> answer.path("total").asInt(-1)))
                .containsExactly(1, 0, -1, CALLERS + 1);
        assertThat(answers.get(2).path("target").asText()).isEqualTo("no_such_thing");
    }

    @Test
    void moreThanTenTargetsAreRefused() {
        List<String> targets =
                IntStream.range(0, 11).mapToObj("job%d"::formatted).toList();

        assertThatThrownBy(() -> text(Tools.GRAPH, SEVERAL, "targets", targets)).hasMessageContaining("takes 10");
    }

    @Test
    void everyBudgetHoldsWithSeveralTargetsAndContext() {
        for (int budget = 50; budget < 9_000; budget = budget * 3 / 2) {
            for (String format : List.of("text", "json")) {
                Object[] more = {"max_chars", budget, "format", format, "context_lines", 5};
                assertThat(text(Tools.GRAPH, SEVERAL, more)).hasSizeLessThanOrEqualTo(budget);
                assertThat(text(Tools.SEARCH, Map.of("query", "order", "exact", true), more))
                        .hasSizeLessThanOrEqualTo(budget);
            }
        }
    }

    @Test
    void contextSurroundsMatchesAndCallsAndIsMasked() {
        Map<String, Object> exact = Map.of("query", "order.paid_at", "exact", true, "context_lines", 1);

        assertThat(text(Tools.SEARCH, exact))
                .startsWith(
                        "orders.py\n12:     password = \"[masked]\"\n13:     if order.paid_at:\n14:         refund(order)\n")
                .contains("masked: true");
        assertThat(json(Tools.SEARCH, exact).at("/context/0/start_line").asInt())
                .isEqualTo(12);
        assertThat(text(Tools.GRAPH, Map.of("target", "refund", "relation", "callers", "context_lines", 1)))
                .contains("callers: 1", "13:     if order.paid_at:", "15:     return run(")
                .doesNotContain("12: ");
        assertThat(text(Tools.SEARCH, exact, "query", "UPDATE", "context_lines", 50))
                .isEqualTo("queries.sql\n1: -- name: mark-cancelled\n2: UPDATE orders SET open = 0;");
    }

    @Test
    void aTightBudgetShortensTheContextAndThenKeepsThePlainList() {
        Map<String, Object> exact = Map.of("query", "order.paid_at", "exact", true, "context_lines", 9);

        assertThat(text(Tools.SEARCH, exact, "max_chars", 250)).contains("13: ", "lines of context fit");
        assertThat(text(Tools.SEARCH, exact, "max_chars", 130)).contains("13: if order", "no context fits");
    }

    @Test
    void callersThatDoNotFitLoseTheirSourceBeforeAnyIsLeftOut() {
        assertThat(text(Tools.GRAPH, Map.of("target", "log", "relation", "callers", "max_chars", 1_000)))
                .contains("jobs.py: job0 4, job1 7", "job39 121", "only the source");
    }

    @Test
    void farEdgesAreWrittenAsPlaces() {
        assertThat(text(Tools.GRAPH, Map.of("target", "refund", "relation", "impact")))
                .contains("14: refund(order)", "api.py: delete 4 → cancel");
    }

    @Test
    void theErrorForAnUnknownNameHasTheLinesThatHoldIt() {
        for (Tool tool : List.of(Tools.GRAPH, Tools.READ)) {
            assertThatThrownBy(() -> text(tool, Map.of(tool.parameters().get(0).name(), "mark-cancelled")))
                    .hasMessageContainingAll("orders.py:15: return run(", "queries.sql:1: -- name: mark-cancelled");
        }
    }

    @Test
    void referencesSayWhatARenameOrADeletionMightMiss() {
        assertThat(text(Tools.GRAPH, Map.of("target", "Order.paid_at", "relation", "references")))
                .contains("Other fields of this name, whose uses are not listed: client.ts:1", "at client.ts:2.");
        assertThat(text(Tools.GRAPH, Map.of("target", "Order.check", "relation", "references")))
                .contains("A framework may find Order.check by @validator(\"paid_at\")");
    }

    @Test
    void aHandlerIsReadWithTheLineThatRegistersIt() {
        assertThat(text(Tools.READ, Map.of("path", "GET /orders/7")))
                .contains("show handles GET /orders/{id}, by server.js:3: app.get('/orders/:id', signedIn, show);");
    }

    @Test
    void theReferencesOfASettingSayWhichDocumentsNameIt() {
        assertThat(text(Tools.GRAPH, Map.of("target", "TAX_RATE", "relation", "references")))
                .contains(".env.example:1", "Documents name it too, at setup.md:3.");
    }

    @Test
    void aFolderNamedForALevelOfTestsHoldsTests() {
        assertThat(text(Tools.SEARCH, Map.of("query", "Refund it", "exact", true, "tests", "only")))
                .contains("tests_e2e/flow.py")
                .doesNotContain("ab_test");
    }
}
