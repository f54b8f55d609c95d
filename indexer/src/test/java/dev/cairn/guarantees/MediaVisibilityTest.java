package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Footage;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Through the real worker, on recordings with subtitles. */
class MediaVisibilityTest {
    private static final Call CALL = Call.plain();

    private TestEngine project;

    @BeforeEach
    void analyse(@TempDir Path scratch) {
        project = Shop.in(new TestEngine(scratch))
                .config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .recording("private/call", "The merger changes Cart.total in March.")
                .start()
                .analyse();
    }

    @AfterEach
    void stop() {
        project.close();
    }

    @Test
    void aDeletedRecordingIsMarkedMissingEverywhere() {
        assertThat(askedSource().missing()).isFalse();

        project.delete("private");

        assertThat(project.moments("merger").results().get(0).missing()).isTrue();
        assertThat(askedSource().missing()).isTrue();
        assertThat(ask().answer()).contains("(file missing)");
        assertThat(project.graph("Cart.total", GraphRequest.Relation.DOCS).edges())
                .anyMatch(edge -> edge.from().path().equals("private/call.wav")
                        && edge.from().missing());
        assertThat(project.session().video("private/call.wav", null).missing()).isTrue();
        assertThat(project.session().footage("private/call.wav", null).sound())
                .isEqualTo(new Footage.Sound(1, 1, 8_000));
    }

    @Test
    void anExcludedRecordingReturnsWithItsEvidenceEvenWhileAnalysisIsOff() {
        project.index(new IndexRequest(".", null, null, null, List.of("*.wav"), false, false, 0, false));
        assertThatThrownBy(() -> project.session().video("private/call.wav", null))
                .hasMessageContaining("is no video");
        assertThat(project.status("private/call.wav").excludedBy()).contains("*.wav");
        assertThat(project.status().notes()).noneMatch(note -> note.contains("Media"));

        project.index(new IndexRequest(".", null, null, null, List.of(), null, false, 0, false));
        assertThat(project.session().video("private/call.wav", null).transcript())
                .hasSize(1);
    }

    @Test
    void anExcludedRecordingStaysHiddenWhenItsRuleGoesWithItsFolder() {
        assertThat(project.write("private/.cairnignore", "*\n")
                        .moments("merger")
                        .results())
                .isEmpty();

        assertThat(project.delete("private").moments("merger").results()).isEmpty();
    }

    @Test
    void aMissingRecordingCanBeExcluded() {
        assertThat(project.delete("private").moments("merger").results()).hasSize(1);

        assertThat(project.write(".cairnignore", "private/\n").moments("merger").results())
                .isEmpty();
    }

    private AskResult ask() {
        return project.session()
                .ask(new AskRequest("merger in March", null, 5, null, true), CALL, piece -> {})
                .result();
    }

    private AskResult.Source askedSource() {
        return ask().sources().stream()
                .filter(source -> source.startS() != null)
                .findFirst()
                .orElseThrow();
    }
}
