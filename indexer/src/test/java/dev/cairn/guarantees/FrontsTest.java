package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.model.embed.StandInEmbeddingServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedEngine.class)
class FrontsTest {
    @Test
    void aFrontSeesOnlyItsOwnFolders(TestEngine mine, TestEngine theirs) {
        mine.write("a.txt", "apples").start();
        String id = Shop.idOf(Shop.in(theirs).start(), "Cart.total");
        String run = theirs.status().lastRun().id();
        String folder = theirs.root.toString();

        assertThat(mine.grep("prices")).isEmpty();
        assertThat(mine.session().status(StatusRequest.ALL).folders())
                .extracting(StatusResult.Folder::root)
                .containsExactly(mine.root);
        assertThatThrownBy(() -> mine.read(ReadRequest.ofId(id))).hasMessageContaining("Unknown chunk id");
        assertThatThrownBy(() -> mine.graph(id, GraphRequest.Relation.CALLERS)).isInstanceOf(CairnException.class);
        assertThatThrownBy(() -> mine.session().status(new StatusRequest(run, null, null)))
                .hasMessageContaining("Unknown run");
        assertThat(List.<Runnable>of(
                        () -> mine.read(ReadRequest.ofPath(folder + "/README.md")),
                        () -> mine.status(folder),
                        () -> mine.index(IndexRequest.of(folder, 0)),
                        () -> mine.session().overview(folder, Call.plain()),
                        () -> mine.session().forget(theirs.root)))
                .allSatisfy(call -> assertThatThrownBy(call::run).hasMessageContaining("outside this server's"));
    }

    @Test
    void aFrontOnASubFolderSeesNothingAboveIt(TestEngine outer) {
        Shop.in(outer).start().awaitEdges();

        try (TestEngine inner = outer.frontOn(outer.root.resolve("tools"))) {
            assertThat(inner.start().grep("return")).containsExactly("report.py");
            assertThatThrownBy(() -> inner.read(ReadRequest.ofPath("../README.md")))
                    .hasMessageContaining("outside");
        }
    }

    @Test
    void aRootInsideAnAllowedIndexGivesEachResultOnce(TestEngine outer) {
        Shop.in(outer).start();

        try (TestEngine inner = outer.frontOn(outer.root.resolve("tools")).start();
                Session both =
                        outer.cairn().connect(new Access(List.of(inner.root), List.of(outer.root), Map.of(), false))) {
            assertThat(both.search(SearchRequest.of("monthly_report"), Call.plain())
                            .result()
                            .results())
                    .filteredOn(hit -> hit.path().endsWith("report.py"))
                    .hasSize(1);
        }
    }

    @Test
    void aFolderWhoseFirstRunWasRefusedIsNotCalledComplete(TestEngine host) {
        host.write("app/.cairn.json", "{\"mode\": 1}").start();
        Path app = host.root.resolve("app");

        try (Session front = host.cairn().connect(new Access(List.of(), List.of(app), Map.of(), false))) {
            assertThatThrownBy(() -> front.index(IndexRequest.of(app.toString(), 0), Call.plain()))
                    .hasMessageContaining("`mode` must be one of");
            front.awaitSearchable(Call.plain());
            assertThat(front.status(StatusRequest.ALL).folders().get(0).state()).isEqualTo(FolderState.FAILED);
            front.forget(app);
        }
    }

    @Test
    void theDoctorSendsNoFolderToItsOwnProvider(TestEngine theirs) throws IOException {
        Shop.in(theirs).start().settle();

        try (StandInEmbeddingServer provider = new StandInEmbeddingServer();
                Session doctor = theirs.cairn()
                        .connect(new Access(List.of(), List.of(), provider.variables("openai", "k"), true))) {
            assertThat(doctor.doctor(true, Call.plain()))
                    .anyMatch(finding -> finding.check().endsWith(theirs.root.toString()));
            assertThat(provider.requests.toString()).doesNotContain("prices");
        }
    }
}
