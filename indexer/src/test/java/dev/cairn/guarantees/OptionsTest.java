package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Mode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(SharedEngine.class)
class OptionsTest {
    @TempDir
    Path scratch;

    @Test
    void aFilesModeOutranksThePatternsWhichOutrankTheFolders(TestEngine project) {
        String function = "export function run() {}\n";
        Stream.of("short.ts", "app.config.ts", "own.config.ts", "src/services/mail.ts")
                .forEach(path -> project.write(path, function));
        project.write("long.ts", function + "\n".repeat(99)).start();

        project.index(mode(".", Mode.HYBRID, 0));
        project.index(mode("own.config.ts", Mode.SIGNATURE, 0));

        assertThat(project.awaitEdges().mode()).isEqualTo(Mode.HYBRID);
        assertThat(Stream.of("short.ts", "app.config.ts")
                        .map(path -> project.status(path).mode()))
                .containsOnly(Mode.FULL);
        assertThat(Stream.of("long.ts", "own.config.ts", "src/services/mail.ts")
                        .map(path -> project.status(path).mode()))
                .containsOnly(Mode.SIGNATURE);
    }

    @Test
    void nothingIsEmbeddedTwiceAcrossRunsModesRestartsAndWorktrees() {
        try (TestEngine project = Shop.in(new TestEngine(scratch))) {
            // Too long for its signature's text to hold all of it.
            String names = IntStream.range(10, 110).mapToObj(i -> "part" + i).collect(Collectors.joining(", "));
            project.write("parts.py", "def all_parts():\n    return [" + names + "]\n");
            project.git("init", "-q");
            project.git("add", "-A");
            project.git("commit", "-qm", "Start");
            StatusResult.Folder first = project.start().settle();
            String id = Shop.idOf(project, "Cart.total");
            assertThat(first.lastRun().embedded()).isPositive();

            assertThat(embeddedBy(project, IndexRequest.of(".", 60))).isZero();
            assertThat(project.status().lastRun().changed()).isZero();
            assertThat(embeddedBy(project, mode(".", Mode.FULL, 60))).isEqualTo(1);
            assertThat(project.status().modes()).containsOnlyKeys("full");
            assertThat(project.status().lastRun().changed()).isZero();
            assertThat(embeddedBy(project, mode(".", Mode.SIGNATURE, 60))).isZero();
            assertThat(embeddedBy(project, new IndexRequest(".", null, null, null, null, null, true, 60, false)))
                    .isZero();
            assertThat(project.status().lastRun().changed()).isEqualTo(5);
            assertThat(project.restart().settle().lastRun().embedded()).isZero();
            assertThat(Shop.idOf(project, "Cart.total")).isEqualTo(id);

            project.git("worktree", "add", "-q", "../second");
            try (TestEngine second = project.frontOn(scratch.resolve("second"))) {
                assertThat(second.start().settle().lastRun().embedded()).isZero();
                Shop.assertAnswers(second);
            }
        }
    }

