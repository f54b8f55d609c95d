package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Mode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Json;
import dev.cairn.core.WriteGate;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.model.embed.StandInEmbeddingServer;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeededWorktreeTest {
    @TempDir
    private Path scratch;

    private final AtomicInteger writesBeforeFailure = new AtomicInteger(-1);
    private StandInEmbeddingServer embedder;
    private TestEngine main;

    @BeforeEach
    void checkOut() throws IOException {
        embedder = new StandInEmbeddingServer();
        main = Shop.in(new TestEngine(
                scratch.resolve("project"), scratch.resolve("home"), this::pass, Watcher.Registrar.SYSTEM));
    }

    @AfterEach
    void stop() {
        main.close();
        embedder.close();
    }

    @Test
    void onlyWhatDiffersIsIndexedAndFilesAreShared() throws IOException {
        index();
        TestEngine tree = worktree("tree")
                .write("shop/Coupon.java", "package shop;\nclass Coupon {}\n")
                .start();
        assertThat(tree.settle().lastRun().changed()).isOne();
        assertThat(sharedFiles(tree))
                .anyMatch(file -> file.startsWith("words/"))
                .anyMatch(file -> file.startsWith("ngrams/"))
                .anyMatch(file -> file.startsWith("vectors/"))
                .anyMatch(file -> file.startsWith("history/words/"));
        Shop.assertAnswers(tree);
        assertThat(tree.doctor(false)).isEmpty();

        main.session().forget(main.root);
        tree.releaseMemory();
        Shop.assertAnswers(tree);
        assertThat(tree.doctor(false)).isEmpty();
    }

    @Test
    void aForcedRunWhileItIsSeededLeavesARightIndex() {
        index();
        TestEngine tree = worktree("tree").delete("shop/Till.java").start();
        tree.index(new IndexRequest(".", null, null, null, null, null, true, 0, false));

        assertThat(tree.settle().state()).isEqualTo(FolderState.COMPLETE);
        IndexContents.assertClean(tree);
    }

    @Test
    void itHasIdsOfItsOwn() {
        index();
        TestEngine tree = worktree("tree").start();
        assertThat(tree.settle().lastRun().changed()).isZero();
        assertThat(ids(tree)).isNotEmpty().doesNotContainAnyElementsOf(ids(main));
    }

    @Test
    void aReplicaOfItAnswersWithItsIds() {
        main.commitAll().start().settle();
        TestEngine tree = worktree("tree").start();
        assertThat(tree.settle().lastRun().changed()).isZero();
        FolderStore bucket = new FolderStore(scratch.resolve("bucket"));
        new Publisher(bucket, tree.data).publish(tree.session(), tree.root, false, Call.plain());
        try (Session replica = tree.replica(bucket, scratch.resolve("replica")).session()) {
            SearchResult.Hit hit = replica.search(SearchRequest.of("adds up the prices"), Call.plain())
                    .result()
                    .results()
                    .get(0);
            assertThat(hit.id()).isEqualTo(Shop.idOf(tree, "Cart.total"));
            assertThat(hit.matched()).contains("words", "meaning");
        }
    }

    @Test
    void aSiblingThatIsNotOpenServesAsWell() {
        index();
        Path root = worktree("tree").root;
        main.close();
        try (TestEngine tree = new TestEngine(root, main.data.home(), WriteGate.OPEN, Watcher.Registrar.SYSTEM)) {
            assertThat(tree.start(embedder.variables("ollama", ""))
                            .settle()
                            .lastRun()
                            .changed())
                    .isZero();
            IndexContents.assertClean(tree);
        }
    }

    @Test
    void nothingOfWhatOnlyTheSiblingHasIsServedOrPublished() throws IOException {
        main.config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .write("private/plan.md", "# Quince\nquince")
                .recording("talk", "medlar");
        index();
        main.write("untracked-damson.md", "# Damson\ndamson").analyse();
        assertThat(main.grep("damson")).isNotEmpty();
        assertThat(main.moments("medlar").results()).isNotEmpty();

        TestEngine tree =
                worktree("tree").write(".cairnignore", "private/\ntalk.srt").start();
        for (String word : List.of("quince", "damson", "medlar")) {
            assertThat(tree.grep(word)).isEmpty();
            assertThat(tree.search(word).results())
                    .noneMatch(hit -> hit.matched().contains("words"));
        }
        assertThatThrownBy(() -> tree.status("untracked-damson.md")).hasMessageContaining("is not in its index");
        assertThat(tree.settle().lastRun().changed()).isLessThan(3);
        assertThat(published(tree)).contains("total").doesNotContainIgnoringCase("quince", "damson", "medlar");
    }

    @Test
    void theSiblingsOptionsStayBehind() {
        index();
        main.index(new IndexRequest(".", null, Mode.FULL, null, List.of("**/Till.java"), null, false, 0, false));
        main.settle();
        TestEngine tree = worktree("tree").start();
        assertThat(tree.settle().lastRun().changed()).isOne();
        assertThat(tree.status("shop/Cart.java").mode()).isNotEqualTo(Mode.FULL);
        IndexContents.assertClean(tree);
    }

    @Test
    void whatTheSiblingsChatModelWroteStaysBehind() throws IOException {
        index();
        TestEngine tree = worktree("tree");
        main.close();
        try (Catalog catalog = new Catalog(main.stores(), WriteGate.OPEN)) {
            StoredFile cart =
                    catalog.query(reader -> reader.file("shop/Cart.java")).orElseThrow();
            Map<Long, String> purposes = catalog.query(reader -> reader.chunks(cart.id())).stream()
                    .collect(Collectors.toMap(Chunk::id, chunk -> "kumquat"));
            catalog.write(writer -> writer.annotate(
                    cart.id(),
                    "purposes",
                    Json.write(Map.of("hash", cart.hash(), "model", "m", "by_chunk", purposes))));
        }
        main.start().settle();
        assertThat(published(main)).contains("kumquat");
        TestEngine seeded = main.frontOn(tree.root).start();
        assertThat(seeded.settle().lastRun().changed()).isZero();
        assertThat(published(seeded)).contains("total").doesNotContain("kumquat");
    }

    @Test
    void edgesThatFollowFromTheFoldersNameAreDrawnAgain() {
        main.write("__init__.py", "").write("prices.py", "def net():\n    return 1\n");
        main.write("use.py", "from project.prices import net\n\ndef gross():\n    return net()\n");
        index();
        assertThat(IndexContents.of(main)).anyMatch(line -> line.matches("edge use.py.*CALLS RESOLVED prices.py.*"));
        IndexContents.assertClean(worktree("tree").start());
    }

    @Test
    void whicheverWriteFailsTheIndexComesOutRight() {
        index();
        for (int write = 0; writesBeforeFailure.get() < 0; write++) {
            TestEngine tree = worktree("tree" + write).delete("shop/Till.java");
            writesBeforeFailure.set(write);
            try {
                tree.start().settle();
            } catch (CairnException optionsWereNotWritten) {
                tree.start();
            }
            int left = writesBeforeFailure.getAndSet(-1);
            tree.index(IndexRequest.of(".", 0));
            assertThat(tree.settle().state()).isEqualTo(FolderState.COMPLETE);
            IndexContents.assertClean(tree);
            assertThat(tree.stores().resolve("seed")).doesNotExist();
            tree.close();
            writesBeforeFailure.set(left);
        }
    }

    @Test
    void aDamagedSiblingIsPassedOver() throws IOException {
        index();
        Path root = worktree("tree").root;
        main.close();
        Path catalog = main.stores().resolve(Catalog.FILE_NAME);
        byte[] bytes = Files.readAllBytes(catalog);
        Arrays.fill(bytes, bytes.length / 2, bytes.length, (byte) 7);
        Files.write(catalog, bytes);
        try (TestEngine tree = new TestEngine(root, main.data.home(), WriteGate.OPEN, Watcher.Registrar.SYSTEM)) {
            assertThat(tree.start(embedder.variables("ollama", "")).settle().state())
                    .isEqualTo(FolderState.COMPLETE);
            IndexContents.assertClean(tree);
        }
    }

    private void pass(String store) throws IOException {
        if (writesBeforeFailure.getAndUpdate(left -> Math.max(-1, left - 1)) == 0) {
            throw new IOException("No space left on device");
        }
    }

    private void index() {
        main.commitAll().start(embedder.variables("ollama", "")).settle();
    }

    private TestEngine worktree(String name) {
        main.git("worktree", "add", "-q", "../" + name);
        return main.frontOn(scratch.resolve(name));
    }

    private String published(TestEngine folder) throws IOException {
        Path parent = Files.createTempDirectory(scratch, "published");
        return StoredText.under(
                folder.session().export(folder.root, parent, true, Call.plain()).stores());
    }

    private static List<String> ids(TestEngine folder) {
        return folder.search("cart").results().stream()
                .map(SearchResult.Hit::id)
                .toList();
    }

    private List<String> sharedFiles(TestEngine tree) throws IOException {
        List<String> shared = new ArrayList<>();
        try (Stream<Path> files = Files.walk(tree.stores())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path name = tree.stores().relativize(file);
                if (Files.exists(main.stores().resolve(name))
                        && Files.isSameFile(file, main.stores().resolve(name))) {
                    shared.add(name.toString());
                }
            }
        }
        return shared;
    }
}
