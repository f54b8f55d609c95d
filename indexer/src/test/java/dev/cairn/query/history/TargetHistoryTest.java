package dev.cairn.query.history;

import static dev.cairn.query.history.Repo.SHIPPING;
import static dev.cairn.query.history.Repo.TAX;
import static dev.cairn.query.history.Repo.subjects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Commit;
import dev.cairn.api.History;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedEngine.class)
class TargetHistoryTest {
    private TestEngine engine;
    private Repo repo;

    @BeforeEach
    void init(TestEngine shared) {
        engine = shared;
        repo = Repo.in(engine);
        repo.commit("Add prices", "prices.py", TAX + "\n\n" + SHIPPING);
    }

    @Test
    void listsOnlyTheCommitsThatChangedTheSymbolsLines() {
        String rounding = TAX.replace("owed, 2", "owed, 3");
        String hash = repo.commit(
                "Keep three decimals\n\nThe dinar has a thousand fils.", "prices.py", rounding + "\n\n" + SHIPPING);
        repo.commit("Raise postage", "prices.py", rounding + "\n\n" + SHIPPING.replace('3', '4'));

        assertThat(repo.subjectsOf("tax")).containsExactly("Keep three decimals", "Add prices");
        assertThat(repo.subjectsOf("prices.py:2-4")).containsExactly("Add prices");
        assertThat(repo.subjectsOf("prices.py:2")).isEqualTo(repo.subjectsOf("tax"));
        assertThat(repo.subjectsOf("prices.py")).containsExactly("Raise postage", "Keep three decimals", "Add prices");
        Commit last = repo.history("tax").result().history().commits().get(0);
        assertThat(last.commit()).isEqualTo(hash);
        assertThat(last.author()).isEqualTo("Test");
        assertThat(last.date())
                .isEqualTo(engine.git("log", "-1", "--format=%aI", hash).strip());
        assertThat(last.message()).endsWith("The dinar has a thousand fils.");
    }

    @Test
    void followsARenamedFileAMovedFunctionAndItsNewName() throws IOException {
        engine.move("prices.py", "shop/cost é.py");
        repo.commit("Make a package");
        repo.commit(
                "Keep three decimals",
                "shop/cost é.py",
                TAX.replace("owed, 2", "owed, 3") + "\n\n" + SHIPPING,
                "shop/vat.py",
                "RATES = {}\n");
        repo.commit(
                "Move tax",
                "shop/cost é.py",
                SHIPPING,
                "shop/vat.py",
                "RATES = {}\n\n\n" + TAX.replace("owed, 2", "owed, 3"));
        repo.commit(
                "Rename it",
                "shop/vat.py",
                "RATES = {}\n\n\n" + TAX.replace("owed, 2", "owed, 3").replace("def tax", "def levy"));

        assertThat(repo.history("levy").result().history().commits())
                .extracting(Commit::subject, Commit::moved, Commit::path)
                .containsExactly(
                        tuple("Rename it", null, null),
                        tuple("Move tax", true, null),
                        tuple("Keep three decimals", null, "shop/cost é.py"),
                        tuple("Add prices", null, "prices.py"));
    }

    @Test
    void aCopyHasNotTheHistoryOfItsOriginal() {
        repo.commit("Add duty", "duty.py", TAX.replace("def tax", "def duty"));

        assertThat(repo.subjectsOf("duty")).containsExactly("Add duty");
    }

    @Test
    void uncommittedLinesDoNotShiftItOntoItsNeighbour() {
        repo.commit("Raise postage", "prices.py", TAX + "\n\n" + SHIPPING.replace('3', '4'));
        engine.write(
                "prices.py",
                "def fee():\n" + "    pass\n".repeat(5) + "\n\n" + TAX + "\n\n" + SHIPPING.replace('3', '4'));

        assertThat(repo.subjectsOf("tax")).containsExactly("Add prices");
        assertThat(repo.subjectsOf("shipping")).containsExactly("Raise postage", "Add prices");
        assertThat(repo.subjectsOf("fee")).isEmpty();
        assertThat(repo.history("fee").notes()).anyMatch(note -> note.contains("not committed yet"));
    }

