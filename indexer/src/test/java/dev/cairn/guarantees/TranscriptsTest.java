package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.Session;
import dev.cairn.api.Track;
import dev.cairn.catalog.Catalog;
import dev.cairn.folder.published.FolderStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is said in a talk is a passage like any other. Through the real worker, on a recording with subtitles. */
class TranscriptsTest {
    private static final Call CALL = Call.plain();
    private static final String TALK = "talks/review.wav";
    private static final String CUES = """
            1
            00:00:00,200 --> 00:00:00,900
            The quince deadline has moved to Friday.

            2
            00:00:01,000 --> 00:00:01,800
            We will rewrite Cart.total next spring.

            3
            00:00:02,000 --> 00:00:02,900
            Run curl -H "X-Api-Key: zqleak4Pd6Sk1Bv8Ez5Ra" to see it.
            """;

    @TempDir
    Path scratch;

    private TestEngine project;

    @BeforeEach
    void analyse() {
        project = Shop.in(new TestEngine(scratch))
                .config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .recording("talks/review", "")
                .write("talks/review.srt", CUES)
                .start()
                .analyse();
    }

    @AfterEach
    void stop() {
        project.close();
    }

    @Test
    void searchFindsATalkWithItsTimes() {
        assertThat(TestEngine.paths(project.search("quince deadline"))).contains(TALK);
        assertThat(media(project.session(), "the due date was postponed")
                        .results()
                        .get(0))
                .extracting(Hit::path, Hit::kind, Hit::startS, Hit::endS, Hit::missing)
                .containsExactly(TALK, "moment", 0.2, 0.9, false);
        assertThat(TestEngine.paths(media(project.session(), "Cart total"))).containsOnly(TALK);
        assertThat(project.exact("next spring").results())
                .filteredOn(hit -> hit.path().equals(TALK))
                .singleElement()
                .satisfies(hit -> assertThat(hit.matches().get(0).startS()).isEqualTo(1.0));
    }

    @Test
    void readingGivesTheTimedTranscriptOrAStretchOfIt() {
        assertThat(project.read(ReadRequest.ofPath(TALK)).text().lines())
                .containsExactly(
                        "[0:00] subtitle: The quince deadline has moved to Friday.",
                        "[0:01] subtitle: We will rewrite Cart.total next spring.",
                        "[0:02] subtitle: Run curl -H \"X-Api-Key: [masked]\" to see it.");
        assertThat(project.read(during(TALK, 1.2, 1.5)))
                .extracting(ReadResult::text, ReadResult::startS, ReadResult::endS)
                .containsExactly("[0:01] subtitle: We will rewrite Cart.total next spring.", 1.0, 1.8);
        assertThatThrownBy(() -> project.read(during(TALK, 0.92, 0.95))).hasMessageContaining("Widen");
        assertThatThrownBy(() -> project.read(during(TALK, 50, 60)))
                .hasMessageContainingAll("past the end", "which lasts");
        assertThat(project.read(during(TALK, 2.5, 60)).startS()).isEqualTo(2.0);
        assertThatThrownBy(() -> project.read(during(TALK, 2, 1))).hasMessageContaining("`to_s` before `from_s`");
        assertThatThrownBy(() -> project.read(during("talks/review.srt", 1, 2))).hasMessageContaining("give lines");
    }

    @Test
    void speakersAndLanguagesAreReadMaskedAlsoOnAReplica() throws IOException {
        project.write("talks/Review.ES-419.sdh.vtt", """
                WEBVTT

                00:00.100 --> 00:00.900
                <v Ana>Es el &#39;plazo&#39;.

                00:02.950 --> 00:03.000
                <v X-Api-Key: zqleak4Pd6Sk1Bv8Ez5Ra>Adiós.
                """.replace('\n', '\r')).analyse();

        ReadResult read = project.read(ReadRequest.ofPath(TALK));
        assertThat(read.text().lines())
                .startsWith("[0:00] subtitle (es-419): Ana: Es el 'plazo'.")
                .endsWith("[0:02] subtitle (es-419): X-Api-Key: [masked]: Adiós.");
        assertThat(read.tracks()).extracting(Track::name).containsExactly("review.srt", "Review.ES-419.sdh.vtt");
        assertThat(project.status(TALK).video().subtitleLanguages()).containsExactly("es-419");
        assertThat(StoredText.under(project.stores())).doesNotContain("zqleak");

        FolderStore store = new FolderStore(scratch.resolve("bucket"));
        new Publisher(store, project.data).publish(project.session(), project.root, true, CALL);
        try (Session replica = project.replica(store, scratch.resolve("with")).session()) {
            assertThat(replica.read(ReadRequest.ofPath(TALK), CALL).result()).isEqualTo(read);
        }
    }

    @Test
    void aRecordingThatIsNotAnalysedSaysSo() {
        project.index(new IndexRequest(".", null, null, null, null, false, false, 0, false));
        project.recording("later", "Nothing yet.").settle();

        assertThatThrownBy(() -> project.read(ReadRequest.ofPath("later.wav")))
                .hasMessageContaining("has not been analysed");
        assertThat(project.session().search(SearchRequest.of("xylophone"), CALL).notes())
                .anyMatch(note -> note.contains("later.wav") && !note.contains(TALK));
    }

    @Test
    void askQuotesATalkOnceWithOrWithoutMoments() {
        for (boolean includeVideo : List.of(false, true)) {
            AskResult result = project.session()
                    .ask(new AskRequest("quince deadline", null, 5, null, includeVideo), CALL, piece -> {})
                    .result();

            assertThat(result.sources())
                    .filteredOn(source -> source.path().equals(TALK))
                    .singleElement()
                    .satisfies(source -> assertThat(source.startS()).isEqualTo(0.2))
                    .satisfies(source -> assertThat(source.snippet()).contains("Friday"));
        }
    }

