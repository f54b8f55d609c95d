package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.cairn.Cairn;
import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.Mode;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders that are refused, lie inside others, or go away. */
class FolderLifeTest {
    private static final Call CALL = Call.plain();
    private static final SearchRequest NEEDLE = TestEngine.literal("needle", null, null);

    @TempDir
    Path scratch;

    @Test
    void embeddingWaitsForTheNgrams() {
        List<String> written = new CopyOnWriteArrayList<>();
        WriteGate slowNgrams = store -> {
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(store.equals("ngrams") ? 3 : 0));
            written.add(store);
        };
        try (TestEngine project = new TestEngine(
                scratch.resolve("project"), scratch.resolve("home"), slowNgrams, Watcher.Registrar.SYSTEM)) {
            Shop.in(project).start().settle();

            assertThat(written.indexOf("ngrams")).isBetween(0, written.indexOf("vectors"));
        }
    }

    @Test
    void aSmallProjectInsideARefusedParentWorks() {
        try (TestEngine parent = new TestEngine(scratch).config("{\"limits\": {\"maxFilesPerFolder\": 3}}")) {
            Stream.of("a", "b", "c", "d").forEach(name -> parent.write(name + "/x.txt", "needle"));
            assertThatThrownBy(() -> parent.start().grep("needle")).hasMessageContaining("maxFilesPerFolder");

            assertThat(TestEngine.paths(parent.search(TestEngine.literal("needle", "a", null))))
                    .containsExactly("x.txt");
            parent.restart();
            try (Session command = parent.commandIn(parent.root.resolve("b"))) {
                assertThat(TestEngine.paths(command.search(NEEDLE, CALL).result()))
                        .containsExactly("x.txt");
            }
            parent.restart();
            IndexResult indexed = parent.index(IndexRequest.of("c", 600));
            assertThat(List.of(indexed.root(), indexed.state()))
                    .containsExactly(parent.root.resolve("c"), FolderState.COMPLETE);
        }
    }

    @Test
    void aPartOfARefusedFolderIsNoWayToWhatThatExcludes() {
        try (TestEngine parent = new TestEngine(scratch).config("{\"limits\": {\"maxFilesPerFolder\": 3}}")) {
            Stream.of("a", "a/private", "b", "c", "d").forEach(name -> parent.write(name + "/x.txt", "needle"));
            SearchRequest inA = TestEngine.literal("needle", "a", null);
            assertThat(parent.start().search(inA).total()).isEqualTo(2);

            assertThat(TestEngine.paths(parent.write(".cairnignore", "private/").search(inA)))
                    .containsExactly("x.txt");
        }
    }

    @Test
    void aCommandInAFolderThatGitIgnoresWorksAndInAnExcludedOneNamesTheRule() {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write(".gitignore", "clones/").write("clones/x.txt", "needle");
            project.write(".cairnignore", "private/")
                    .write("private/x.txt", "needle")
                    .start()
                    .awaitEdges();

            try (Session ignored = project.commandIn(project.root.resolve("clones"));
                    Session excluded = project.commandIn(project.root.resolve("private"))) {
                assertThat(ignored.search(NEEDLE, CALL).result().total()).isOne();
                assertThatThrownBy(() -> excluded.search(NEEDLE, CALL)).hasMessageContaining("`private/` in");
            }
            assertThat(project.grep("needle")).isEmpty();
        }
    }

    @Test
    void aCompleteIndexIsCompleteForEachNewFrontAndAfterARestart() {
        try (TestEngine project = Shop.in(new TestEngine(scratch)).start()) {
            project.settle();

            for (StatusRequest request : List.of(StatusRequest.ALL, new StatusRequest(null, "README.md", null))) {
                try (Session command =
                        project.cairn().connect(new Access(List.of(), List.of(scratch), Map.of(), true))) {
                    assertThat(command.status(request).folders())
                            .extracting(StatusResult.Folder::state, StatusResult.Folder::searchable)
                            .containsExactly(tuple(FolderState.COMPLETE, true));
                }
            }
            assertThat(project.restart().status().state()).isEqualTo(FolderState.COMPLETE);
        }
    }

    @Test
    void lookingAtACancelledRunDoesNotResumeIt() {
        WriteGate noVectors = store -> {
            if (store.equals("vectors")) {
                throw new IOException("held back, so that there is a run to cancel");
            }
        };
        try (TestEngine project = new TestEngine(
                scratch.resolve("project"), scratch.resolve("home"), noVectors, Watcher.Registrar.SYSTEM)) {
            Shop.in(project).start().awaitEdges();
            project.index(new IndexRequest(".", null, null, null, null, null, false, 0, true));

            try (Session command = project.cairn().connect(new Access(List.of(), List.of(scratch), Map.of(), true))) {
                assertThat(command.status(StatusRequest.ALL).folders().get(0).state())
                        .isEqualTo(FolderState.CANCELLED);
            }
        }
    }

    @Test
    void foldersThatAreGoneCostOneNoteAndThenAreReclaimed() throws IOException {
        try (TestEngine project =
                new TestEngine(scratch).write("x.txt", "needle").start()) {
            List<Path> gone = IntStream.range(0, 5)
                    .mapToObj(n -> project.root.resolveSibling("tree" + n))
                    .toList();
            try (Session server = project.cairn().connect(new Access(List.of(), List.of(scratch), Map.of(), false))) {
                for (Path tree : gone) {
                    Files.writeString(Files.createDirectory(tree).resolve("x.txt"), "needle");
                    server.index(IndexRequest.of(tree.toString(), 600), CALL);
                    FileUtils.deleteDirectory(tree.toFile());
                }

                Reply<SearchResult> reply = server.search(NEEDLE, CALL);
                assertThat(reply.result().total()).isOne();
                assertThat(reply.notes()).singleElement().asString().contains("tree0", "and 2 more");
            }

            project.restart();
            TestEngine.await().until(() -> markers(project).size() == gone.size());
            assertThat(project.data.indexes().toFile().list()).hasSize(gone.size() + 1);

            project.close();
            for (Path marker : markers(project)) {
                Files.setLastModifiedTime(marker, FileTime.from(Instant.now().minus(Duration.ofDays(8))));
            }
            project.start();
            TestEngine.await().until(() -> project.data.indexes().toFile().list().length == 1);
            assertThat(project.grep("needle")).containsExactly("x.txt");
        }
    }

    @Test
    void reclaimingKeepsOptionsAndEvidence() throws IOException {
        try (TestEngine project = new TestEngine(scratch)
                .config("{\"engine\": {\"missingFolderDays\": 0}, %s}".formatted(TestEngine.SUBTITLES_ONLY))) {
            Shop.in(project).recording("talk", "The deadline is Friday.").start();
            project.index(new IndexRequest(".", null, Mode.FULL, null, List.of("tools"), null, false, 0, false));
            project.analyse().close();
            Path away = Files.move(project.root, scratch.resolve("away"));

            Cairn engine = Cairn.open(project.data);
            try (engine) {
                TestEngine.await()
                        .until(() -> project.stores()
                                        .resolve("missing-since")
                                        .toFile()
                                        .length()
                                > 0);
            }
            assertThat(project.stores().toFile().list())
                    .contains("folder.json", "video.db", "entities.db")
                    .doesNotContain("catalog.db", "words", "vectors", "graph");

            Files.move(away, project.root);
            project.delete("talk.wav").start().settle();
            Shop.assertAnswers(project);
            assertThat(project.status().mode()).isEqualTo(Mode.FULL);
            assertThat(project.grep("ledger")).isEmpty();
            assertThat(project.moments("deadline").results()).hasSize(1);
        }
    }

    private static List<Path> markers(TestEngine project) {
        return Stream.of(project.data.indexes().toFile().listFiles())
                .map(stores -> stores.toPath().resolve("missing-since"))
                .filter(Files::exists)
                .toList();
    }
}
