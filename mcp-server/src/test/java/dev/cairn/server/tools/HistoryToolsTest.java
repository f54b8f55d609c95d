package dev.cairn.server.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commits and reviews as the tools write them, on a real repository. */
class HistoryToolsTest {
    private static final int EDITS = 12;
    private static final Map<String, Object> HISTORY = Map.of("target", "refund", "relation", "history");
    private static final Map<String, Object> REVIEW = Map.of("relation", "impact", "base", "main");
    private static final Map<String, Object> SEARCH = Map.of("query", "refund fee", "kind", "history", "limit", 20);
    private static final Map<String, Object> EXACT = Map.of("query", "order - \\d+", "kind", "history", "regex", true);

    @TempDir
    static Path scratch;

    private static Path shop;
    private static Cairn cairn;
    private static Session session;

    @BeforeAll
    static void index() throws Exception {
        shop = Files.createDirectories(scratch.toRealPath().resolve("shop"));
        git("init", "-q", "-b", "main");
        Files.writeString(
                shop.resolve("orders.py"),
                "from money import refund\n\n\ndef cancel(order):\n    return refund(order)\n");
        for (int fee = 1; fee <= EDITS; fee++) {
            Files.writeString(shop.resolve("fees.md"), "The fee is " + fee + ".\n");
            commit(
                    "def refund(order):\n    return order - %d\n".formatted(fee),
                    "Raise the refund fee to %d\n\n%s".formatted(fee, "The bank charges more. ".repeat(40)));
        }
        git("checkout", "-qb", "feature");
        commit("def refund(order, bank):\n    return order - %d\n".formatted(EDITS), "Name the bank");
        cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
        session = cairn.connect(new Access(List.of(shop), List.of(), Map.of(), false));
        while (json(Tools.INDEX, Map.of("path", ".", "wait_seconds", 45))
                .path("state")
                .asText()
                .equals("indexing")) {
            Thread.onSpinWait();
        }
    }

    @AfterAll
    static void close() {
        session.close();
        cairn.close();
    }

    @Test
    void oneFilesPartOfACommitIsReadAndItsCitationIsTakenBack() throws IOException {
        String hash = json(Tools.GRAPH, HISTORY).at("/commits/1/commit").asText();

        String part = text(Tools.READ, Map.of("path", hash + ":money.py"));

        assertThat(part).contains("+    return order - 12").doesNotContain("fees.md");
        assertThat(text(Tools.READ, Map.of("path", part.lines().findFirst().orElseThrow())))
                .isEqualTo(part);
        assertThat(text(Tools.READ, Map.of("path", hash + ":2-2"))).endsWith(":2\nRaise the refund fee to 12");
        assertThat(text(Tools.READ, Map.of("targets", List.of(hash + ":orders.py"))))
                .contains("did not change orders.py");
    }

    @Test
    void textListsTheLastEightCommitsUnlessAskedForMore() {
        assertThat(text(Tools.GRAPH, HISTORY))
                .contains("fee to 6", "go on with offset=8")
                .doesNotContain("fee to 5");
    }

    @Test
    void jsonHasTheDocumentedFields() throws IOException {
        JsonNode history = json(Tools.GRAPH, HISTORY);
        JsonNode review = json(Tools.GRAPH, REVIEW);

        assertThat(history.at("/commits/0").fieldNames())
                .toIterable()
                .contains("commit", "date", "author", "subject", "message");
        assertThat(history.at("/changed_with/0/path").asText()).isEqualTo("fees.md");
        assertThat(history.at("/changed_with/0/count").asInt()).isEqualTo(EDITS);
        assertThat(json(Tools.SEARCH, SEARCH).at("/results/0").fieldNames())
                .toIterable()
                .contains("commit", "date", "author", "subject", "files");
        assertThat(json(Tools.SEARCH, EXACT).at("/results/0/matches/0/text").asText())
                .isEqualTo("return order - 11");
        assertThat(review.at("/changes/0/change").asText()).isEqualTo("signature");
        assertThat(review.at("/changes/0/unchanged_calls").asInt()).isEqualTo(1);
        assertThat(review.at("/edges/0/from/symbol").asText()).isEqualTo("cancel");
        assertThat(json(Tools.GRAPH, Map.of("relation", "impact"))
                        .path("likely_base")
                        .asText())
                .isEqualTo("main");
    }

    @Test
    void aReviewStartsWithTheChangedSignature() {
        assertThat(text(Tools.GRAPH, REVIEW))
                .startsWith("changes since main (")
                .contains("""
                [signature changed]
                money.py:1-2 refund (1 call not updated)
                 was: def refund(order)
                 now: def refund(order, bank)
                """, "5: return refund(order)");
    }

    @Test
    void aCommitIsTakenBackAsItWasCited() {
        String listed = text(Tools.GRAPH, HISTORY)
                .lines()
                .filter(line -> line.endsWith("Name the bank"))
                .findFirst()
                .orElseThrow();
        String source = text(Tools.ASK, Map.of("question", "When did refund last change?"))
                .lines()
                .filter(line -> line.startsWith("[1]"))
                .findFirst()
                .orElseThrow();

        for (String citation : List.of(listed, listed.split(" ")[0], source)) {
            assertThat(text(Tools.READ, Map.of("id", citation))).contains("+def refund(order, bank):");
        }
    }

    @Test
    void everyReplyFitsItsBudgetAndPagesGiveEachCommitOnce() throws IOException {
        for (Map<String, Object> arguments : List.of(HISTORY, REVIEW, SEARCH, EXACT)) {
            Tool tool = arguments.containsKey("query") ? Tools.SEARCH : Tools.GRAPH;
            for (int budget : List.of(100, 400, 1_000, 3_000)) {
                for (String format : List.of("text", "json")) {
                    assertThat(text(tool, with(arguments, Map.of("max_chars", budget, "format", format))))
                            .hasSizeLessThanOrEqualTo(budget);
                }
            }
            if (!arguments.containsKey("base")) {
                String list = arguments.containsKey("query") ? "results" : "commits";
                List<String> paged = new ArrayList<>();
                for (int offset = 0; offset >= 0; ) {
                    JsonNode page = json(tool, with(arguments, Map.of("max_chars", 2_500, "offset", offset)));
                    paged.addAll(page.path(list).findValuesAsText("commit"));
                    offset = page.path("next_offset").asInt(-1);
                }
                assertThat(paged)
                        .hasSizeGreaterThanOrEqualTo(EDITS)
                        .isEqualTo(json(tool, with(arguments, Map.of("max_chars", 100_000)))
                                .path(list)
                                .findValuesAsText("commit"));
            }
        }
    }

    private static Map<String, Object> with(Map<String, Object> arguments, Map<String, Object> more) {
        Map<String, Object> all = new HashMap<>(arguments);
        all.putAll(more);
        return all;
    }

    private static String text(Tool tool, Map<String, Object> arguments) {
        return tool.run(session, Arguments.check(tool, arguments), Call.plain()).text();
    }

    private static JsonNode json(Tool tool, Map<String, Object> arguments) throws IOException {
        return Json.MAPPER.readTree(text(tool, with(arguments, Map.of("format", "json"))));
    }

    private static void commit(String money, String message) throws Exception {
        Files.writeString(shop.resolve("money.py"), money);
        git("add", ".");
        git(
                "-c",
                "user.name=Ada",
                "-c",
                "user.email=ada@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "-c",
                "maintenance.auto=false",
                "commit",
                "-qm",
                message);
    }

    private static void git(String... arguments) throws Exception {
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        assertThat(new ProcessBuilder(command).directory(shop.toFile()).start().waitFor())
                .isZero();
    }
}