    @Test
    void aMomentAndTheSymbolThatItNamesLeadToEachOther() {
        assertThat(project.moments("rewrite next spring").results().get(0).symbols())
                .extracting(Place::symbol)
                .containsExactly("Cart.total");
        assertThat(project.graph("Cart.total", GraphRequest.Relation.DOCS).edges())
                .filteredOn(edge -> edge.from().path().equals(TALK))
                .singleElement()
                .satisfies(edge -> assertThat(edge.from().startS()).isEqualTo(1.0));
    }

    @Test
    void momentsAreFoundByMeaning() {
        assertThat(project.moments("the due date was postponed")
                        .results()
                        .get(0)
                        .summary())
                .contains("deadline");
    }

    @Test
    void aMovedTalkKeepsItsIdsAndADeletedOneIsMarkedMissing() throws IOException {
        String id = media(project.session(), "quince").results().get(0).id();

        project.move("talks", "archive").settle();
        assertThat(project.read(ReadRequest.ofId(id)).path()).isEqualTo("archive/review.wav");

        project.delete("archive");
        assertThat(media(project.session(), "quince").results().get(0))
                .extracting(Hit::id, Hit::missing)
                .containsExactly(id, true);
    }

    @Test
    void aRecordingThatIsReplacedIsNotQuoted() {
        project.index(new IndexRequest(".", null, null, null, null, false, false, 0, false));
        project.write(TALK, new byte[5_000]);

        assertThat(media(project.session(), "quince").results()).isEmpty();
        assertThat(project.moments("quince").results()).isEmpty();
    }

    @Test
    void aLostCatalogGetsItsTranscriptsBackWithoutTheMedia() {
        Path stores = project.stores();
        project.close();
        Catalog.delete(stores);
        project.delete("talks").start().settle();

        assertThat(project.read(ReadRequest.ofPath(TALK)).text()).contains("quince");
    }

    @Test
    void aSnapshotHoldsTranscriptsOnlyIfAskedAndNoneOfADeletedFile() throws IOException {
        project.recording("gone", "The merger closes in March.").analyse();
        project.delete("gone.wav").delete("gone.srt").settle();
        Path with = project.session().export(project.root, scratch, true, CALL).stores();
        assertThat(StoredText.catalog(with)).contains("\"type\":\"subtitle\"");
        assertThat(StoredText.under(with)).doesNotContain("merger", "gone.wav");

        Path without =
                project.session().export(project.root, scratch, false, CALL).stores();
        assertThat(StoredText.under(without)).doesNotContain(TALK, "\"type\":\"subtitle\"");
    }

    private static MomentsRequest like(String example) {
        return new MomentsRequest("", null, 8, null, null, null, null, null, false, example, null);
    }

    @Test
    void anExampleOutsideTheServersFoldersIsRefusedAlsoThroughALink() throws IOException {
        Path outside = Files.writeString(scratch.resolve("private.jpg"), "a picture");
        Files.createSymbolicLink(project.root.resolve("link.jpg"), outside);

        for (String example : List.of(
                outside.toString(),
                outside + "@2",
                "link.jpg",
                project.root.relativize(outside).toString())) {
            assertThatThrownBy(() -> project.session().moments(like(example), CALL))
                    .hasMessageContaining("outside this server's folders");
        }
    }

    @Test
    void aReplicaSearchesAndReadsTranscriptsButHasNoFrames() {
        FolderStore store = new FolderStore(scratch.resolve("bucket"));
        Publisher publisher = new Publisher(store, project.data);
        publisher.publish(project.session(), project.root, true, CALL);
        try (Session replica = project.replica(store, scratch.resolve("with")).session()) {
            assertThat(media(replica, "the due date was postponed"))
                    .isEqualTo(media(project.session(), "the due date was postponed"));
            assertThat(replica.moments(MomentsRequest.of("quince deadline"), CALL)
                            .result())
                    .isEqualTo(project.moments("quince deadline"));
            assertThat(replica.read(ReadRequest.ofPath(TALK), CALL).result())
                    .isEqualTo(project.read(ReadRequest.ofPath(TALK)));
            assertThatThrownBy(() -> replica.frame(TALK, null, 1)).hasMessageContaining("holds no video");
            assertThatThrownBy(() -> replica.moments(like(TALK + "@1"), CALL))
                    .hasMessageContainingAll("`like`", "holds no video");
        }

        publisher.publish(project.session(), project.root, false, CALL);
        try (Session replica =
                project.replica(store, scratch.resolve("without")).session()) {
            assertThat(media(replica, "quince").results()).isEmpty();
            assertThat(replica.moments(MomentsRequest.of("quince"), CALL).notes())
                    .anyMatch(note -> note.contains("--transcripts"));
            assertThat(replica.graph(GraphRequest.of("Cart.total", GraphRequest.Relation.DOCS), CALL)
                            .result()
                            .edges())
                    .noneMatch(edge -> edge.from().path().equals(TALK));
            assertThat(replica.search(SearchRequest.of("adds up the prices"), CALL)
                            .result()
                            .results()
                            .get(0)
                            .matched())
                    .contains("meaning");
        }
    }

    private static SearchResult media(Session session, String query) {
        return session.search(
                        new SearchRequest(
                                query,
                                null,
                                8,
                                0,
                                null,
                                List.of(),
                                SearchRequest.Tests.INCLUDE,
                                null,
                                ContentKind.MEDIA,
                                0,
                                false,
                                false),
                        CALL)
                .result();
    }

    private static ReadRequest during(String path, double from, double to) {
        return new ReadRequest(null, path, null, null, null, null, null, 0, from, to);
    }
}
