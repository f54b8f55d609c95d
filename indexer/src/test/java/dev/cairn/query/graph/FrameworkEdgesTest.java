package dev.cairn.query.graph;

import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.WriteGate;
import dev.cairn.query.Places;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;

class FrameworkEdgesTest {
    private static GraphFixture folder;
    private static List<Chunk> controller;

    @BeforeAll
    static void twoServices(@TempDir Path temporary) throws IOException {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
        folder.put("orders/Orders.java", """
                package orders;
                class Orders {
                    StockClient stock;
                    void pay() {
                        stock.reserve();
                        send(new Paid()); // PUBLISH sales Paid
                        send(new Rated()); // PUBLISH ratings Rated
                    }
                    void refund() {
                        send(new Refunded()); // PUBLISH refunds Refunded
                    }
                }
                interface StockClient {
                    void reserve(); // REQUEST PUT /stock/{?}
                }
                class NoStock implements StockClient {
                    public void reserve() {}
                }
                class Paid {}
                class Rated {}
                class Refunded {}
                """);
        controller = folder.put("stock/StockController.java", """
                package stock;
                class StockController {
                    Shelf shelf;
                    void reserve() { // ROUTE POST /reservations
                        shelf.take(); // ROUTE PUT /stock/{item}
                    }
                    void count() {} // ROUTE GET /stock
                }
                """);
        folder.put("stock/Shelf.java", "package stock;\nclass Shelf {\n    void take() {}\n}\n");
        for (String service : List.of("stock", "mail")) {
            folder.put(service + "/Listener.java", """
                    package %s;
                    class Listener {
                        void paid(Paid event) {} // CONSUME sales Paid
                        void rated() {} // CONSUME ratings Rated
                    }
                    """.formatted(service));
            folder.put(service + "/Paid.java", "package %s;\nclass Paid {}\n".formatted(service));
        }
        MarkedEndpoints.link(folder);
    }

    @AfterAll
    static void close() {
        folder.close();
    }

    @Test
    void aRequestIsACallThatNamesTheRouteItTakes() {
        GraphResult callers = folder.expand("StockController.reserve", Relation.CALLERS);

        assertThat(edges(callers)).containsExactly("StockClient.reserve requests StockController.reserve");
        assertThat(callers.edges().get(0).route()).isEqualTo("PUT /stock/{item}");
        assertThat(edges(folder.expand("StockClient.reserve", Relation.CALLEES)))
                .isEqualTo(edges(callers));
        assertThat(folder.expand("StockController.reserve", Relation.REFERENCES).counts())
                .containsEntry("callers", 1);
        assertThat(folder.related(Places.innermost(controller, 4).orElseThrow(), 1))
                .contains("requested_by StockClient.reserve");
    }

    @Test
    void aHandlerThatNothingRequestsHasItsRoute() {
        GraphResult result = folder.expand("StockController.count", Relation.CALLERS);

        assertThat(result.counts()).isEqualTo(Map.of("routes", 1));
        assertThat(result.routes()).extracting(HttpRoute::pattern).containsExactly("/stock");
    }

    @Test
    void aPathCrossesARequestFromAnInterfaceThatHasAnImplementation() {
        assertThat(edges(folder.expand(new GraphRequest("Orders.pay", null, null, "Shelf.take", null, 50, 0))))
                .containsExactly(
                        "Orders.pay calls StockClient.reserve",
                        "StockClient.reserve requests StockController.reserve",
                        "StockController.reserve calls Shelf.take");
    }

    @ParameterizedTest
    @NullSource
    @EnumSource(names = {"CALLERS", "REFERENCES", "IMPACT"})
    void eachCopyOfAnEventsTypeHasThePublisherAndAllConsumers(Relation relation) {
        for (String copy : List.of("orders/Orders.java:Paid", "mail/Paid.java:Paid")) {
            assertThat(folder.expand(copy, relation).edges())
                    .filteredOn(edge -> edge.type() == LinkType.DELIVERS)
                    .extracting(edge -> edge.from().symbol() + " " + edge.to().path() + " "
                            + edge.to().symbol())
                    .containsExactly(
                            "Orders.pay mail/Listener.java Listener.paid",
                            "Orders.pay stock/Listener.java Listener.paid");
        }
    }

    @Test
    void anEventThatNothingConsumesSaysSo() {
        folder.expand("Refunded", Relation.CALLERS);

        assertThat(folder.notes)
                .containsExactly("No consumer was found for what is published at orders/Orders.java:10.");
    }
}
