package dev.cairn.query.history;

import static dev.cairn.query.history.Repo.SHIPPING;
import static dev.cairn.query.history.Repo.TAX;
import static dev.cairn.query.history.Repo.subjects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Commit;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusResult;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.folder.published.SnapshotManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class CommitSearchTest {
    private TestEngine engine;
    private Repo repo;

    @BeforeEach
    void init(TestEngine shared) {
        engine = shared;
        repo = Repo.in(engine);
        repo.commit("Add prices", "prices.py", TAX + "\n\n" + SHIPPING);
        repo.commit(
                "Keep three decimals\n\nThe dinar has a thousand fils, so auditors in Kuwait rejected our invoices.",
                "prices.py",
                TAX.replace("owed, 2", "owed, 3") + "\n\n" + SHIPPING);
        repo.commit("Lock accounts after repeated wrong passwords", "auth/login.py", "ATTEMPTS = 5\n");
    }

    @Test
    void findsCommitsByMeaningByPathAndByHashButNeverUnasked() {
        Commit locking = repo.ranked("brute force protection for signing in").get(0);

        assertThat(locking.subject()).startsWith("Lock accounts");
        assertThat(locking.files()).containsExactly("auth/login.py");
        assertThat(repo.ranked(locking.commit().substring(0, 8)).get(0).commit())
                .isEqualTo(locking.commit());
        assertThat(subjects(repo.search("decimals", "auth", false, false)
                        .result()
                        .commits()
                        .page()))
                .doesNotContain("Keep three decimals");
        assertThat(engine.grep("Kuwait")).isEmpty();
        assertThat(engine.search("auditors in Kuwait").commits()).isNull();
    }

    @Test
    void anExactSearchGivesTheCommitsThatAddedOrRemovedTheText() {
        List<Commit> commits = repo.exact("owed, 2");

        assertThat(subjects(commits)).containsExactly("Keep three decimals", "Add prices");
        assertThat(commits.get(0).matches())
                .containsExactly(new Commit.ChangedLine("prices.py", 6, false, "return round(owed, 2)"));
        assertThat(subjects(repo.exact("round(owed"))).containsExactly("Add prices");
        assertThat(subjects(repo.matching("round\\(owed, \\d"))).containsExactly("Keep three decimals", "Add prices");
        assertThat(repo.exact("--all")).isEmpty();
    }

    @Test
    void followsARebaseAndAnAmendedMessage() {
        assertThat(subjects(repo.ranked("Kuwait"))).contains("Keep three decimals");

        engine.git("rebase", "-q", "--onto", "HEAD~2", "HEAD~1");
        engine.git("commit", "-q", "--amend", "-m", "Throttle sign-ins");

        assertThat(repo.ranked("Kuwait passwords"))
                .extracting(Commit::subject)
                .containsExactlyInAnyOrder("Throttle sign-ins", "Add prices");
        assertThat(repo.exact("ATTEMPTS"))
                .extracting(Commit::commit)
                .containsExactly(engine.git("rev-parse", "HEAD").strip());
        assertThat(repo.subjectsOf("tax")).containsExactly("Add prices");
    }

    @Test
    void aCitedCommitReadsAsItsMessageAndItsChange() {
        String hash = repo.exact("owed, 3").get(0).commit();

        assertThat(engine.read(ReadRequest.ofId(Commit.abbreviate(hash))).text())
                .contains("thousand fils", "-    return round(owed, 2)\n+    return round(owed, 3)");
    }

    @Test
    void askCitesTheCommitForAQuestionOfWhyOrWhen() {
        String hash = repo.exact("owed, 3").get(0).commit();

        AskResult when = ask("When did tax last change?");
        assertThat(when.sources().get(0).commit()).isEqualTo(hash);
        assertThat(when.answer()).contains("commit " + Commit.abbreviate(hash), "thousand fils");
        assertThat(ask("Why does tax round to three decimals?").sources())
                .extracting(AskResult.Source::commit)
                .contains(hash);
        assertThat(ask("Who last changed login.py?").sources().get(0).snippet()).startsWith("Lock accounts");
        assertThat(ask("How is tax rounded?").sources())
                .extracting(AskResult.Source::commit)
                .containsOnlyNulls();
    }

    @Test
    void askCitesTheCommitWhateverTheQuestionsLanguage() {
        repo.commit("Corrige o arredondamento das devoluções", "refunds.py", "DIGITS = 2\n");
        repo.catchUp();

        for (String question : List.of(
                "Quem alterou login.py pela última vez?",
                "¿Cuándo se cambió login.py?",
                "Qui a modifié login.py ?",
                "Wann wurde login.py zuletzt geändert?")) {
            assertThat(ask(question).sources().get(0).snippet()).as(question).startsWith("Lock accounts");
        }
        assertThat(ask("Porque foi corrigido o arredondamento da devolução?")
                        .sources()
                        .get(0)
                        .snippet())
                .startsWith("Corrige");
        assertThat(ask("O que acontece quando estou em login.py?").sources())
                .extracting(AskResult.Source::commit)
                .containsOnlyNulls();
    }

    @Test
    void searchesOnlyTheNewestCommitsUpToTheLimitAndSurvivesARestart(@TempDir Path scratch) {
        try (TestEngine limited = new TestEngine(scratch).config("{\"limits\": {\"maxCommits\": 2}}")) {
            limited.git("clone", "-q", engine.root.toString(), ".");
            Repo clone = new Repo(limited);
            clone.catchUp();
            limited.restart();

            Reply<SearchResult> reply = clone.search("prices", null, false, false);

            assertThat(subjects(reply.result().commits().page()))
                    .contains("Keep three decimals")
                    .doesNotContain("Add prices");
            assertThat(reply.notes())
                    .anyMatch(note -> note.contains("newest 2 commits") && note.contains("limits.maxCommits"));
            assertThat(clone.subjectsOf("tax")).containsExactly("Keep three decimals", "Add prices");
        }
    }

    @Test
    void aNewCommitAloneIsEmbeddedThoughNoFileChanges() {
        engine.write("audit.md", "Audit\n");
        repo.catchUp();
        repo.commit("Record the audit");

        assertThat(engine.settle().stages())
                .filteredOn(stage -> stage.name().startsWith("history"))
                .extracting(StatusResult.Stage::done)
                .containsExactly(4L, 1L);
    }

    @Test
    void storesThatAreLostOrDamagedAreBuiltAgain(@TempDir Path scratch) throws IOException {
        try (TestEngine own = new TestEngine(scratch)) {
            own.git("clone", "-q", engine.root.toString(), ".");
            Repo clone = new Repo(own);
            clone.catchUp();
            Path stores = own.stores().resolve("history");
            List<IOConsumer<Path>> harms = List.of(Files::delete, file -> {
                Files.delete(file);
                Files.writeString(file, "damaged ".repeat(1_000));
            });
            for (IOConsumer<Path> harm : harms) {
                for (boolean whileRunning : List.of(false, true)) {
                    if (!whileRunning) {
                        own.close();
                    }
                    try (Stream<Path> files = Files.walk(stores)) {
                        IOConsumer.forAll(
                                harm, files.filter(Files::isRegularFile).toList());
                    }
                    String subject =
                            "Audit " + own.git("rev-list", "--count", "HEAD").strip();
                    clone.commit(subject, "audit.md", subject);

                    assertThat(clone.ranked(subject).get(0).subject()).isEqualTo(subject);
                    assertThat(clone.ranked("Kuwait").get(0).subject()).isEqualTo("Keep three decimals");
                    assertThat(clone.subjectsOf("tax")).containsExactly("Keep three decimals", "Add prices");
                }
            }
        }
    }

    @Test
    void aSnapshotHoldsNoHistoryAndItsReplicaSaysSo(@TempDir Path scratch) {
        repo.catchUp();
        FolderStore store = new FolderStore(scratch.resolve("bucket"));
        SnapshotManifest manifest =
                new Publisher(store, engine.data).publish(engine.session(), engine.root, false, Call.plain());

        try (Session replica = engine.replica(store, scratch.resolve("replica")).session()) {
            assertThat(manifest.files()).noneMatch(part -> part.name().contains("history"));
            assertThatThrownBy(() -> replica.graph(GraphRequest.of("tax", GraphRequest.Relation.HISTORY), Call.plain()))
                    .hasMessageContaining("no history");
            assertThatThrownBy(() -> replica.search(Repo.request("tax", null, false, false), Call.plain()))
                    .hasMessageContaining("no history");
            assertThatThrownBy(() -> replica.graph(Repo.impactSince("main"), Call.plain()))
                    .hasMessageContaining("takes no `base`");
            assertThat(replica.ask(AskRequest.of("Why does tax round what is owed?"), Call.plain(), piece -> {})
                            .result()
                            .sources())
                    .extracting(AskResult.Source::symbol)
                    .contains("tax");
        }
    }

    private AskResult ask(String question) {
        return engine.session()
                .ask(AskRequest.of(question), Call.plain(), piece -> {})
                .result();
    }
}
