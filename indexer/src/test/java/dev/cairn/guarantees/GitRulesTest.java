package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Git's configuration decides what is ignored, wherever it stands, and a change of it holds from the next query on. */
@ExtendWith(SharedEngine.class)
class GitRulesTest {
    @TempDir
    Path outside;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "core.excludesFile",
                "include.path",
                "includeIf.gitdir:project/.path",
                "includeIf.onbranch:work.path"
            })
    void anExcludesFileCountsHoweverItIsNamed(String key, TestEngine project) throws IOException {
        Path rules = Files.writeString(outside.resolve("rules"), "notes/\n");
        Path link = Files.createSymbolicLink(outside.resolve("link"), rules);
        Path included = Files.writeString(outside.resolve("included"), "[core]\n\texcludesFile = " + link + "\n");
        project.git("init", "-q", "-b", "work");
        project.write("notes/a.txt", "needle").write("b.txt", "needle");
        assertThat(project.start().grep("needle")).hasSize(2);

        project.git("config", key, (key.startsWith("core") ? link : included).toString());
        assertThat(project.grep("needle")).containsExactly("b.txt");

        Files.writeString(rules, "b.txt\n");
        assertThat(project.grep("needle")).containsExactly("notes/a.txt");
    }

    @Test
    void aRelativeExcludesFileStartsAtTheTop(TestEngine project) {
        project.git("init", "-q");
        project.git("config", "core.excludesFile", "tools/ignored");
        project.write("tools/ignored", "*.tmp\n")
                .write("app/a.tmp", "needle")
                .write("app/b.txt", "needle")
                .start();

        try (TestEngine app = project.frontOn(project.root.resolve("app"))) {
            assertThat(app.start().grep("needle")).containsExactly("b.txt");
            project.write(".gitignore", "b.txt\n");
            assertThat(app.grep("needle")).isEmpty();
        }
    }

    @Test
    void letterCaseMattersAsGitSays(TestEngine project) {
        project.git("init", "-q");
        project.git("config", "core.ignorecase", "false");
        project.write(".gitignore", "Private/\n*.LOG\n!Keep.log\n");
        Stream.of("private/a.txt", "b.log", "keep.LOG").forEach(path -> project.write(path, "needle"));
        assertThat(project.start().grep("needle")).containsExactly("b.log", "private/a.txt");

        project.git("config", "core.ignorecase", "true");

        assertThat(project.grep("needle")).containsExactly("keep.LOG");
        assertThat(project.status("b.log").excludedBy()).contains("`*.LOG`");
    }

    @Test
    void trackingAnIgnoredFileOrNoLongerTakesEffectAtOnce(TestEngine project) {
        project.write("local.txt", "needle").commitAll().write(".git/info/exclude", "local.txt\n");
        assertThat(project.start().grep("needle")).containsExactly("local.txt");

        project.git("rm", "-q", "--cached", "local.txt");
        assertThat(project.grep("needle")).isEmpty();

        project.git("add", "-f", "local.txt");
        assertThat(project.grep("needle")).containsExactly("local.txt");
    }

    @Test
    void anIndexThatGitCannotListIsNamed(TestEngine project) {
        project.write("kept.log", "needle")
                .commitAll()
                .write(".gitignore", "*.log")
                .write(".git/index", "damaged");

        assertThat(project.start()
                        .session()
                        .search(TestEngine.literal("needle", null, null), Call.plain())
                        .notes())
                .anyMatch(note -> note.contains("git could not list them"));
        assertThat(project.status().notes()).anyMatch(note -> note.contains("git could not list them"));
    }

    /** Only root can give files away. */
    @Tag("wide")
    @ParameterizedTest
    @ValueSource(strings = {"", ".git", "vendor/library"})
    void anotherUsersRepositoryKeepsItsTrackedFiles(String owned, TestEngine project) throws IOException {
        TestEngine library = new TestEngine(
                project.root.resolve("vendor/library"), outside, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
        for (TestEngine repository : List.of(project, library)) {
            repository
                    .write("kept.log", "needle")
                    .commitAll()
                    .write(".gitignore", "*.log")
                    .write("other.log", "needle");
        }
        Path given = project.root.resolve(owned);
        Object owner = Files.getAttribute(given, "unix:uid");
        Files.setAttribute(given, "unix:uid", 54_321);
        try {
            assertThat(project.start().grep("needle")).containsExactly("kept.log", "vendor/library/kept.log");
        } finally {
            Files.setAttribute(given, "unix:uid", owner);
        }
    }
}
