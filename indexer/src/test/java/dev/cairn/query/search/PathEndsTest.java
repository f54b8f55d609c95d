package dev.cairn.query.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.ReadRequest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathEndsTest {
    @ParameterizedTest
    @CsvSource({
        "public/app.js, src/app.js",
        "app.js, web/src/app.js",
        "src/app.js/a.txt, web/src/app.js",
        "public/b.js, app.js"
    })
    void anEndLeadsBackToItsFileBesideWhatIsNotIndexed(String other, String end, @TempDir Path scratch) {
        try (TestEngine engine = new TestEngine(scratch).write("web/src/app.js", "export const marmot = 1;\n")) {
            engine.start().settle();
            assertThat(endOf(engine)).isEqualTo("app.js");

            engine.write(other, "var a=function(b){return b+1};".repeat(2_000));

            TestEngine.await().untilAsserted(() -> assertThat(endOf(engine)).isEqualTo(end));
            assertThat(engine.read(ReadRequest.ofPath(end + ":1-1")).path()).isEqualTo("web/src/app.js");
        }
    }

    private static String endOf(TestEngine engine) {
        return engine.search("marmot").results().get(0).preview().pathEnd();
    }
}
