package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.Place;
import dev.cairn.api.Problem;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchResult;
import dev.cairn.api.StatusResult;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Files with huge lines, and huge files. */
@ExtendWith(SharedEngine.class)
class LongLinesTest {
    private static final String DATA = "data:image/png;base64," + "iVBORw0K".repeat(5_000);
    private static final String BUNDLE = "function f(a){return g(a)+1};".repeat(2_000);

    @Test
    void oneLineOrByteDoesNotDecideForASourceFile(TestEngine project) {
        Map<String, String> sources = Map.of(
                "icons.ts", "// Icons\nexport const logo = '%s';\nexport function needle() {}\n".formatted(DATA),
                "icons.js", "export const logo = '%s';\nexport function needle() {}\n".formatted(DATA),
                "table.py", "TABLE = [%s]\ndef needle(): pass\n".formatted("1, ".repeat(20_000)),
                "logo.css", ".needle {\n  background: url(%s);\n}\n".formatted(DATA),
                "page.html", "<h1>needle</h1>\n<img src=\"%s\">\n".formatted(DATA),
                "seed.sql", "-- needle\nINSERT INTO t VALUES %s(0);\n".formatted("(1),".repeat(9_000)),
                "split.js", "const needle = text.split('\0');\n");
        sources.forEach(project::write);

        assertThat(project.start().awaitEdges().files()).isEqualTo(new StatusResult.FileCounts(sources.size(), 0, 0));
        assertThat(project.graph("icons.ts", GraphRequest.Relation.OUTLINE).symbols())
                .extracting(Place::symbol)
                .contains("needle");
    }

    @Test
    void aBundleIsMinifiedWhateverItsHeader(TestEngine project) {
        project.write("vendor.js", "/*!\n * A library\n */\n" + BUNDLE)
                .write("all.css", ".a{color:red;top:0}".repeat(2_000));

        assertThat(project.start().awaitEdges().problems())
                .extracting(Problem::reason)
                .containsExactly("minified", "minified");
    }

    @Test
    void aBundleIsMinifiedThoughItsCodeLooksQuoted(TestEngine project) {
        String module =
                "/***/ (function(module) {\n\neval(\"%s\");\n\n/***/ }),\n".formatted("var a = g(1);\\n".repeat(40));
        project.write("backtick.js", "var r=/`/;" + BUNDLE)
                .write("quote.js", "var r=/'/;" + "const f=(a)=>g(a)+1;".repeat(2_000))
                .write("app.dev.js", module.repeat(50))
                .write("source.js", "eval(\"1\");\n" + "function f(a) {\n  return g(a);\n}\n".repeat(1_000));

        assertThat(project.start().awaitEdges().problems())
                .containsExactlyInAnyOrder(
                        new Problem("backtick.js", "minified"),
                        new Problem("quote.js", "minified"),
                        new Problem("app.dev.js", "minified"));
    }

    @Test
    void aNameThatOnlyABundleUsesIsMentionedWithoutItsSecrets(TestEngine project) {
        String secret = "Zq7Hn2Wx9Kd4Rb8Tm";
        project.write("chart.js", "export function redraw() {}\nexport function unused() {}\n")
                .write("vendor.min.js", "/*! A library */\n" + BUNDLE + "redraw({password:\"" + secret + "\"});")
                .start()
                .awaitEdges();

        assertThat(project.graph("redraw", GraphRequest.Relation.CALLERS).mentions())
                .singleElement()
                .satisfies(mention -> {
                    assertThat(mention.path() + ":" + mention.line()).isEqualTo("vendor.min.js:2");
                    assertThat(mention.text()).contains("redraw(").doesNotContain(secret);
                });
        assertThat(project.graph("unused", GraphRequest.Relation.CALLERS).mentions())
                .isEmpty();
    }

    @Test
    void exactSearchFindsTextInFilesThatAreNotIndexedAndMasksIt(TestEngine project) {
        String secret = "Zq7Hn2Wx9Kd4Rb8Tm";
        project.write(
                        "app.log",
                        "all is well\n".repeat(360_000) + "needle at postgres://app:%s@db/app\n".formatted(secret))
                .write(
                        "data.json",
                        "[" + "{\"id\":1},".repeat(5_000) + "{\"needle\":1,\"password\":\"%s\"}]".formatted(secret))
                .write("app.min.js", "var needle;")
                .start();

        Reply<SearchResult> reply = project.session().search(TestEngine.literal("needle", null, null), Call.plain());

        assertThat(reply.notes()).isEmpty();
        assertThat(reply.result().results())
                .extracting(SearchResult.Hit::path, SearchResult.Hit::lines)
                .containsExactly(
                        tuple("app.log", List.of(360_001)),
                        tuple("app.min.js", List.of(1)),
                        tuple("data.json", List.of(1)));
        assertThat(Json.write(reply)).contains("[masked]").doesNotContain(secret);
        assertThat(project.grep(secret)).isEmpty();
        assertThat(project.read(ReadRequest.ofId(reply.result().results().get(0).id()))
                        .text())
                .isEqualTo("needle at postgres://app:[masked]@db/app");
        assertThat(project.read(ReadRequest.ofPath("app.min.js")).text()).isEqualTo("var needle;");
        assertThat(TestEngine.paths(project.search(TestEngine.literal("needle", null, "*.json"))))
                .containsExactly("data.json");
    }

    @Test
    void exactSearchNamesWhatIsTooLargeEvenForThat(@TempDir Path scratch) {
        try (TestEngine project = new TestEngine(scratch).config("{\"limits\": {\"maxFileBytes\": 1000}}")) {
            project.write("huge.log", "needle\n".repeat(2_000))
                    .write("huge.bin", new byte[20_000])
                    .write("a.txt", "needle")
                    .start();

            Reply<SearchResult> reply =
                    project.session().search(TestEngine.literal("needle", null, null), Call.plain());

            assertThat(TestEngine.paths(reply.result())).containsExactly("a.txt");
            assertThat(reply.notes()).containsExactly("Not searched: huge.log; index_status says why.");
        }
    }
}
