package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedEngine.class)
class WorktreesTest {
    private static final String FEAT = ".claude/worktrees/feat";

    private TestEngine project;

    @BeforeEach
    void addAWorktree(TestEngine engine) {
        project = Shop.in(engine).write("private/plan.md", "quince").commitAll();
        project.git("worktree", "add", "-q", FEAT);
        project.write(
                FEAT + "/shop/Coupon.java",
                "package shop;\nclass Coupon { int lemons(Cart cart) { return cart.total(); } }\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".claude/", "worktrees"})
    void itIsAFolderOfItsOwnAndTheTopGivesOneHitASymbol(String ignored) {
        project.write(".gitignore", ignored).start();

        Reply<SearchResult> reply = project.session().search(TestEngine.literal("lemons", FEAT, null), Call.plain());

        assertThat(reply.result().results())
                .extracting(SearchResult.Hit::root, SearchResult.Hit::path)
                .containsExactly(tuple(project.root.resolve(FEAT), "shop/Coupon.java"));
        assertThat(reply.severalRoots())
                .as("its paths must not be taken for the top's")
                .isTrue();
        assertThat(project.grep("class Cart")).containsExactly("shop/Cart.java");
        assertThat(Shop.callersOf(project, "Cart.total")).containsExactly("shop/Till.java:5");
        assertThat(project.session()
                        .search(TestEngine.literal("lemons", null, null), Call.plain())
                        .notes())
                .anyMatch(note -> note.contains("Worktrees were not searched") && note.contains(FEAT));
    }

    @Test
    void itsPathsAndIdsNeedNoRoot() {
        project.start();

        SearchResult.Hit hit = project.search(TestEngine.literal("lemons", null, FEAT + "/shop"))
                .results()
                .get(0);

        assertThat(project.read(ReadRequest.ofId(hit.id())).text()).contains("lemons");
        assertThat(project.read(ReadRequest.ofPath(FEAT + "/shop/Coupon.java")).text())
                .contains("lemons");
        assertThat(project.graph(hit.id(), GraphRequest.Relation.OUTLINE).targets())
                .isNotEmpty();
        assertThat(Shop.callersOf(project, project.root.resolve(FEAT) + "/shop/Cart.java:5"))
                .containsExactly("shop/Coupon.java:2", "shop/Till.java:5");
    }

    @Test
    void itFollowsEditsAndGoesQuietly() {
        project.start().index(IndexRequest.of(FEAT, 0));
        assertThat(project.session().status(StatusRequest.ALL).folders()).hasSize(2);
        project.search(TestEngine.literal("lemons", FEAT, null));

        project.write(FEAT + "/new.txt", "limes");
        assertThat(TestEngine.paths(project.search(TestEngine.literal("limes", FEAT, null))))
                .containsExactly("new.txt");

        project.git("worktree", "remove", "--force", FEAT);
        assertThat(project.session()
                        .search(TestEngine.literal("class Cart", null, null), Call.plain())
                        .notes())
                .isEmpty();
        assertThat(project.session().status(StatusRequest.ALL).folders()).hasSize(1);
    }

    @Test
    void aCommandInsideItUsesIt() {
        project.write(FEAT + "/.git", "gitdir: ../../../.git/worktrees/feat\n")
                .start()
                .awaitEdges();

        try (Session command = project.commandIn(project.root.resolve(FEAT + "/shop"))) {
            assertThat(command.search(TestEngine.literal("lemons", null, null), Call.plain())
                            .result()
                            .total())
                    .isOne();
        }
        assertThat(project.grep("lemons")).isEmpty();
    }

    @Test
    void itIsNoWayToWhatTheCheckoutExcludes() {
        SearchRequest plan = TestEngine.literal("quince", FEAT, null);
        assertThat(project.start().search(plan).total()).isOne();

        assertThat(project.write(".cairnignore", "/private/\n").search(plan).total())
                .isZero();
        assertThat(project.delete(".cairnignore").search(plan).total()).isOne();

        project.index(new IndexRequest(".", null, null, null, List.of("private"), null, false, 0, false));
        assertThat(project.search(plan).total()).isZero();

        project.write(".cairnignore", ".claude/\n");
        assertThatThrownBy(() -> project.search(plan)).hasMessageContaining("`.claude/` in");
    }
}
