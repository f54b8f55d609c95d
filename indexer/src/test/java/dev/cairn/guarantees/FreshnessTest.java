package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchResult;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchService;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class FreshnessTest {
    @TempDir
    Path scratch;

    @Test
    void anIdReadsItsFunctionAtTheNewLines(TestEngine project) {
        String id = Shop.idOf(Shop.in(project).start(), "Cart.total");

        project.write("shop/Cart.java", "// filler\n".repeat(30) + Shop.CART);

        ReadResult read = project.read(ReadRequest.ofId(id));
        assertThat(read.startLine()).isEqualTo(34);
        assertThat(read.text()).contains("public int total()");
    }

    @Test
    void citationsAreTrueEvenIfTheWatcherSaysNothing() throws IOException {
        try (WatchService unheard = FileSystems.getDefault().newWatchService();
                TestEngine project = engine((folder, service) -> Watcher.Registrar.SYSTEM.register(folder, unheard))) {
            Shop.in(project).start().awaitEdges();

            project.write("shop/Cart.java", "\n\n" + Shop.CART);
            assertThat(project.status("shop/Cart.java").stale()).isTrue();
            assertThat(project.search("adds up the prices").results().get(0).startLine())
                    .isEqualTo(6);
            project.write("shop/Till.java", "\n" + Shop.TILL);
            assertThat(Shop.callersOf(project, "Cart.total")).containsExactly("shop/Till.java:6");
            project.delete("tools/report.py");
            assertThat(project.grep("ledger")).isEmpty();
        }
    }

    @Test
    void anEditThatKeepsSizeAndTimeIsSeenAtTheNextStart() throws IOException {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write("notes.txt", "apples").start().awaitEdges();
            project.close();
            FileTime time = Files.getLastModifiedTime(project.root.resolve("notes.txt"));
            project.write("notes.txt", "lemons");
            Files.setLastModifiedTime(project.root.resolve("notes.txt"), time);

            assertThat(project.start().grep("lemons")).containsExactly("notes.txt");
        }
    }

    @Test
    void onlyTheCurrentBranchIsFoundRunningOrStopped() {
        try (TestEngine project = new TestEngine(scratch)) {
            project.git("init", "-qb", "main");
            commit(project.write("app.py", "def on_main(): pass\n").write("old/only.py", "def on_main_too(): pass\n"));
            project.git("switch", "-qc", "feature");
            commit(project.write("app.py", "def on_feature(): pass\n")
                    .delete("old")
                    .write("new/only.py", "def on_feature_too(): pass\n"));
            project.start();

            for (String branch : List.of("main", "feature", "main")) {
                project.git("switch", "-q", branch);
                assertOnly(branch, project);
            }
            project.close();
            project.git("switch", "-q", "feature");
            assertOnly("feature", project.start());
        }
    }

    @Test
    void savingThroughATemporaryFileIsAnEdit(TestEngine project) throws IOException {
        String id = Shop.idOf(Shop.in(project).start(), "Cart.total");

        project.write("shop/.Cart.java.tmp", Shop.CART.replace("42", "43"));
        project.awaitEdges();
        project.move("shop/.Cart.java.tmp", "shop/Cart.java");

        assertThat(project.read(ReadRequest.ofId(id)).text()).contains("return 43");
        assertThat(project.status("shop/Cart.java").deleted()).isFalse();
        assertThat(project.grep("return 43")).containsExactly("shop/Cart.java");
    }

    @Test
    void aRenameKeepsIdsEvenOfEqualFiles(TestEngine project) throws IOException {
        Shop.in(project)
                .write("tools/a.txt", "same")
                .write("tools/b.txt", "same")
                .start();
        String function = Shop.idOf(project, "monthly_report");
        List<String> twins = List.of(
                project.status("tools/a.txt").id(),
                project.status("tools/b.txt").id());

        project.move("tools", "bin/scripts");
        assertThat(project.read(ReadRequest.ofId(function)).path()).isEqualTo("bin/scripts/report.py");
        assertThat(List.of(
                        project.status("bin/scripts/a.txt").id(),
                        project.status("bin/scripts/b.txt").id()))
                .isEqualTo(twins);

        project.move("bin/scripts/report.py", "bin/scripts/ledger.py");
        assertThat(project.read(ReadRequest.ofId(function)).path()).isEqualTo("bin/scripts/ledger.py");
    }

    @Test
    void aDeletedFileLeavesSearchAndKeepsItsIdForItsReturn(TestEngine project) {
        String id = Shop.idOf(Shop.in(project).start(), "Cart.total");

        project.delete("shop/Cart.java");
        assertThat(project.grep("prices")).isEmpty();
        assertThat(project.status("shop/Cart.java").deleted()).isTrue();
        assertThatThrownBy(() -> project.read(ReadRequest.ofId(id))).hasMessageContaining("was deleted");

        project.write("shop/Cart.java", "\n" + Shop.CART);
        assertThat(project.read(ReadRequest.ofId(id)).startLine()).isEqualTo(5);
    }

    @Test
    void tombstonesExpire() {
        try (TestEngine project = new TestEngine(scratch).config("{\"engine\": {\"tombstoneDays\": 0}}")) {
            project.write("a.txt", "apples").write("b.txt", "lemons").start().awaitEdges();
            project.delete("a.txt").awaitEdges();
            assertThat(project.status("a.txt").deleted()).isTrue();

            project.restart().awaitEdges();

            assertThatThrownBy(() -> project.status("a.txt")).hasMessageContaining("is not in its index");
            assertThat(project.doctor(false)).isEmpty();
        }
    }

    @Test
    void aFolderThatGoesIsMissingAndOneThatTakesItsPlaceIsIndexed(TestEngine project) throws IOException {
        project.write("a.txt", "apples").start().awaitEdges();
        Files.move(project.root, project.root.resolveSibling("away"));
        assertThat(project.status().state()).isEqualTo(FolderState.MISSING);
        assertThatThrownBy(() -> project.grep("apples")).hasMessageContaining("is not there now");

        project.write("b.txt", "lemons");

        assertThat(project.grep("lemons")).containsExactly("b.txt");
        assertThat(project.grep("apples")).isEmpty();
    }

    @Test
    void aWatcherAtTheSystemsLimitFallsBackToScanningAndSaysSo() {
        try (TestEngine project = engine((folder, service) -> {
            if (folder.endsWith("deep")) {
                throw new IOException("User limit of inotify watches reached");
            }
            return Watcher.Registrar.SYSTEM.register(folder, service);
        })) {
            project.write("deep/a.txt", "apples").start().awaitEdges();

            project.write("deep/b.txt", "lemons");

            TestEngine.await().until(() -> project.grep("lemons").equals(List.of("deep/b.txt")));
            assertThat(project.status().notes()).anyMatch(note -> note.contains("scanned instead"));
        }
    }

    @Test
    void aBurstThatOverflowsTheWatcherLosesNothing() {
        AtomicReference<Runnable> onRegistering = new AtomicReference<>(() -> {});
        try (TestEngine project = engine((folder, service) -> {
            onRegistering.getAndSet(() -> {}).run();
            return Watcher.Registrar.SYSTEM.register(folder, service);
        })) {
            project.write(".gitignore", "*.log").start().awaitEdges();

            // Nothing polls the watcher while it registers a folder, so these events pile up past the JDK's limit.
            onRegistering.set(() -> {
                IntStream.range(0, 2_000).forEach(i -> project.write(i + ".log", ""));
                project.write("last.txt", "lemons");
            });

            TestEngine.await().until(() -> project.grep("lemons").equals(List.of("last.txt")));
            assertThat(project.status().notes()).anyMatch(note -> note.contains("instead"));
        }
    }

    @Test
    void thePeriodicScanFindsWhatNoWatcherReported() {
        try (TestEngine project =
                new TestEngine(scratch).config("{\"engine\": {\"watch\": false, \"scanIntervalSeconds\": 1}}")) {
            project.start().awaitEdges();

            project.write("a.txt", "");

            TestEngine.await().until(() -> project.status().files().indexed() == 1);
        }
    }

    @Test
    void queriesDuringEditsNeverCiteOldLines(TestEngine project) throws IOException {
        Shop.in(project).start().awaitEdges();
        AtomicInteger saved = new AtomicInteger();
        AtomicBoolean editing = new AtomicBoolean(true);
        List<CompletableFuture<Void>> readers = Stream.generate(() -> CompletableFuture.runAsync(
                        () -> {
                            while (editing.get()) {
                                int before = saved.get();
                                project.search("adds up the prices").results().stream()
                                        .filter(hit -> "Cart.total".equals(hit.symbol()))
                                        .forEach(hit ->
                                                assertThat(hit.startLine()).isGreaterThanOrEqualTo(4 + before));
                            }
                        },
                        task -> new Thread(task).start()))
                .limit(3)
                .toList();
        try {
            for (int edit = 1; edit <= 40; edit++) {
                project.write(".git/draft", "\n".repeat(edit) + Shop.CART).move(".git/draft", "shop/Cart.java");
                saved.set(edit);
                assertThat(project.exact("int total").results().get(0).lines()).containsExactly(5 + edit);
            }
        } finally {
            editing.set(false);
        }
        readers.forEach(CompletableFuture::join);
        IndexContents.assertClean(project);
    }

    private TestEngine engine(Watcher.Registrar registrar) {
        return new TestEngine(scratch.resolve("project"), scratch.resolve("home"), WriteGate.OPEN, registrar);
    }

    private static void commit(TestEngine project) {
        project.git("add", "-A");
        project.git("commit", "-qm", "Change");
    }

    private static void assertOnly(String branch, TestEngine project) {
        assertThat(project.exact("def on_").results())
                .extracting(SearchResult.Hit::symbol)
                .containsExactly("on_" + branch, "on_" + branch + "_too");
    }
}
