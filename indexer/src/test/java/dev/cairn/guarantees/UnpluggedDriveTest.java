package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.Cairn;
import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder of media that goes away as a whole, through the real worker. */
class UnpluggedDriveTest {
    private static final Call CALL = Call.plain();
    private static final MomentsRequest FERRY = MomentsRequest.of("ferry");

    @TempDir
    Path scratch;

    private TestEngine drive;

    @BeforeEach
    void analyse() {
        drive = new TestEngine(scratch)
                .config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .write("notes.txt", "ferry tickets")
                .recording("day1/talk", "The ferry leaves at noon, says Timetable.departure.")
                .write("Timetable.java", "class Timetable { int departure() { return 12; } }")
                .recording("private/call", "The ferry is sold.")
                .start()
                .analyse()
                .write(".cairnignore", "private/\n");
        assertThat(drive.moments("ferry").results()).hasSize(1);
    }

    @AfterEach
    void stop() {
        drive.close();
    }

    @Test
    void whileItIsGoneItsMediaIsFoundAndMarkedAndNothingIsLost() throws IOException {
        drive.settle();
        assertThat(drive.moments("ferry").results().get(0).symbols()).isNotEmpty();
        Path away = Files.move(drive.root, scratch.resolve("away"));

        Reply<MomentsResult> reply = drive.session().moments(FERRY, CALL);
        assertThat(reply.result().results())
                .extracting(MomentsResult.Moment::path, MomentsResult.Moment::missing)
                .containsExactly(tuple("day1/talk.wav", true));
        assertThat(reply.notes()).singleElement().asString().contains("Not there now");
        assertThat(drive.session().footage("day1/talk.wav", null).estimated()).isFalse();
        assertThat(drive.read(ReadRequest.ofPath("day1/talk.wav")).text()).contains("leaves at noon");
        assertThat(TestEngine.paths(drive.search(transcripts("ferry")))).containsExactly("day1/talk.wav");
        assertThatThrownBy(() -> drive.grep("tickets")).hasMessageContaining("is not there now");
        assertThat(drive.status().state()).isEqualTo(FolderState.MISSING);

        drive.restart();
        try (Session inside = drive.commandIn(drive.root.resolve("day1"));
                Session mistyped = drive.commandIn(drive.root.resolve("day9"))) {
            assertThat(inside.moments(FERRY, CALL).result().results()).hasSize(1);
            assertThatThrownBy(() -> mistyped.moments(FERRY, CALL)).hasMessageContaining("day9 does not exist");
        }

        Files.move(away, drive.root);
        assertThat(drive.moments("ferry").results()).singleElement().matches(moment -> !moment.missing());
        assertThat(drive.grep("tickets")).containsExactly("notes.txt");
        assertThat(drive.settle().lastRun().changed())
                .as("at most the recording")
                .isLessThanOrEqualTo(1);
    }

    @Test
    void otherFoldersAnswerMeanwhileAndUnderAnotherNameEachMomentIsThereOnce() throws IOException {
        Path other = drive.frontOn(scratch.resolve("other")).recording("quay", "No ferry today.").root;
        Path renamed = drive.root.resolveSibling("project 1");
        try (Session server = drive.cairn().connect(new Access(List.of(), List.of(scratch), Map.of(), false))) {
            server.index(withVideo(other), CALL);
            Files.move(drive.root, renamed);
            assertThat(server.moments(FERRY, CALL).result().results())
                    .extracting(MomentsResult.Moment::root, MomentsResult.Moment::missing)
                    .containsExactlyInAnyOrder(tuple(other, false), tuple(drive.root, true));

            server.index(withVideo(renamed), CALL);

            assertThat(server.moments(FERRY, CALL).result().results())
                    .extracting(MomentsResult.Moment::root, MomentsResult.Moment::missing)
                    .containsExactlyInAnyOrder(tuple(other, false), tuple(renamed, false));
        }
        assertThat(drive.moments("ferry").results()).singleElement().matches(MomentsResult.Moment::missing);
    }

    @Test
    void itsMediaIsStillFoundOnceItsIndexHasBeenReclaimed() throws IOException {
        drive.config("{\"engine\": {\"missingFolderDays\": 0}, %s}".formatted(TestEngine.SUBTITLES_ONLY))
                .close();
        Files.move(drive.root, scratch.resolve("away"));
        Cairn engine = Cairn.open(drive.data);
        try (engine) {
            TestEngine.await()
                    .until(() ->
                            drive.stores().resolve("missing-since").toFile().length() > 0);
        }

        assertThat(drive.start().moments("ferry").results())
                .extracting(MomentsResult.Moment::path, MomentsResult.Moment::missing)
                .containsExactly(tuple("day1/talk.wav", true));
    }

    private static IndexRequest withVideo(Path folder) {
        return new IndexRequest(folder.toString(), null, null, null, null, true, false, 600, false);
    }

    private static SearchRequest transcripts(String text) {
        return new SearchRequest(
                text,
                null,
                10,
                0,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                ContentKind.MEDIA,
                0,
                false,
                false);
    }
}
