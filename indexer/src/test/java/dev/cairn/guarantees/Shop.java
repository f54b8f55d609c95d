package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.SearchResult;
import java.util.List;

/** A small project in three formats, with edges between its files. */
final class Shop {
    static final String CART = """
            package shop;

            public class Cart {
                /** Adds up the prices of all items. */
                public int total() {
                    return 42;
                }
            }
            """;

    static final String TILL = """
            package shop;

            class Till {
                int checkOut(Cart cart) {
                    return cart.total();
                }
            }
            """;

    private Shop() {}

    static TestEngine in(TestEngine engine) {
        return engine.write("shop/Cart.java", CART)
                .write("shop/Till.java", TILL)
                .write("tools/report.py", "def monthly_report():\n    \"\"\"Prints the ledger.\"\"\"\n    return 1\n")
                .write("README.md", "# Shop\n\nCall `Cart.total` before paying.\n");
    }

    /** Each of words, vectors and the graph answers. */
    static void assertAnswers(TestEngine engine) {
        SearchResult.Hit hit = engine.search("adds up the prices").results().get(0);
        assertThat(hit.symbol()).isEqualTo("Cart.total");
        assertThat(hit.matched()).contains("words", "meaning");
        assertThat(engine.graph("Cart.total", GraphRequest.Relation.IMPACT).edges())
                .extracting(edge -> edge.from().symbol())
                .contains("Till.checkOut");
        GraphRequest path = new GraphRequest("Till.checkOut", null, null, "Cart.total", null, 50, 0);
        assertThat(engine.session().graph(path, Call.plain()).result().edges()).hasSize(1);
    }

    static String idOf(TestEngine engine, String symbol) {
        return engine.graph(symbol, GraphRequest.Relation.CALLERS)
                .targets()
                .get(0)
                .id();
    }

    /** As "path:line". */
    static List<String> callersOf(TestEngine engine, String symbol) {
        return engine.graph(symbol, GraphRequest.Relation.CALLERS).edges().stream()
                .map(edge -> edge.from().path() + ":" + edge.line())
                .sorted()
                .toList();
    }
}
