package dev.cairn.query.history;

import static dev.cairn.query.history.Repo.SHIPPING;
import static dev.cairn.query.history.Repo.TAX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.Reply;
import dev.cairn.api.Review;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedEngine.class)
class BranchReviewTest {
    private static final String API = """
            from fastapi import FastAPI
            from prices import tax

            app = FastAPI()


            @app.get("/quote")
            def quote(price):
                return tax(price, "eu")
            """;
    private static final String TEST = """
            from prices import tax


            def test_tax():
                assert tax(1, "eu")
            """;

    private TestEngine engine;
    private Repo repo;

    @BeforeEach
    void init(TestEngine shared) {
        engine = shared;
        repo = Repo.in(engine);
        repo.commit("Add prices", "prices.py", TAX + "\n\n" + SHIPPING, "api.py", API, "tests/test_prices.py", TEST);
        engine.git("checkout", "-qb", "feature");
    }

    @Test
    void aChangedSignatureComesFirstWithItsCallersRoutesAndTests() {
        repo.commit(
                "Tax by year",
                "prices.py",
                SHIPPING.replace('3', '4') + "\n\n" + TAX.replace("region):", "region, year):"));
        repo.commit("Update the test", "tests/test_prices.py", TEST.replace("\"eu\"", "\"eu\", 2020"));

        GraphResult result = repo.review("main").result();

        Review.Change first = result.review().changes().get(0);
        assertThat(first.change()).isEqualTo(Review.Kind.SIGNATURE);
        assertThat(first.before()).isEqualTo("def tax(price, region)");
        assertThat(first.unchangedCalls()).isEqualTo(1);
        assertThat(result.edges().get(0).from().symbol()).isEqualTo("quote");
        assertThat(result.review().routes()).extracting(HttpRoute::pattern).containsExactly("/quote");
        assertThat(result.tests()).extracting(Place::symbol).containsExactly("test_tax");
    }

    @Test
    void anEditedDocumentWhoseLinesAreNotGitsCountsAsEditedWhole() {
        String mail =
                "From: ana@example.com\nSubject: Rates\nX-Queue: a\nX-Hop: b\nX-Spam: no\nX-Id: 1\n\nThe rate is 3.\n";
        String padded = "{\\rtf1 The rate is 3.\\par}\0";
        repo.commit("Add rates", "rates.eml", mail, "rates.rtf", padded);
        engine.git("checkout", "-qb", "raise");
        repo.commit("Raise them", "rates.eml", mail.replace('3', '4'), "rates.rtf", padded.replace('3', '4'));

        assertThat(repo.review("feature").result().review().changes())
                .extracting(change -> change.change() + " " + change.place().kind() + " "
                        + change.place().path())
                .containsExactly("BODY file rates.eml", "BODY file rates.rtf");
    }

    @Test
    void aJavaCallThatNoLongerFitsItsMethodIsStillListed() {
        String cart = "package shop;\n\nclass Cart {\n    int total(int tax) {\n        return tax;\n    }\n}\n";
        String base = repo.commit(
                "Add a cart",
                "shop/Cart.java",
                cart,
                "shop/Till.java",
                "package shop;\n\nclass Till {\n    int pay(Cart cart) {\n        return cart.total(1);\n    }\n}\n");
        repo.commit("Add a fee", "shop/Cart.java", cart.replace("int tax", "int tax, String fee"));

        GraphResult result = repo.review(base).result();

        assertThat(result.edges()).extracting(edge -> edge.from().symbol()).contains("Till.pay");
        assertThat(result.review().changes().get(0).unchangedCalls()).isEqualTo(1);
    }