    @Test
    void anExclusionOutlivesARestart() {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write("a.txt", "apples").write("old/b.txt", "apples").start();
            project.index(new IndexRequest(".", null, null, null, List.of("old/**"), null, false, 0, false));

            assertThat(project.restart().grep("apples")).containsExactly("a.txt");
            assertThat(project.status("old/b.txt").excludedBy()).contains("`old/**`", "exclude");
        }
    }

    @Test
    void aBrokenGlobIsRefusedAndTheEarlierExclusionStays() {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write("a.txt", "apples").write("b.c", "// apples").start();
            project.index(new IndexRequest(".", null, null, null, List.of("*.[ch]"), null, false, 0, false));

            assertThatThrownBy(() -> project.index(
                            new IndexRequest(".", null, null, null, List.of("*.[ch"), null, false, 0, false)))
                    .hasMessageContainingAll("`*.[ch`", "not closed");
            assertThat(project.restart().grep("apples")).containsExactly("a.txt");
        }
    }

    @Test
    void aBrokenGlobInAProjectsFileIsNamedUntilItIsCorrected(TestEngine project) {
        project.write("a.txt", "apples").write("b.c", "// apples").start().settle();

        project.write(".cairn.json", "{\"exclude\": [\"[z-a]*\"]}");
        assertThatThrownBy(() -> project.grep("apples"))
                .hasMessageContainingAll(".cairn.json", "`[z-a]*`", "backwards");

        project.write(".cairn.json", "{\"exclude\": [\"[b-z]*\"]}");
        assertThat(project.grep("apples")).containsExactly("a.txt");
    }

    @Test
    void aProjectsFileSetsIndexingOptionsAndNothingElse(TestEngine project) {
        project.write("a.txt", "apples")
                .write("b.log", "apples")
                .write(".cairn.json", "\uFEFF{\r\n\"exclude\": [\"*.log\"], \"mode\": \"Full\"\r\n}\r\n")
                .start();
        assertThat(project.grep("apples")).containsExactly("a.txt");
        assertThat(project.status().mode()).isEqualTo(Mode.FULL);

        project.write(".cairn.json", "{\"embedding\": {\"provider\": \"openai\"}}");
        assertThatThrownBy(() -> project.grep("apples"))
                .hasMessageContainingAll(".cairn.json", "unknown key `embedding`");
        assertThat(project.status().state()).isEqualTo(FolderState.FAILED);

        project.write(".cairn.json", "{\"indexing\": {\"fileTypes\": [\"*.LOG\"]}}");
        assertThat(project.grep("apples")).containsExactly("b.log");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"index": {}}                             | unknown key `index`
            {"indexing": {"modes": "full"}}           | unknown key `indexing.modes`
            {"indexing": {"mode": "fast"}}            | `indexing.mode` must be one of [signature, full, hybrid]
            {"indexing": {"exclude": "dist"}}         | `indexing.exclude` must be a list
            {"limits": {"maxFileBytes": "4MB"}}       | `limits.maxFileBytes` must be a whole number
            {"limits": {"maxFileBytes": 99999999999}} | `limits.maxFileBytes` is out of range
            {"engine": {"threads": 0}}                | `engine.threads` must be from 1 to 256
            {"engine": []}                            | `engine` must be an object
            {"engine": {}, "engine": {}}              | Duplicate field
            {"engine": {},}                           | not valid JSON at line 1
            []                                        | one JSON object
            """)
    void aWrongSettingIsNamed(String json, String cause) {
        try (TestEngine project = new TestEngine(scratch).config(json)) {
            assertThatThrownBy(project::start)
                    .isInstanceOf(CairnException.class)
                    .hasMessageContainingAll("config.json", cause);
        }
    }

    @Test
    void aCancelledScanSaysSoAndResumesOnRequest() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        CompletableFuture<Void> reached = new CompletableFuture<>();
        try (TestEngine project = gated(store -> {
            if (store.equals("catalog")) {
                reached.complete(null);
                release.join();
            }
        })) {
            project.write("a.txt", "apples").start();
            reached.join();
            FolderState state = project.index(cancel()).state();
            release.complete(null);

            assertThat(state).isEqualTo(FolderState.CANCELLED);
            assertThat(project.session()
                            .search(SearchRequest.of("apples"), Call.plain())
                            .notes())
                    .anyMatch(note -> note.contains("was cancelled"));
            assertThat(project.index(IndexRequest.of(".", 60)).state()).isEqualTo(FolderState.COMPLETE);
            assertThat(project.grep("apples")).containsExactly("a.txt");
        }
    }

    @Test
    void cancellingTheSlowJobsLeavesWordsFresh() {
        try (TestEngine project = gated(store -> {
            if (store.equals("vectors")) {
                throw new IOException("No space left on device");
            }
        })) {
            project.write("a.txt", "apples").start().awaitEdges();
            assertThat(project.index(cancel()).state()).isEqualTo(FolderState.CANCELLED);

            assertThat(project.write("b.txt", "lemons").grep("lemons")).containsExactly("b.txt");
        }
    }

    private TestEngine gated(WriteGate gate) {
        return new TestEngine(scratch.resolve("project"), scratch.resolve("home"), gate, Watcher.Registrar.SYSTEM);
    }

    private static long embeddedBy(TestEngine project, IndexRequest request) {
        assertThat(project.index(request).state()).isEqualTo(FolderState.COMPLETE);
        return project.status().lastRun().embedded();
    }

    private static IndexRequest mode(String path, Mode mode, int waitSeconds) {
        return new IndexRequest(path, null, mode, null, null, null, false, waitSeconds, false);
    }

    private static IndexRequest cancel() {
        return new IndexRequest(".", null, null, null, null, null, false, 0, true);
    }
}