    @Test
    void lineEndsAndAByteOrderMarkChangeNothing() {
        String saved = "\uFEFF"
                + (TAX + "\n\n" + SHIPPING)
                        .replace("tax", "duty")
                        .replace("shipping", "freight")
                        .replace("\n", "\r\n");
        repo.commit("Add duty", "Duty.py", saved);
        repo.commit("Raise freight", "Duty.py", saved.replace('3', '4'));

        assertThat(repo.subjectsOf("duty")).containsExactly("Add duty");
        assertThat(repo.subjectsOf("freight")).containsExactly("Raise freight", "Add duty");
        assertThat(subjects(repo.exact("def freight(weight):\n    return weight * 4")))
                .containsExactly("Raise freight");
        assertThat(subjects(repo.matching("weight \\* 4$"))).containsExactly("Raise freight");
    }

    @Test
    void countsTheFilesThatChangeWithItUnderTodaysNamesButNotInSweepingCommits() throws IOException {
        repo.commit(
                "One",
                "prices.py",
                TAX.replace("2)", "3)"),
                "test_old.py",
                "one = 1\n",
                "notes.md",
                "One\n",
                "gone.md",
                "Gone\n");
        engine.move("test_old.py", "test_prices.py").delete("gone.md");
        repo.commit("Tidy");
        repo.commit("Two", "prices.py", TAX.replace("2)", "4)"), "test_prices.py", "one = 2\n");
        IntStream.range(0, 30).forEach(n -> engine.write("page%d.md".formatted(n), "Page " + n + "\n"));
        repo.commit("Reformat", "prices.py", TAX.replace("2)", "5)"), "notes.md", "Three\n");

        assertThat(repo.history("tax").result().history().changedWith())
                .extracting(History.ChangedWith::path, History.ChangedWith::count)
                .containsExactly(tuple("test_prices.py", 2), tuple("notes.md", 1));
    }

    @Test
    void aFolderHasTheCommitsOfItsFiles() {
        repo.commit("Write the guide", "docs/guide.md", "Guide\n");

        assertThat(repo.subjectsOf("docs")).containsExactly("Write the guide");
        assertThat(repo.subjectsOf(null)).containsExactly("Write the guide", "Add prices");
    }

    @Test
    void aNestedRepositoryHasItsOwn() {
        engine.write("lib/fee.py", "def fee():\n    return 1\n");
        engine.git("-C", "lib", "init", "-q");
        engine.git("-C", "lib", "add", ".");
        engine.git("-C", "lib", "commit", "-qm", "Add a fee");

        assertThat(repo.subjectsOf("fee")).containsExactly("Add a fee");
    }

    @Test
    void aShallowCloneSaysWhatIsMissing(TestEngine clone) {
        repo.commit("Add a guide", "guide.md", "Guide\n");
        repo.commit("Keep three decimals", "prices.py", TAX.replace("2)", "3)"));
        clone.git("clone", "-q", "--depth=2", engine.root.toUri().toString(), ".");
        Repo shallow = new Repo(clone);

        // Git takes its oldest commit for the one that added everything.
        assertThat(shallow.subjectsOf("tax")).containsExactly("Keep three decimals");
        assertThat(shallow.history("tax").notes()).anyMatch(note -> note.contains("git fetch --unshallow"));
        assertThat(shallow.exact("negative price")).isEmpty();
        assertThatThrownBy(() -> shallow.review("HEAD~2")).hasMessageContainingAll("shallow clone", "--unshallow");

        clone.git("fetch", "-q", "--unshallow");

        assertThat(subjects(shallow.exact("negative price"))).containsExactly("Add prices");
    }

    @Test
    void withoutCommitsOrARepositoryItSaysSo() {
        engine.git("checkout", "-q", "--orphan", "fresh");
        assertThatThrownBy(() -> repo.history("tax")).hasMessageContainingAll("no commit yet", "Commit first");

        engine.delete(".git");
        assertThatThrownBy(() -> repo.history("tax")).hasMessageContainingAll("not in a git repository", "git init");
        assertThatThrownBy(() -> repo.ranked("tax")).hasMessageContaining("not in a git repository");
        assertThat(engine.stores().resolve("history")).doesNotExist();
    }
}