    @Test
    void soIsTheCallOfAConstructorAndOneInCSharp() {
        String java = "package shop;\n\nclass Cart extends org.lib.Base {\n    Cart(int tax) {}\n}\n";
        String sharp =
                "namespace Shop;\n\nclass Bag\n{\n    public Bag(int tax) {}\n\n    public int Total(int tax) => tax;\n}\n";
        String base = repo.commit(
                "Add carts",
                "shop/Cart.java",
                java,
                "Bag.cs",
                sharp,
                "shop/Till.java",
                "package shop;\n\nclass Till {\n    Object open() {\n        return new Cart(1);\n    }\n}\n",
                "Desk.cs",
                "namespace Shop;\n\nclass Desk\n{\n    object Open() => new Bag(1);\n\n    int Pay(Bag bag) => bag.Total(1);\n}\n");
        repo.commit(
                "Add fees",
                "shop/Cart.java",
                java.replace("int tax", "int tax, int fee"),
                "Bag.cs",
                sharp.replace("int tax", "int tax, int fee"));

        GraphResult result = repo.review(base).result();

        assertThat(result.edges())
                .extracting(edge -> edge.from().symbol())
                .contains("Till.open", "Desk.Open", "Desk.Pay");
        assertThat(result.review().changes())
                .extracting(Review.Change::unchangedCalls)
                .containsExactly(1, 1, 1);
    }

    @Test
    void startsFromTheMergeBaseAndIncludesUncommittedWork() {
        repo.commit("Drop tax", "prices.py", SHIPPING);
        engine.git("checkout", "-q", "main");
        repo.commit("Go on without it", "later.py", "def later():\n    pass\n");
        engine.git("checkout", "-q", "feature");
        engine.write("fee.py", "def fee():\n    return 1\n");

        GraphResult result = repo.review("main").result();

        assertThat(result.review().changes())
                .extracting(
                        Review.Change::change,
                        change -> change.place().path(),
                        change -> change.place().symbol())
                .containsExactly(
                        tuple(Review.Kind.REMOVED, "prices.py", "tax"), tuple(Review.Kind.ADDED, "fee.py", null));
        assertThat(result.edges()).extracting(edge -> edge.from().symbol()).contains("quote", "test_tax");
    }

    @Test
    void aSignatureThatIsOnlyFormattedAnewHasNotChanged() {
        repo.commit(
                "Format",
                "prices.py",
                TAX.replace("(price, region)", "(\n    price,\n    region,\n)") + "\n\n" + SHIPPING);

        assertThat(repo.review("main").result().review().changes())
                .extracting(Review.Change::change)
                .containsExactly(Review.Kind.BODY);
    }

    @Test
    void aCleanTreeNamesTheLikelyBase() {
        repo.commit("Drop tax", "prices.py", SHIPPING);

        Reply<GraphResult> reply = repo.review(null);

        assertThat(reply.result().review().likelyBase()).isEqualTo("main");
        assertThat(reply.notes()).anyMatch(note -> note.contains("`base`, likely `main`"));
    }

    @Test
    void aBadBaseGetsItsCauseAndRemedy(@TempDir Path scratch) {
        repo.commit("Drop tax", "prices.py", SHIPPING);
        Path written = scratch.resolve("written");

        assertThatThrownBy(() -> repo.review("mian")).hasMessageContainingAll("no revision `mian`", "such as `main`");
        assertThatThrownBy(() -> repo.review("--output=" + written))
                .hasMessageContainingAll("looks like an option", "Give one branch");
        assertThatThrownBy(() -> repo.review("main...feature")).hasMessageContaining("it is a range");
        assertThat(written).doesNotExist();

        engine.git("checkout", "-q", "--orphan", "apart");
        repo.commit("Start again");
        assertThatThrownBy(() -> repo.review("main")).hasMessageContaining("no commit in common");
    }

    @Test
    void aMergeInProgressIsRefusedForABaseAndNotedElsewhere() {
        repo.commit("Add a fee", "fee.py", "def fee():\n    return 1\n");
        engine.git("checkout", "-q", "main");
        engine.git("merge", "-q", "--no-ff", "--no-commit", "feature");

        assertThatThrownBy(() -> repo.review("feature"))
                .hasMessageContainingAll("merge is in progress", "git merge --continue");
        assertThat(repo.review(null).notes()).anyMatch(note -> note.contains("merge is in progress"));
        assertThat(repo.history("tax").notes()).anyMatch(note -> note.contains("merge is in progress"));
    }
}
