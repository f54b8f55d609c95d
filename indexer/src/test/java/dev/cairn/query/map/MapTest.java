package dev.cairn.query.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.api.ProjectMap.Role;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapTest {
    private static final String JAVA = "billing/src/main/java/org/acme/samples/";

    private static TestEngine shop;
    private static ProjectMap map;

    @BeforeAll
    static void index(@TempDir Path scratch) {
        shop = new TestEngine(scratch)
                .write(
                        "README.md",
                        "# Shop\n\n[![b](b.svg)](ci)\n\nSells socks to people by post. Fast.\n\n## Parts\n\n- **Stock**: counts what is left.\n")
                .write("docs/guide.md", "# Guide\n\nSee `place_order` and `Invoice`.\n")
                .write("orders/__init__.py", "\"\"\"Takes orders from customers.\"\"\"\n")
                .write("orders/place.py", """
                        from stock.count import reserve

                        def place_order():
                            reserve()

                        def cancel():
                            pass

                        if __name__ == "__main__":
                            place_order()
                        """)
                .write("stock/count.py", "from mail.send import warn\n\ndef reserve():\n    warn()\n")
                .write("mail/send.py", "from orders.place import cancel\n\ndef warn():\n    cancel()\n")
                .write("mail/test_send.py", "from stock.count import reserve\n\ndef test_it():\n    reserve()\n")
                .write("web/package.json", """
                        {"description": "The pages that customers see",
                         "scripts": {"lint": "eslint", "start": "node server.js"}}
                        """)
                .write("web/server.js", "\nconst app = express();\n/*\nconst old = express();\n*/\n")
                .write("billing/pom.xml", "<project><description>Writes and sends invoices</description></project>")
                .write(JAVA + "Invoice.java", """
                        package org.acme.samples;
                        @Entity
                        public class Invoice {
                            private int total;
                            public int getTotal() { return total; }
                        }
                        """)
                .write(JAVA + "Billing.java", """
                        package org.acme.samples;
                        public class Billing {
                            public static void main(String[] args) { new Invoice().getTotal(); }
                            @Scheduled(cron = "0 0 * * * *")
                            void remind() {}
                        }
                        """)
                .start();
        shop.awaitEdges();
        map = shop.graph(null, Relation.OUTLINE).map();
    }

    @AfterAll
    static void close() {
        shop.close();
    }

    @Test
    void eachModuleHasALineFromTheProjectsOwnDocs() {
        assertThat(map.modules())
                .extracting(MapModule::path, MapModule::files, MapModule::summary)
                .containsExactly(
                        tuple("billing", 3, "Writes and sends invoices"),
                        tuple("mail", 2, ""),
                        tuple("orders", 2, "Takes orders from customers."),
                        tuple("stock", 1, "counts what is left."),
                        tuple("web", 2, "The pages that customers see"));
        assertThat(map.folders().get(0).summary()).isEqualTo("Sells socks to people by post.");
        assertThat(map.folders().get(0).otherFolders()).containsOnlyKeys("docs");
    }

    @Test
    void dependenciesAndCyclesLeaveTestsAndDocumentsOut() {
        assertThat(map.modules())
                .extracting(MapModule::dependsOn)
                .containsExactly(List.of(), List.of("orders"), List.of("stock"), List.of("mail"), List.of());
        assertThat(map.cycles()).containsExactly(List.of("mail", "orders", "stock"));
    }

    @Test
    void centralSymbolsAreNoGettersOrTests() {
        assertThat(map.modules().get(0).symbols()).extracting(Place::symbol).containsExactly("Invoice", "Billing");
        assertThat(map.modules().get(1).symbols()).extracting(Place::symbol).containsExactly("warn");
        assertThat(map.models()).extracting(Place::symbol).containsExactly("Invoice");
    }

    @Test
    void entryPointsAreFoundInCodeAndManifests() {
        assertThat(map.entryPoints())
                .extracting(
                        ProjectMap.EntryPoint::role,
                        entry -> entry.place().path() + ":" + entry.place().startLine())
                .containsExactly(
                        tuple(Role.APPLICATION, "web/server.js:2"),
                        tuple(Role.MAIN, "orders/place.py:9"),
                        tuple(Role.MAIN, JAVA + "Billing.java:3"),
                        tuple(Role.SCRIPT, "web/package.json:2"),
                        tuple(Role.JOB, JAVA + "Billing.java:4"));
    }

    @Test
    void aFoldersMapShowsWhatItUsesOutsideItself() {
        assertThat(shop.graph("stock", Relation.OUTLINE).map().modules())
                .extracting(MapModule::path, MapModule::dependsOn)
                .containsExactly(tuple("stock", List.of("mail")));
    }

    @Test
    void aFlatFolderIsMappedByItsFilesAndMayBeNamedByItsEnding() {
        assertThat(shop.graph("samples", Relation.OUTLINE).map().modules())
                .extracting(MapModule::path, MapModule::dependsOn)
                .containsExactly(
                        tuple(JAVA + "Billing.java", List.of(JAVA + "Invoice.java")),
                        tuple(JAVA + "Invoice.java", List.of()));
    }

    @Test
    void aRootInsideTheFolderShowsNothingBeyondIt() {
        GraphRequest request = new GraphRequest(null, shop.root + "/stock", Relation.OUTLINE, null, null, 50, 0);

        assertThat(Json.write(shop.session().graph(request, Call.plain()).result()))
                .contains("reserve")
                .doesNotContain("mail", "what is left");
    }

    @Test
    void filesAndTypesKeepTheirOutlines() {
        assertThat(shop.graph("Invoice", Relation.OUTLINE).symbols()).hasSize(3);
        assertThat(shop.graph("orders/place.py", Relation.OUTLINE).symbols()).hasSize(2);
        assertThatThrownBy(() -> shop.graph("nowhere/", Relation.OUTLINE)).hasMessageContaining("nowhere");
    }

    @Test
    void limitAndOffsetPageTheModules() {
        GraphResult page = shop.session()
                .graph(new GraphRequest(null, null, Relation.OUTLINE, null, null, 2, 2), Call.plain())
                .result();

        assertThat(page.map().modules()).isEqualTo(map.modules().subList(2, 4));
        assertThat(page.total()).isEqualTo(5);
    }
}
