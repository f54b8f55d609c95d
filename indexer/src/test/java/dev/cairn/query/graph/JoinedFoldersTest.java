package dev.cairn.query.graph;

import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.WriteGate;
import dev.cairn.projection.graph.FolderJoins;
import dev.cairn.query.FolderScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoinedFoldersTest {
    private final FolderJoins joins = new FolderJoins(GraphFixture.DATA);
    private final List<String> notes = new ArrayList<>();
    private GraphFixture orders;
    private GraphFixture stock;

    @BeforeEach
    void twoServices(@TempDir Path temporary) throws IOException {
        orders = new GraphFixture(temporary.resolve("orders"), WriteGate.OPEN);
        stock = new GraphFixture(temporary.resolve("stock"), WriteGate.OPEN);
        orders.put("Orders.java", """
                class Orders {
                    void pay() { reserve(); }
                    void reserve() {} // REQUEST PUT /stock/{?}
                    void ping() {} // REQUEST GET /health
                    void health() {} // ROUTE GET /health
                    void simulate() {} // REQUEST PUT /stock/1 local
                    void announce() {} // PUBLISH sales Paid
                    void think() {} // PUBLISH thoughts Paid local
                    void confirm() {} // ROUTE POST /confirmations
                }
                class Paid {}
                """);
        orders.put("test/OrdersTest.java", "class OrdersTest {\n    @Test void pays() { new Orders().pay(); }\n}\n");
        stock.put("Stock.java", """
                class Stock {
                    void hold() { take(); } // ROUTE PUT /stock/{item}
                    void take() {} // REQUEST POST /confirmations
                    void health() {} // ROUTE GET /health
                    void sold() {} // CONSUME sales Paid
                    void listen() {} // CONSUME thoughts Paid local
                }
                class Paid {}
                """);
    }

    @AfterEach
    void close() {
        joins.close();
        orders.close();
        stock.close();
    }

    @Test
    void aRequestCrossesUnlessItsOwnFolderServesIt() {
        GraphResult callers = expand(GraphRequest.of("Stock.hold", Relation.CALLERS));

        assertThat(edges(callers)).containsExactly("Orders.reserve requests Stock.hold");
        assertThat(callers.edges().get(0).from().root()).isEqualTo(orders.root);
        assertThat(callers.edges().get(0).route()).isEqualTo("PUT /stock/{item}");
        assertThat(edges(expand(GraphRequest.of("Orders.ping", Relation.CALLEES))))
                .containsExactly("Orders.ping requests Orders.health");
    }

    @Test
    void anEventCrossesUnlessItStaysInItsProcess() {
        assertThat(edges(expand(GraphRequest.of("Stock.java:Paid", Relation.CALLERS))))
                .containsExactly("Orders.announce delivers Stock.sold");
    }

    @Test
    void impactFindsTheOtherFoldersTests() {
        assertThat(expand(GraphRequest.of("Stock.take", Relation.IMPACT)).tests())
                .extracting(Place::symbol)
                .containsExactly("OrdersTest.pays");
    }

    @Test
    void aPathLeavesItsFolderAndComesBackAndFollowsEdits() throws IOException {
        GraphRequest path = new GraphRequest("Orders.pay", null, null, "Orders.confirm", null, 50, 0);

        assertThat(edges(expand(path)))
                .containsExactly(
                        "Orders.pay calls Orders.reserve",
                        "Orders.reserve requests Stock.hold",
                        "Stock.hold calls Stock.take",
                        "Stock.take requests Orders.confirm");
        assertThat(notes).isEmpty();

        stock.put("Stock.java", "class Stock {\n    void hold() {} // ROUTE PUT /stock/{item}\n}\n");
        assertThat(edges(expand(path))).isEmpty();
    }

    private GraphResult expand(GraphRequest request) {
        MarkedEndpoints.link(orders);
        MarkedEndpoints.link(stock);
        try (CatalogReader first = orders.catalog.read();
                CatalogReader second = stock.catalog.read()) {
            List<FolderScope> scopes =
                    List.of(new FolderScope(orders.root, "", first), new FolderScope(stock.root, "", second));
            Function<FolderScope, GraphFixture> folder = scope -> scope.root().equals(orders.root) ? orders : stock;
            return new GraphQueries((path, text) -> null)
                    .expand(
                            request,
                            scopes,
                            VisibleGraph.joined(scopes, joins, new Cancellation(), notes::add),
                            folder.andThen(each -> each.graph),
                            folder.andThen(each -> each.entities),
                            LibraryCall.Finder.NONE,
                            Call.plain(),
                            notes::add);
        }
    }
}
