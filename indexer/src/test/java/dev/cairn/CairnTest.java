package dev.cairn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.SearchResult;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CairnTest {
    @TempDir
    Path scratch;

    @Test
    void indexesSearchesAndReadsAFolder() {
        try (TestEngine engine = new TestEngine(scratch)) {
            engine.write("src/Cart.java", """
                    class Cart {
                        /** Adds up the prices of all items. */
                        int total() { return 0; }

                        void checkOut() { total(); }
                    }
                    """)
                    .write("README.md", "# Shop\n\nRun the server with make.\n")
                    .start();

            assertThat(engine.settle().state()).isEqualTo(FolderState.COMPLETE);
            SearchResult.Hit hit =
                    engine.search("sum of what the goods cost").results().get(0);
            assertThat(hit.symbol()).isEqualTo("Cart.total");
            assertThat(hit.matched()).contains("meaning");
            assertThat(engine.read(ReadRequest.ofId(hit.id())).text())
                    .isEqualTo("    /** Adds up the prices of all items. */\n    int total() { return 0; }");
            assertThat(engine.graph(hit.id(), GraphRequest.Relation.CALLERS).edges())
                    .extracting(edge -> edge.from().symbol(), GraphResult.GraphEdge::line)
                    .containsExactly(tuple("Cart.checkOut", 5));
        }
    }
}
