package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Match;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a result shows of its passage. */
class SnippetTest {
    static TestEngine engine;

    @BeforeAll
    static void index(@TempDir Path scratch) {
        engine = new TestEngine(scratch)
                .write("Jobs.java", """
                        class Jobs {
                            /**
                             * Runs at night.
                             * It skips a dormant mailbox.
                             */
                            @Scheduled(cron = "${digest.schedule}")
                            @Timed
                            void nightly() {
                                run();
                            }
                        }
                        """)
                .write(
                        "views.py",
                        "@app.post(\n    '/carts',\n)\ndef checkout(cart):\n" + "    step(cart)\n".repeat(50)
                                + "    raise Refused('voucher has lapsed')\n" + "    step(cart)\n".repeat(200)
                                + "    return 'pallet overweight'\n")
                .write("Api.cs", "class Api {\n  [HttpGet(\"ping\")]\n  // Why not.\n  public void Heartbeat() {}\n}\n")
                .write("lib.rs", "#[derive(Debug)]\n/// A place.\npub struct Waypoint;\n")
                .write(
                        "wide.md",
                        "# Wide\n\n" + "Nothing to see. ".repeat(400) + "A walrus naps. " + "More. ".repeat(99))
                .write("one/util/index.ts", "export const marmot = 1;\n")
                .write("two/lib/util/index.ts", "export const ocelot = 1;\n")
                .write("three/deep/Jobs.java", "class Quokka {}\n");
        IntStream.range(0, 30).forEach(n -> engine.write("many/" + n + ".txt", "use NEEDLE\n".repeat(12)));
        engine.start().settle();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            digest.schedule    | ${digest.schedule} | 6 7 8
            nightly            | void nightly       | 6 7 8
            dormant mailbox    | dormant mailbox    | 4 6 7 8
            voucher has lapsed | voucher has lapsed | 1 2 3 4 55
            pallet overweight  | pallet overweight  | 1 2 3 4 256
            Heartbeat          | Heartbeat          | 2 4
            Waypoint           | Waypoint           | 1 3
            walrus naps        | walrus naps        | 3
            """)
    void theMatchingLineAndTheAnnotationsAreAlwaysThere(String query, String matching, String lines) {
        Hit hit = engine.search(query).results().get(0);
        List<Match> essential = hit.preview().lines().subList(0, hit.preview().essential());

        assertThat(hit.snippet().lines().toList().get(hit.matchLine() - hit.snippetLine()))
                .contains(matching);
        assertThat(essential.get(0).text()).contains(matching);
        assertThat(essential.stream().map(Match::line).sorted().map(String::valueOf))
                .containsExactly(lines.split(" "));
    }

    @Test
    void aSnippetOpensWithTheAnnotationsAndOneLineHasTheMatchingWords() {
        Hit nightly = engine.search("nightly").results().get(0);
        Hit far = engine.search("pallet overweight").results().get(0);
        Hit wide = engine.search("walrus naps").results().get(0);

        assertThat(nightly.snippet()).startsWith("    @Scheduled");
        assertThat(far.decorators()).singleElement().asString().contains("/carts");
        assertThat(wide.preview().gist()).contains("walrus naps").hasSizeLessThanOrEqualTo(80);
        String quoted = wide.snippet().lines().toList().get(wide.matchLine() - wide.snippetLine());
        assertThat(quoted.substring(wide.preview().matchColumn())).startsWith("walrus naps");
    }

    @ParameterizedTest
    @CsvSource({"marmot, one/util/index.ts", "ocelot, lib/util/index.ts", "Quokka, three/deep/Jobs.java"})
    void aPathsEndCanMeanNoOtherFile(String query, String end) {
        assertThat(engine.search(query).results().get(0).preview().pathEnd()).isEqualTo(end);
    }

    @Test
    void anExactSearchQuotesWhatItsBudgetCouldHoldAndCountsTheRest() {
        SearchResult ample = exact(6_000);
        SearchResult tight = exact(100);

        assertThat(ample.results()).hasSize(30).allMatch(hit -> hit.matches().size() == 12);
        assertThat(tight.total()).isEqualTo(30);
        assertThat(tight.results()).hasSize(5).allMatch(hit -> hit.lines().size() == 12);
        assertThat(engine.exact("walrus").results().get(0).snippet()).contains("A walrus naps.");
    }

    private static SearchResult exact(int maxChars) {
        return engine.search(new SearchRequest(
                "NEEDLE",
                null,
                Integer.MAX_VALUE,
                0,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                null,
                0,
                true,
                false,
                maxChars));
    }
}
