package dev.cairn.server.render;

import static dev.cairn.server.render.Results.hit;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Also;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Related;
import dev.cairn.core.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchReplyTest {
    private static final Envelope TEXT = Envelope.plain(false, 6_000);
    private static final SearchRequest QUERY = SearchRequest.of("log in");

    @Test
    void aCloseRaceShowsSourceForTheBestAndALineForTheRest() {
        List<Hit> hits = List.of(
                hit("a.ts", "A.one", 40, "Logs in. Then more.", "    one() {\n\n      go();\n    }"),
                hit("b.ts", "two", 1, null, "two()"),
                hit("c.ts", "three", 5, null, "three()"),
                hit("d.ts", "four", 7, null, "four(login)"));
        List<Related> related = List.of(
                callee("e.ts", "go", 1, "id40"),
                callee("a.ts", "A.zero", 20, "id40"),
                callee("e.ts", "stop", 11, "id40"),
                callee("f.ts", "far", 1, "id7"));

        assertThat(SearchReply.write(QUERY, new SearchResult(Confidence.HIGH, null, hits, related), TEXT))
                .isEqualTo("""
                a.ts:40-43 A.one id=id40 — Logs in.
                40: one() {
                42:   go();
                43: }

                b.ts:1 two id=id1
                1: two()

                c.ts:5 three id=id5
                5: three()

                d.ts:7 four — four(login)

                Related:
                A.one calls: go e.ts:1-9, stop 11-19; zero 20-28 (same file)""");
    }

    @Test
    void aClearAnswerStandsAloneAndTheOthersKeepTheirMatchAndAnnotations() {
        SearchResult result = ranked(
                new HitBuilder("a.ts", "one", 1, "one()").score(0.9).build(),
                new HitBuilder("B.java", "B.two", 5, "void two() {\n  login();\n}")
                        .match(6, true)
                        .decorators("@Override", "@Timed(\"two\")")
                        .build(),
                new HitBuilder("c.ts", "three", 7, "three(log)").match(7, false).build());

        assertThat(SearchReply.write(QUERY, result, TEXT)).isEqualTo("""
                a.ts:1 one id=id1
                1: one()

                B.java:5-7 B.two — @Timed("two") login();
                c.ts:7 three""");
    }

    @Test
    void aLongFolderIsNamedOnceForPathsThatStayUnique() {
        String folder = "billing-service/src/main/java/com/example/billing/";
        SearchResult result = ranked(
                new HitBuilder(folder + "A.java", "A", 1, "a").score(0.9).build(),
                hit(folder + "B.java", "B", 1, null, "b"),
                hit(folder + "web/C.java", "C", 1, null, "c"),
                new HitBuilder(folder + "D.java", "D", 1, "d")
                        .pathEnd(folder + "D.java")
                        .build());

        assertThat(SearchReply.write(QUERY, result, TEXT))
                .startsWith(folder + "A.java:1 A")
                .endsWith("in %s\n  B.java:1 B — b\n  web/C.java:1 C — c\n%1$sD.java:1 D — d".formatted(folder));
        assertThat(SearchReply.write(QUERY, result, new Envelope(List.of(), true, null, false, 6_000)))
                .contains("\n/work/" + folder + "B.java:1");
    }

    @Test
    void aNeighbourInAResultsFileIsCitedByItsUniqueEnd() {
        List<Hit> hits = List.of(hit("src/a.ts", "one", 1, null, "one()"), hit("src/b.ts", "two", 5, null, "two()"));
        SearchResult result =
                new SearchResult(Confidence.HIGH, null, hits, List.of(callee("src/b.ts", "go", 9, "id1")));

        assertThat(SearchReply.write(QUERY, result, TEXT)).endsWith("one calls: go b.ts:9-17");
    }

    @Test
    void aReportGetsEachFilesOtherFunctionsAndIsNotEchoed() {
        SearchResult result = ranked(
                new HitBuilder("a.py", "one", 1, "one()").score(0.9).build(),
                new HitBuilder("b.py", "Cart.add", 30, "add()")
                        .also(
                                new Also("x", null, 1, 9, null, null, null, null, null),
                                new Also("y", "Cart.total", 50, 60, null, null, null, null, null))
                        .build());

        assertThat(SearchReply.write(SearchRequest.of("It broke. ".repeat(100)), result, TEXT))
                .endsWith("b.py:30 Cart.add — add() — also: total 50-60")
                .doesNotContain("broke");
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 700, 1_000, 2_000})
    void aTightBudgetKeepsTheMatchingLine(int budget) {
        String body = "step(the, long, way, round, and, back, again, for, no, good, reason);\n".repeat(15) + "login();";
        Hit hit = new HitBuilder("a.ts", "one", 1, body).match(16, true).build();
        SearchResult result = ranked(hit, hit, hit);

        JsonNode json = Json.read(SearchReply.write(QUERY, result, Envelope.plain(true, budget)), JsonNode.class);

        assertThat(SearchReply.write(QUERY, result, Envelope.plain(false, budget / 4)))
                .contains("login();");
        assertThat(json.path("results")).isNotEmpty().allSatisfy(shown -> {
            List<String> lines = shown.path("snippet").asText().lines().toList();
            assertThat(lines.get(16 - shown.path("snippet_line").asInt())).isEqualTo("login();");
            assertThat(shown.has("preview")).isFalse();
        });
    }

    @Test
    void aJsonSnippetOfOneLongLineIsThatLineAroundTheMatch() {
        String line = "step(a,  b);  ".repeat(60) + "login();" + "  rest(c,  d);".repeat(30);
        Hit hit = new HitBuilder("a.ts", "one", 1, "one() {\n" + line)
                .match(2, true)
                .column(line.indexOf("login"))
                .build();

        JsonNode shown = Json.read(SearchReply.write(QUERY, ranked(hit), Envelope.plain(true, 800)), JsonNode.class)
                .at("/results/0");

        String snippet = shown.path("snippet").asText();
        assertThat(shown.path("snippet_line").asInt()).isEqualTo(2);
        assertThat(snippet).contains("login();").startsWith("…").hasSizeGreaterThan(200);
        assertThat(line).contains(snippet.replace("…", ""));
    }

    @Test
    void anExactSearchGivesUpLinesBeforeFilesAndCountsBoth() {
        List<Hit> hits = IntStream.range(0, 10)
                .mapToObj(n -> new HitBuilder(n + ".ts", null, 1, "  send(to, SMTP_HOST, port);\n".repeat(8)).exact())
                .toList();
        SearchResult result = new SearchResult(Confidence.HIGH, 10, hits, List.of());

        assertThat(SearchReply.write(QUERY, result, TEXT))
                .startsWith("10 files match.\n0.ts\n1: send(to, SMTP_HOST, port);\n2: ")
                .hasLineCount(1 + 10 * 9);
        assertThat(SearchReply.write(QUERY, result, Envelope.plain(false, 1_100)))
                .contains("9.ts\n")
                .endsWith("also lines 3, 4, 5, 6, 7, 8\n"
                        + "truncated: 60 matching lines not quoted; narrow with path, or raise max_chars.");
        assertThat(SearchReply.write(QUERY, result, Envelope.plain(false, 300)))
                .contains("also lines 2, 3, 4, 5 and 3 more\ntruncated: 8 more files; go on with offset=2.");
        assertThat(SearchReply.write(
                        QUERY, new SearchResult(Confidence.HIGH, 99, hits, List.of()), Envelope.plain(true, 1_000)))
                .contains("results: 2 of 99; go on with offset=2.");
    }

    @Test
    void aReplySaysWhatTheReaderShouldKnow() {
        SearchResult result = new SearchResult(
                Confidence.LOW, null, List.of(hit("a.yml", null, 2, null, "key: [masked]")), List.of());
        List<String> notes = List.of("Still indexing.");

        assertThat(SearchReply.write(QUERY, result, new Envelope(notes, true, "abc123", false, 6_000)))
                .startsWith("Note: Still indexing.\nconfidence: low.")
                .contains("\n/work/a.yml:2 id=id2\n")
                .endsWith("masked: true (secret values are hidden)\ncommit: abc123");
        assertThat(SearchReply.write(QUERY, result, new Envelope(notes, true, "abc123", true, 6_000)))
                .endsWith("\"truncated\":false,\"notes\":[\"Still indexing.\"],\"commit\":\"abc123\",\"masked\":true}");
    }

    @Test
    void aTranscriptIsCitedByItsTimesAndNeverByLines() {
        HitBuilder said = new HitBuilder("talk.mp4", null, 3, "Retry twice.")
                .saidAt(724)
                .also(new Also("b", null, 9, 9, null, null, 800.0, 803.0, null));

        assertThat(SearchReply.write(QUERY, ranked(said.build()), TEXT))
                .isEqualTo("talk.mp4 12:04–12:07 (file missing) id=id3\n  Retry twice.\nalso here: 13:20–13:23\n");
        assertThat(SearchReply.write(
                        QUERY, new SearchResult(Confidence.HIGH, 1, List.of(said.exact()), List.of()), TEXT))
                .endsWith("talk.mp4 (transcript; file missing)\n12:04: Retry twice.");
    }

    private static SearchResult ranked(Hit... hits) {
        return new SearchResult(Confidence.HIGH, null, List.of(hits), List.of());
    }

    private static Related callee(String path, String symbol, int line, String of) {
        return new Related(
                symbol, Results.ROOT, path, line, line + 8, symbol, null, null, "calls", of, null, null, null);
    }
}
