package dev.cairn.folder.published;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cairn.Replica;
import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.embed.Embedders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplicaTest {
    private static final Call CALL = Call.plain();
    private static final SearchRequest TAX = SearchRequest.of("what is owed to the government on a sale");

    @TempDir
    Path scratch;

    private TestEngine engine;
    private FolderStore store;
    private DataDirectory replicas;

    @BeforeEach
    void indexAShop() {
        store = new FolderStore(scratch.resolve("bucket"));
        replicas = DataDirectory.at(scratch.resolve("replicas"));
        engine = new TestEngine(scratch)
                .write("src/cart.py", """
                        def tax(price):
                            '''Works out the sales tax on a price.'''
                            return price / 5

                        def total(price):
                            return price + tax(price)

                        def checkout(prices):
                            return [total(price) for price in prices]
                        """)
                .write("docs/refunds.md", "# Refunds\n\nA refund gives back the `total`, tax included.\n");
        engine.git("init", "-q");
        commit();
        engine.start();
    }

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aReplicaWithNoCheckoutGivesThePublishersResults() throws IOException {
        SnapshotManifest manifest = publish();
        assertThat(manifest.dirty()).isFalse();
        assertThat(manifest.files())
                .extracting(SnapshotManifest.Part::name)
                .anyMatch(name -> name.contains("chunks.lance/data/"))
                .anyMatch(name -> name.startsWith("words/segments_"))
                .noneMatch(name -> name.contains("kuzu"));
        String head = Files.readString(engine.root.resolve(".git/"
                        + Files.readString(engine.root.resolve(".git/HEAD"))
                                .strip()
                                .substring(5)))
                .strip();
        List<Object> expected =
                answers(engine.session()).stream().<Object>map(Reply::result).toList();
        assertThat(Json.write(expected)).contains("meaning", "checkout");
        StatusResult.FileStatus file = engine.status("src/cart.py");
        engine.close();
        FileUtils.deleteDirectory(engine.root.toFile());

        try (Session replica = replica(Map.of())) {
            List<Reply<?>> replies = answers(replica);
            assertThat(replies).<Object>extracting(Reply::result).isEqualTo(expected);
            assertThat(replies).extracting(Reply::commit).containsOnly(head);
            assertThat(replica.ask(AskRequest.of("How is the sales tax worked out?"), CALL, piece -> {})
                            .result()
                            .answer())
                    .contains("price / 5");
            assertThat(replica.status(new StatusRequest(null, "src/cart.py", null))
                            .file())
                    .isEqualTo(file);
            assertThat(replica.overview("docs", CALL).result())
                    .isNotEqualTo(replica.overview(null, CALL).result());
            assertThatThrownBy(() -> replica.overview("elsewhere", CALL))
                    .hasMessageContaining("no folder of this server's snapshot");
            assertThatThrownBy(() -> replica.index(IndexRequest.of(".", 0), CALL))
                    .hasMessageContaining("read-only replica");
            assertThatThrownBy(() -> replica.graph(
                            new GraphRequest(null, null, GraphRequest.Relation.IMPACT, null, null, 50, 0), CALL))
                    .hasMessageContaining("cannot see your uncommitted changes");
        }
        assertThat(copies()).isEmpty();
    }

    @Test
    void aCallKeepsItsSnapshotWhileTheReplicaMovesOnAndTheOldCopyIsThenDeleted() {
        String first = publish().commit();
        try (Session replica = replica(Map.of())) {
            assertThat(replica.search(TAX, CALL).commit()).isEqualTo(first);
            AtomicBoolean done = new AtomicBoolean();
            CompletableFuture<Set<String>> seen = CompletableFuture.supplyAsync(() -> {
                Set<String> pairs = new HashSet<>();
                for (boolean last = false; !last; ) {
                    last = done.get();
                    Reply<AskResult> reply = replica.ask(AskRequest.of("sales tax"), CALL, piece -> {});
                    pairs.add(reply.commit() + " " + reply.result().answer().contains("price / 4"));
                }
                return pairs;
            });
            engine.write("src/cart.py", "def tax(price):\n    '''The sales tax.'''\n    return price / 4\n");
            commit();
            String second = publish().commit();
            await().until(() -> second.equals(replica.search(TAX, CALL).commit()));
            done.set(true);
            assertThat(seen.join()).containsExactlyInAnyOrder(first + " false", second + " true");
            await().until(() -> copies().size() == 1);
        }
    }

    @Test
    void aPublishThatFailsAtAnyWriteLeavesThePointerAlone() {
        SnapshotManifest first = publish();
        int writes = first.files().size() + 2;
        for (int allowed : List.of(0, writes / 2, writes - 2, writes - 1)) {
            store.writesLeft.set(allowed);
            assertThatThrownBy(this::publish).hasMessage("The store is away.");
            assertThat(new SnapshotStore(store).latest()).contains(first.snapshot());
        }
    }

    @Test
    void aReplicaOutlastsAnAbsentStoreAndADamagedSnapshot() throws IOException {
        SnapshotManifest first = publish();
        try (Session replica = replica(Map.of())) {
            replica.awaitSearchable(CALL);
            store.away = true;
            await().until(() -> notes(replica).contains("The store is away."));
            assertThat(replica.search(TAX, CALL).result().results()).isNotEmpty();

            engine.write("notes.md", "Not committed.\n");
            SnapshotManifest second = new Publisher(new FolderStore(store.file("")), engine.data)
                    .publish(engine.session(), engine.root, false, CALL);
            Path catalog = store.file(SnapshotStore.key(second.snapshot(), Catalog.FILE_NAME));
            byte[] bytes = Files.readAllBytes(catalog);
            bytes[bytes.length / 2] ^= 1;
            Files.write(catalog, bytes);
            store.away = false;
            await().until(() -> notes(replica).contains("catalog.db: its checksum is wrong"));
            assertThat(notes(replica)).contains("Serving snapshot " + first.snapshot());

            SnapshotManifest third = publish();
            await().until(() ->
                    notes(replica).contains(third.snapshot()) && !notes(replica).contains("out of date"));
            assertThat(replica.search(TAX, CALL).notes())
                    .containsExactly("The snapshot includes changes that were not committed.");
            assertThat(copies()).hasSize(1);
        }
    }

    @Test
    void withAnotherEmbeddingModelWordsAloneAnswer() {
        publish();
        try (Session replica = replica(Map.of(
                "CAIRN_EMBED_PROVIDER",
                "ollama",
                "CAIRN_EMBED_URL",
                "http://127.0.0.1:1",
                "CAIRN_EMBED_MODEL",
                "other"))) {
            Reply<SearchResult> reply = replica.search(SearchRequest.of("sales tax"), CALL);
            assertThat(Json.write(reply.result())).contains("src/cart.py").doesNotContain("meaning");
            assertThat(reply.notes()).singleElement().asString().contains("words alone", Embedders.BUILT_IN);
        }
    }

    @Test
    void replicasShareADataDirectoryAndClearOutWhatADeadOneLeft() throws IOException {
        assertThatThrownBy(() -> replica(Map.of())).hasMessageContaining("Nothing is published at s3://test/shop");
        Files.writeString(
                Files.createDirectories(store.file("")).resolve(SnapshotStore.POINTER),
                "damaged, and replaced by publishing");
        publish();
        Path left = Files.createDirectories(replicas.cache().resolve("team/7/copy"));
        try (Session one = replica(Map.of())) {
            one.awaitSearchable(CALL);
            try (Session two = replica(Map.of())) {
                two.awaitSearchable(CALL);
                assertThat(copies()).hasSize(2);
            }
            assertThat(left).doesNotExist();
            assertThat(copies()).hasSize(1);
            assertThat(one.search(TAX, CALL).result().results()).isNotEmpty();
        }
    }

    @Test
    void aSubFolderNeverStandsForTheIndexAroundIt() {
        assertThatThrownBy(() -> engine.session().export(engine.root.resolve("docs"), scratch, false, CALL))
                .hasMessageContaining("no index of its own");
    }

    private static List<Reply<?>> answers(Session session) {
        return List.of(
                session.search(TAX, CALL),
                session.search(SearchRequest.of("refund total"), CALL),
                session.graph(GraphRequest.of("tax", GraphRequest.Relation.IMPACT), CALL),
                session.graph(GraphRequest.of("total", null), CALL),
                session.read(ReadRequest.ofPath("docs/refunds.md"), CALL),
                session.graph(GraphRequest.of(null, GraphRequest.Relation.OUTLINE), CALL),
                session.graph(GraphRequest.of(null, GraphRequest.Relation.ROUTES), CALL),
                session.graph(GraphRequest.of(null, GraphRequest.Relation.UNUSED), CALL),
                session.overview(null, CALL));
    }

    private static String notes(Session replica) {
        return String.join(
                " ", replica.status(StatusRequest.ALL).folders().get(0).notes());
    }

    private void commit() {
        engine.git("add", ".");
        engine.git("commit", "-q", "-m", "Change the shop");
    }

    private SnapshotManifest publish() {
        return new Publisher(store, engine.data).publish(engine.session(), engine.root, false, CALL);
    }

    private Session replica(Map<String, String> variables) {
        return Replica.open(store, replicas, variables, Duration.ofMillis(20)).session();
    }

    private List<File> copies() {
        return FileUtils.listFiles(replicas.cache().resolve("team").toFile(), new String[] {"db"}, true).stream()
                .filter(file -> file.getName().equals(Catalog.FILE_NAME))
                .toList();
    }
}
