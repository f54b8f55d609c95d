package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Place;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** An empty or short answer says what was not looked at. */
@ExtendWith(SharedEngine.class)
class EmptyAnswersTest {
    private static final Call CALL = Call.plain();
    private static final GraphRequest CALLERS = GraphRequest.of("charge_card", GraphRequest.Relation.CALLERS);
    private static final GraphRequest CHANGES = GraphRequest.of(null, GraphRequest.Relation.IMPACT);

    private static TestEngine billing(TestEngine project) {
        return project.write("app/pay.py", "def charge_card():\n    return 1\n")
                .write("lib/cron.py", "from app.pay import charge_card\n\ndef nightly():\n    charge_card()\n")
                .commitAll();
    }

    @Test
    void aSubFolderOfAnIndexNamesWhatLiesOutside(TestEngine project) {
        billing(project).start().awaitEdges();

        try (Session app = project.commandIn(project.root.resolve("app"))) {
            for (GraphRequest.Relation relation : List.of(
                    GraphRequest.Relation.CALLERS, GraphRequest.Relation.IMPORTERS, GraphRequest.Relation.IMPACT)) {
                assertThat(app.graph(GraphRequest.of("charge_card", relation), CALL)
                                .notes())
                        .anyMatch(note -> note.contains("lib/cron.py") && note.contains(project.root + " as the root"));
            }
            assertThatThrownBy(() -> app.graph(GraphRequest.of("nightly", null), CALL))
                    .hasMessageContaining("Only app/ was searched");
            assertThat(notesOn("nightly", app)).anyMatch(note -> note.contains("Only app/ was searched"));
        }
        assertThat(project.session().graph(CALLERS, CALL).notes()).isEmpty();
    }

    @Test
    void aFolderThatIsPartOfARepositorySaysSo(TestEngine host) {
        billing(host).start();

        try (TestEngine app = host.frontOn(host.root.resolve("app")).start()) {
            String note = "The rest of the repository %s was not searched".formatted(host.root);
            assertThat(app.session().graph(CALLERS, CALL).notes()).anyMatch(given -> given.startsWith(note));
            assertThat(notesOn("nightly", app.session())).anyMatch(given -> given.startsWith(note));
        }
    }

    @Test
    void skippedFilesMediaEnvironmentsAndFiltersAreNamed(TestEngine project) {
        billing(project)
                .write("logo.ico", new byte[] {1, 0, 2})
                .write("talk.mp4", "x")
                .write("env/pyvenv.cfg", "")
                .start();

        assertThat(String.join("\n", notesOn("absent", project.session())))
                .contains("Not searched: logo.ico", "not fully analysed", "talk.mp4", "were not searched: env");
        assertThat(project.session()
                        .search(TestEngine.literal("nightly", null, "app"), CALL)
                        .notes())
                .contains("The filters leave 1 of the 2 indexed files. Check `path`.");
        assertThat(project.session()
                        .ask(AskRequest.of("Who won the regatta?"), CALL, piece -> {})
                        .notes())
                .anyMatch(note -> note.contains("talk.mp4"));
        assertThat(notesOn("nightly", project.session())).isEmpty();
    }

    @Test
    void noCallersNamesTheCodeThatWasNotIndexed(TestEngine project) {
        project.write("pay.js", "export function charge_card() {}\n")
                .write("app.min.js", "charge_card()")
                .start();

        assertThat(project.session().graph(CALLERS, CALL).notes())
                .anyMatch(note -> note.startsWith("Not indexed: app.min.js"));
    }

    @Test
    void aTreeWithNoChangesSaysSo(TestEngine project) {
        assertThat(billing(project).start().session().graph(CHANGES, CALL).notes())
                .anyMatch(note -> note.contains("uncommitted changes"));

        project.write("app/pay.py", "def charge_card():\n    return 2\n");
        assertThat(project.session().graph(CHANGES, CALL).notes()).isEmpty();
    }

    @Test
    void aDeletedFileThatARuleExcludesIsNoChange(TestEngine project) {
        billing(project).delete("lib").start();
        assertThat(Json.write(project.session().graph(CHANGES, CALL))).contains("nightly");

        assertThat(Json.write(project.write(".cairnignore", "lib/").session().graph(CHANGES, CALL)))
                .doesNotContain("nightly", "cron");
    }

    @Test
    void changesInsideASubmoduleCount(TestEngine project, @TempDir Path elsewhere) {
        TestEngine library = billing(new TestEngine(elsewhere));
        project.write("README.md", "# Top\n").commitAll();
        project.git("submodule", "add", "-q", library.root.toString(), "vendor");
        project.commitAll()
                .write("vendor/app/pay.py", "def charge_card():\n    return 2\n")
                .start();

        assertThat(project.session().graph(CHANGES, CALL).result().targets())
                .extracting(Place::path, Place::symbol)
                .containsExactly(tuple("vendor/app/pay.py", "charge_card"));
    }

    @Test
    void headersCountAsC(TestEngine project) {
        project.write("a.c", "int needle;")
                .write("a.h", "extern int needle;")
                .write("b.cpp", "int needle;")
                .start();

        assertThat(TestEngine.paths(project.search(new SearchRequest(
                        "needle",
                        null,
                        8,
                        0,
                        null,
                        List.of(),
                        SearchRequest.Tests.INCLUDE,
                        "c",
                        null,
                        0,
                        true,
                        false))))
                .containsExactly("a.c", "a.h");
    }

    @Test
    void aPathWithBracketsMeansTheFolderOfThatName(TestEngine project) {
        project.write("app/(shop)/[id]/page.tsx", "needle")
                .write("app/(shop)/i/page.tsx", "needle")
                .start();

        for (String path : List.of(
                "app/(shop)/[id]", "app/(shop)/[id]/", "app/*/[id]/**", project.root + "/app/(shop)/[id]/*.tsx")) {
            assertThat(TestEngine.paths(project.search(TestEngine.literal("needle", null, path))))
                    .as(path)
                    .containsExactly("app/(shop)/[id]/page.tsx");
        }
        project.index(new IndexRequest(".", null, null, null, List.of("**/[id]/**"), null, false, 0, false));
        assertThat(project.grep("needle")).containsExactly("app/(shop)/i/page.tsx");
    }

    private static List<String> notesOn(String literal, Session session) {
        return session.search(TestEngine.literal(literal, null, null), CALL).notes();
    }
}
