package dev.cairn.projection.entities;

import static dev.cairn.api.GraphRequest.Relation.DOCS;
import static dev.cairn.api.GraphRequest.Relation.ENTITIES;
import static dev.cairn.model.chat.FaultyChatServer.config;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.WriteGate;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.FaultyChatServer;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.query.graph.GraphFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntitiesTest {
    private static final String BILLING = """
            # Billing

            The Payment Gateway sends each charge to the Ledger, and `Invoice.total` adds them up. See [[Refund policy]].
            """;
    private static final String BOOKS = """
            # Books

            Ledgers are copied into the Vault every night, so that nothing that was ever written down can get lost.
            """;
    private static final String REPLY = """
            Here it is: ```json
            {"entities": [{"name": "Payment Gateway", "category": "Component", "description": "Takes \\"charges\\",\\u0000\\nall \\\\ 😀", "importance": 0.9},
                          {"name": "the ledger", "importance": 7}, {"name": "Ledgers"}, {"name": "Vault"}, {"name": "Unicorn"}],
             "relations": [{"from": "payment-gateway", "to": "Ledger", "type": "sends to", "confidence": 0.8},
                           {"from": "Ledger", "to": "Vault", "type": "copied_into"}, {"from": "Vault", "to": "Unicorn"}]}
            ```""";
    private static final String CODE = "class Invoice {\n    int total() {\n        return 1;\n    }\n}\n";

    @TempDir
    Path temporary;

    private GraphFixture folder;
    private FaultyChatServer server;
    private Chunk billing;

    @BeforeEach
    void fill() throws IOException {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
        server = new FaultyChatServer();
        billing = folder.put("billing.md", BILLING).get(0);
        folder.put("books.md", BOOKS);
        folder.put("Invoice.java", CODE);
    }

    @AfterEach
    void close() {
        server.close();
        folder.close();
    }

    @Test
    void markupGivesEntitiesWithoutAModel() throws IOException {
        folder.put("terms.md", "# Refund Policies and more\n\n## Refund policy\n\nThirty days.\n");

        assertThat(names(folder.expand("billing.md", ENTITIES)))
                .containsExactlyInAnyOrder("Billing", "Invoice.total", "Refund policy");
        assertThat(folder.expand("refund-policy", ENTITIES).entities().get(0).definedIn())
                .extracting(Place::path)
                .containsExactly("terms.md", "billing.md");
        assertThat(names(folder.expand("Invoice.total", ENTITIES))).containsExactly("Invoice.total");
        assertThat(folder.related(billing, 1)).containsExactly("documents Invoice.total", "entity terms.md");
    }

    @Test
    void docsLeadsBothWays() {
        assertThat(List.of("Invoice.total", "Invoice", "billing.md:3"))
                .allSatisfy(target -> assertThat(folder.expand(target, DOCS, 2).edges())
                        .singleElement()
                        .satisfies(edge -> {
                            assertThat(edge.from().path()).isEqualTo("billing.md");
                            assertThat(edge.to().symbol()).isEqualTo("Invoice.total");
                        }));
    }

    @Test
    void aModelsEntitiesAreMergedRelatedAndWalkedAndItsInventionsDropped() throws IOException {
        server.says(REPLY);
        finish("{}");

        GraphResult.Entity gateway =
                folder.expand("payment gateways", ENTITIES).entities().get(0);
        assertThat(List.of(gateway.category(), gateway.description()))
                .containsExactly("component", "Takes \"charges\", all \\ 😀");
        assertThat(gateway.relations())
                .containsExactly(
                        new GraphResult.EntityRelation("Payment Gateway", "sends_to", "the ledger", null, 0.8));
        assertThat(folder.expand("Ledger", ENTITIES).entities().get(0).definedIn())
                .hasSize(2);
        assertThat(names(folder.expand("Payment Gateway", ENTITIES, 8)))
                .containsExactly("Payment Gateway", "the ledger", "Vault");
        assertThat(folder.graph.isCurrent()).as("the walk needed no Kuzu file").isFalse();
        assertThat(folder.related(billing, 1)).contains("entity books.md");
        assertThat(server.requests).as("one for each file").hasSize(2);
    }

    @Test
    void contentIsSentOnceAndADeletedDocumentsEntitiesGo() throws IOException {
        server.says(REPLY);
        finish("{}");
        folder.delete("books.md");
        assertThatThrownBy(() -> folder.expand("Vault", ENTITIES)).hasMessageContaining("No indexed symbol");

        folder.put("moved.md", BOOKS);
        folder.graph.reset();
        finish("{}");

        assertThat(folder.expand("Vault", ENTITIES).entities().get(0).definedIn())
                .extracting(Place::path)
                .containsExactly("moved.md");
        assertThat(server.requests).hasSize(2);
    }

    @Test
    void malformedOutputIsRetriedOnceThenListed() throws IOException {
        folder.delete("books.md");
        folder.put("billing.md", BILLING + "\n" + BOOKS);
        server.says("{\"entities\": [").says(REPLY).says("Sorry.");

        assertThat(finish("{}").problems())
                .singleElement()
                .extracting(Problem::reason)
                .asString()
                .contains("no valid JSON");
        assertThat(finish("{}").problems()).hasSize(1);
        assertThat(server.requests).hasSize(3);
    }

    @Test
    void aServerThatIsDownLosesNoWork() throws IOException {
        server.fails(401).says(REPLY);

        assertThatThrownBy(() -> finish("{}")).hasMessageContaining("refused the key");
        assertThat(finish("{}").progress()).isEqualTo(new Progress("entities", 2, 2));
    }

    @Test
    void onlyALocalModelReadsDocumentsUnaskedAndOnlyTheChosenFormats() throws IOException {
        Chat remote = Chat.of(
                        config(temporary, "{}"),
                        Map.of(
                                "CAIRN_LLM_PROVIDER",
                                "openai",
                                "CAIRN_LLM_URL",
                                "https://llm.example/v1",
                                "CAIRN_LLM_MODEL",
                                "m"))
                .orElseThrow();
        Chat local = server.chat("ollama", config(temporary, "{}"));
        Chat cloud = server.chat("ollama", "large:120b-cloud", config(temporary, "{}"));

        assertThat(jobs(remote, "{}")).isEmpty();
        assertThat(jobs(cloud, "{}")).isEmpty();
        assertThat(jobs(local, "{'entities': {'extract': 'never'}}")).isEmpty();
        assertThat(jobs(remote, "{'entities': {'extract': 'always'}}")).hasSize(1);
        finish("{'entities': {'formats': ['pdf']}}");
        assertThat(server.requests).isEmpty();
    }

    @Test
    void purposesAreWrittenOnceAndGoWithTheirCode() throws IOException {
        String settings = "{'entities': {'extract': 'never', 'purposes': true}}";
        server.says("A bill.").says("\nAdds up a bill.\nMore talk.");
        finish(settings);
        assertThat(purposes()).containsExactlyInAnyOrder("A bill.", "Adds up a bill.");

        folder.put("Invoice.java", "import a.B;\n\n" + CODE);
        assertThat(purposes()).isEmpty();
        finish(settings);

        assertThat(purposes()).hasSize(2);
        assertThat(server.requests).hasSize(2);
    }

    @Test
    void aDamagedFileIsStartedAgain() throws IOException {
        Files.writeString(folder.stores.resolve(EntityTables.FILE_NAME), "not a database ".repeat(500));

        assertThat(names(folder.expand("books.md", ENTITIES))).containsExactly("Books");
    }

    private Collection<String> purposes() {
        return folder.catalog
                .query(reader -> Purposes.of(reader, reader.file("Invoice.java").orElseThrow()))
                .values();
    }

    private BackgroundJob finish(String settings) throws IOException {
        BackgroundJob job =
                jobs(server.chat("ollama", config(temporary, "{}")), settings).get(0);
        while (job.hasWork()) {
            job.step(new Cancellation());
        }
        return job;
    }

    private List<BackgroundJob> jobs(Chat chat, String settings) throws IOException {
        return ModelJobs.of(folder.entities, chat, config(temporary, settings), new Prompts(GraphFixture.DATA));
    }

    private static List<String> names(GraphResult result) {
        return result.entities().stream().map(GraphResult.Entity::name).toList();
    }
}
