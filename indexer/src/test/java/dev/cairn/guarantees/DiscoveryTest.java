package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.CairnException;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Problem;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class DiscoveryTest {
    private static final String MARK = "needle";

    @TempDir
    Path outside;

    @Test
    void anIgnoreFileAppliesToItsOwnFolderOnly(TestEngine project) {
        marked(project, ".husky/_/hook.sh", ".husky/pre-commit", "src/app.js").write(".husky/_/.gitignore", "*\n");

        assertThat(project.start().grep(MARK)).containsExactly(".husky/pre-commit", "src/app.js");
        assertThat(project.status(".husky/_/hook.sh").excludedBy()).contains("`*`", ".husky/_/.gitignore");
    }

    @Test
    void submodulesAndTrackedFoldersAreIndexedButNotANestedWorktree(TestEngine project) {
        TestEngine library = marked(new TestEngine(outside), "lib.py");
        library.commitAll();
        marked(project, "src/cache/store.py", "build/rules.py");
        project.commitAll();
        project.git("submodule", "add", "-q", library.root.toString(), "vendor/library");
        project.git("worktree", "add", "-q", "trees/second");
        marked(project, "build/output.py", "node_modules/x/index.js").write(".gitignore", "build/\n");

        assertThat(project.start().grep(MARK))
                .containsExactly("build/rules.py", "src/cache/store.py", "vendor/library/lib.py");
    }

    @Test
    void aSubFolderFollowsTheRulesOfItsRepository(TestEngine project) {
        project.git("init", "-q");
        marked(project, "app/a.log", "app/keep.log", "app/out/keep.log", "app/main.py")
                .write(".gitignore", "*.log\n!keep.log\n/app/out\n")
                .start();

        try (TestEngine app = project.frontOn(project.root.resolve("app"))) {
            assertThat(app.start().grep(MARK)).containsExactly("keep.log", "main.py");
        }
    }

    @Test
    void aChangedRuleTakesEffectAtOnce(TestEngine project) {
        marked(project, "a.txt", "gen/b.txt").start().awaitEdges();

        assertThat(project.write(".gitignore", "gen/\n").grep(MARK)).containsExactly("a.txt");
        assertThat(project.write(".cairnignore", "a.txt\r\n!gen/\r\n").grep(MARK))
                .containsExactly("gen/b.txt");
    }

    @Test
    void whatIsSkippedIsListedWithItsReason(TestEngine project) {
        project.write("logo.ico", new byte[] {1, 0, 2})
                .write("app.min.js", "var a;")
                .write("dump.sql", "select 1;\n".repeat(500_000))
                .start();

        assertThat(project.awaitEdges().problems())
                .extracting(Problem::path, problem -> problem.reason().replaceFirst(" \\(.*", ""))
                .containsExactly(
                        tuple("app.min.js", "minified"),
                        tuple("dump.sql", "larger than limits.maxFileBytes"),
                        tuple("logo.ico", "binary"));
    }

    @Test
    void linksLeadNowhere(TestEngine project) throws IOException {
        Files.writeString(outside.resolve("private.txt"), MARK + " outside");
        marked(project, "src/a.txt");
        Files.createSymbolicLink(project.root.resolve("file"), outside.resolve("private.txt"));
        Files.createSymbolicLink(project.root.resolve("folder"), outside);
        Files.createSymbolicLink(project.root.resolve("src/loop"), project.root);
        Files.createSymbolicLink(project.root.resolve("dangling"), Path.of("nothing"));

        assertThat(project.start().grep(MARK)).containsExactly("src/a.txt");
        assertThat(project.status().problems())
                .extracting(Problem::path)
                .containsExactly("dangling", "file", "folder", "src/loop");
        Path secret = outside.resolve("private.txt");
        for (Object path : List.of(
                "file",
                "folder/private.txt",
                secret,
                secret.toUri(),
                project.root.relativize(secret),
                project.root.resolve("file"))) {
            assertThatThrownBy(() -> project.read(ReadRequest.ofPath(path.toString())))
                    .isInstanceOf(CairnException.class)
                    .hasMessageMatching(".*(outside this server|link).*");
            assertThatThrownBy(() -> project.index(IndexRequest.of(path.toString(), 0)))
                    .hasMessageContaining("outside this server's folders");
        }
        assertThat(project.grep("outside")).isEmpty();
    }

    @Test
    void aFolderThatBecomesALinkIsNoLongerRead(TestEngine project) throws IOException {
        marked(project, "src/a.txt").start().awaitEdges();
        Files.writeString(outside.resolve("a.txt"), MARK + " outside");

        project.delete("src");
        Files.createSymbolicLink(project.root.resolve("src"), outside);

        assertThatThrownBy(() -> project.read(ReadRequest.ofPath("src/a.txt"))).hasMessageContaining("is a link");
        assertThat(project.grep(MARK)).isEmpty();
    }

    @Test
    void nothingIsWrittenIntoTheFolder(TestEngine project) throws IOException {
        Shop.in(project).write(".gitignore", "*.log").write("a.log", "").commitAll();
        Map<Path, FileTime> before = times(project.root);

        project.start().settle();
        Shop.assertAnswers(project);

        assertThat(times(project.root)).isEqualTo(before);
    }

    @Test
    void aDataDirectoryInsideTheFolderIsLeftOut() {
        try (TestEngine project =
                new TestEngine(outside, outside.resolve("home"), WriteGate.OPEN, Watcher.Registrar.SYSTEM)) {
            assertThat(project.write("a.txt", "").start().awaitEdges().files())
                    .isEqualTo(new StatusResult.FileCounts(1, 0, 0));
        }
    }

    private static Map<Path, FileTime> times(Path folder) throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                times.put(path, Files.getLastModifiedTime(path));
            }
        }
        return times;
    }

    private static TestEngine marked(TestEngine project, String... paths) {
        Stream.of(paths).forEach(path -> project.write(path, MARK + "\n"));
        return project;
    }
}
