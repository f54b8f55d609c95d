package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class StoreFaultsTest {
    private static final List<String> PROJECTIONS = List.of("words", "vectors", "graph");

    @TempDir
    Path scratch;

    @Test
    void aFullDiskIsAClearErrorAndLosesNothing() {
        AtomicBoolean full = new AtomicBoolean();
        WriteGate disk = store -> {
            if (full.get()) {
                throw new IOException("No space left on device");
            }
        };
        try (TestEngine project =
                new TestEngine(scratch.resolve("project"), scratch.resolve("home"), disk, Watcher.Registrar.SYSTEM)) {
            Shop.in(project).start().settle();
            full.set(true);
            project.write("shop/Cart.java", "\n" + Shop.CART).restart();

            assertThat(project.settle().state()).isEqualTo(FolderState.FAILED);
            assertThat(project.status().problems().get(0).reason()).contains("No space left", "Free some room");
            Reply<SearchResult> reply = project.session().search(SearchRequest.of("ledger or prices"), Call.plain());
            assertThat(reply.result().results())
                    .extracting(SearchResult.Hit::path)
                    .contains("tools/report.py")
                    .doesNotContain("shop/Cart.java");
            assertThat(reply.notes()).anyMatch(note -> note.contains("No space left"));

            full.set(false);
            assertRecovers(project);
            IndexContents.assertClean(project);
        }
    }

    @Test
    void projectionsLostWhileStoppedAreRebuiltFromTheCatalog() {
        try (TestEngine project = new TestEngine(scratch)) {
            Shop.in(project).start().settle();
            String id = Shop.idOf(project, "Cart.total");
            for (Consumer<Path> harm : List.<Consumer<Path>>of(this::delete, StoreFaultsTest::scramble)) {
                buildGraph(project);
                project.close();
                PROJECTIONS.forEach(name -> harm.accept(project.stores().resolve(name)));

                assertRecovers(project.start());
                assertThat(project.status().lastRun().changed()).isZero();
                assertThat(Shop.idOf(project, "Cart.total")).isEqualTo(id);
            }
        }
    }

    @Test
    void projectionsDeletedWhileRunningAreRebuilt(TestEngine project) {
        Shop.in(project).start().settle();
        Shop.assertAnswers(project);

        PROJECTIONS.forEach(name -> delete(project.stores().resolve(name)));
        project.write("news.txt", "lemons");

        assertThat(project.search("lemons").results().get(0).path()).isEqualTo("news.txt");
        assertRecovers(project);
    }

    @Test
    void projectionsCorruptedWhileRunningAreRebuilt() {
        try (TestEngine project = new TestEngine(scratch)) {
            Shop.in(project).start().settle();
            buildGraph(project);
            // An open graph no longer reads its file.
            project.restart().settle();
            PROJECTIONS.forEach(name -> scramble(project.stores().resolve(name)));

            assertThat(project.search("adds up the prices").results().get(0).symbol())
                    .isEqualTo("Cart.total");
            assertRecovers(project);
        }
    }

    @Test
    void aCatalogCorruptedWhileStoppedIsRebuiltWithItsOptions() throws IOException {
        try (TestEngine project = new TestEngine(scratch)) {
            Shop.in(project)
                    .start()
                    .index(new IndexRequest(".", null, null, null, List.of("tools"), null, false, 60, false));
            Path catalog = project.stores().resolve(Catalog.FILE_NAME);

            // SQLite notices the first at once, and the second only when it reaches those pages.
            for (int from : List.of(0, 3 * 4096)) {
                project.close();
                overwrite(catalog, from);

                assertThat(project.start().grep("prices")).containsExactly("shop/Cart.java");
                assertThat(project.grep("ledger")).isEmpty();
                assertRecovers(project);
            }
        }
    }

    @Test
    void anIndexDeletedWhileRunningIsRebuilt(TestEngine project) {
        Shop.in(project).start().settle();

        delete(project.stores());

        assertThat(project.grep("prices")).containsExactly("shop/Cart.java");
        assertRecovers(project);
    }

    @Test
    void aQueryThatMeetsADamagedTextGetsItsAnswerFromANewCatalog(TestEngine project) {
        Shop.in(project).start().settle();

        alter(project, "UPDATE contents SET text = x'00ff00ff'");

        assertThat(project.read(ReadRequest.ofPath("shop/Cart.java")).text()).isEqualTo(Shop.CART.strip());
    }

    @Test
    void theDoctorReportsDamageAndRepairsItOnRequest(TestEngine project) {
        Shop.in(project).start().settle();
        assertThat(project.doctor(false)).isEmpty();
        assertThat(project.stores().resolve("graph"))
                .as("before any question about a path")
                .doesNotExist();

        buildGraph(project);
        scramble(project.stores().resolve("graph"));
        assertFoundThenFixed("graph", project);
        alter(project, "UPDATE contents SET facts = x'00ff00ff'");
        assertFoundThenFixed("catalog", project);

        assertRecovers(project);
    }

    @Test
    void unreadableOptionsDoNotStopTheEngine() throws IOException {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write("a.txt", "apples").start();
            for (String damaged : List.of("{}", "null", "{\"root\": ")) {
                project.close();
                Files.writeString(project.stores().resolve("folder.json"), damaged);

                assertThat(project.start().grep("apples")).containsExactly("a.txt");
            }
        }
    }

    private static void buildGraph(TestEngine project) {
        project.session().graph(new GraphRequest("Till.checkOut", null, null, "Cart.total", null, 50, 0), Call.plain());
    }

    private static void assertFoundThenFixed(String store, TestEngine project) {
        assertThat(project.doctor(false)).singleElement().asString().contains(store + " of", "BROKEN", "doctor --fix");
        assertThat(project.doctor(true)).singleElement().asString().contains(store + " of", "FIXED");
        assertThat(project.doctor(false)).isEmpty();
    }

    /** A query is what finds some damage, so the first answers may be poorer. */
    private static void assertRecovers(TestEngine project) {
        TestEngine.await().untilAsserted(() -> {
            Shop.assertAnswers(project);
            assertThat(project.status().state()).isEqualTo(FolderState.COMPLETE);
        });
        assertThat(project.doctor(false)).isEmpty();
    }

    private static void alter(TestEngine project, String sql) {
        try (Database catalog = new Database(project.stores().resolve(Catalog.FILE_NAME))) {
            catalog.script(sql);
        }
    }

    /** Moved away first, since a running engine may add a file to a folder that is being emptied. */
    private void delete(Path folder) {
        Path moved = scratch.resolve("deleted");
        assertThat(folder.toFile().renameTo(moved.toFile())).isTrue();
        assertThat(FileUtils.deleteQuietly(moved.toFile())).isTrue();
    }

    private static void scramble(Path folder) {
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .isNotEmpty()
                .allSatisfy(file -> overwrite(file.toPath(), 0));
    }

    /** In place, so that whoever has the file open sees it. */
    private static void overwrite(Path path, int from) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            byte[] noise = new byte[(int) file.length() - from];
            new Random(1).nextBytes(noise);
            file.seek(from);
            file.write(noise);
        }
    }
}
