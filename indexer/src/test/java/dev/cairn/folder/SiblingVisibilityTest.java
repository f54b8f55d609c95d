package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Reply;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which folders a front's edges lead to, and that they follow edits. */
class SiblingVisibilityTest {
    private static final String CALL = "app/pay.js calls lib round";
    private static final GraphRequest CALLERS = GraphRequest.of("round", Relation.CALLERS);
    private static final GraphRequest CALLEES = GraphRequest.of("pay", Relation.CALLEES);

    private TwoFolders folders;

    @BeforeEach
    void start(@TempDir Path scratch) {
        folders = new TwoFolders(scratch, "app", "lib");
        folders.second.write("package.json", "{\"name\": \"money\"}").write("index.js", "export function round() {}\n");
        folders.first
                .write("package.json", "{\"dependencies\": {\"money\": \"1\"}}")
                .write("pay.js", "import { round } from 'money';\nexport function pay() { round(); }\n");
        folders.start();
    }

    @AfterEach
    void stop() {
        folders.close();
    }

    @Test
    void aFolderThatAFrontMayNotSeeNeverShowsThoughAnotherFrontHasJoinedIt() {
        assertThat(folders.edges(CALLEES)).containsExactly(CALL);

        for (String root : Arrays.asList(null, folders.first.root.toString())) {
            Reply<GraphResult> reply = folders.first.session().graph(CALLEES.at(root, "pay", null), Call.plain());
            assertThat(reply.result().edges()).isEmpty();
            assertThat(reply.toString()).doesNotContain(folders.second.root.toString());
        }
    }

    @Test
    void rootChoosesTheTargetAndEdgesStillLeadToTheFrontsOtherFolders() {
        String app = folders.first.root.toString();

        assertThat(folders.edges(CALLERS.at(folders.second.root.toString(), "round", null)))
                .containsExactly(CALL);
        assertThat(folders.edges(new GraphRequest("pay", app, null, "round", null, 50, 0)))
                .containsExactly(CALL);
    }

    @Test
    void theJoinFollowsEditsOfEitherFolder() {
        assertThat(folders.edges(CALLERS)).containsExactly(CALL);

        folders.second.write("package.json", "{\"name\": \"cash\"}");
        TestEngine.await().until(() -> folders.edges(CALLERS), List::isEmpty);

        folders.first
                .write("package.json", "{\"dependencies\": {\"cash\": \"1\"}}")
                .write("bill.js", "import { round } from 'cash';\nround();\n");
        TestEngine.await()
                .untilAsserted(() -> assertThat(folders.edges(CALLERS)).containsExactly("app/bill.js calls lib round"));
    }
}
