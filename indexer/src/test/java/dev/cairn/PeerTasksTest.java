package dev.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Resolution;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.WriteGate;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tasks on real packages that other code-graph tools get wrong. */
@Tag("wide")
class PeerTasksTest {
    @TempDir
    static Path scratch;

    static TestEngine gson;
    static TestEngine express;
    static TestEngine rxjs;

    @BeforeAll
    static void index() {
        gson = indexed("GSON", "");
        express = indexed("EXPRESS", "package");
        rxjs = indexed("RXJS", "package/src");
    }

    @AfterAll
    static void stop() {
        Stream.of(gson, express, rxjs).filter(Objects::nonNull).forEach(TestEngine::close);
    }

    @Test
    void findsEveryCallOfAnInterfacesMethod() {
        assertThat(gson.graph("ObjectConstructor.construct", Relation.CALLERS).edges())
                .extracting(edge -> RelativePaths.stem(edge.from().path()))
                .containsExactlyInAnyOrder(
                        "CollectionTypeAdapterFactory",
                        "JsonAdapterAnnotationTypeAdapterFactory",
                        "MapTypeAdapterFactory",
                        "ReflectiveTypeAdapterFactory");
    }

    @Test
    void tellsDirectCallersFromThoseThroughTheBaseClass() {
        assertThat(gson.graph("JsonTreeReader.skipValue", Relation.CALLERS).edges())
                .extracting(GraphEdge::resolution)
                .containsExactlyInAnyOrder(
                        Resolution.RESOLVED, Resolution.DISPATCH, Resolution.DISPATCH, Resolution.DISPATCH);
    }

    @Test
    void findsAPathThroughAnInterfaceAndOverloads() {
        List<GraphEdge> path = gson.session()
                .graph(new GraphRequest("Gson.toJson", null, null, "Excluder.excludeField", null, 50, 0), Call.plain())
                .result()
                .edges();

        assertThat(path.get(0).from().symbol()).isEqualTo("Gson.toJson");
        assertThat(path.get(path.size() - 1).to().symbol()).isEqualTo("Excluder.excludeField");
        assertThat(path).extracting(GraphEdge::resolution).contains(Resolution.DISPATCH);
    }

    @Test
    void takesNoArraysCloneForAClasses() {
        assertThat(gson.graph("Excluder.clone", Relation.CALLERS).edges())
                .isNotEmpty()
                .allSatisfy(edge -> assertThat(edge.from().symbol()).startsWith("Excluder."));
    }

    @Test
    void findsTheCallersOfAPrototypesMethod() {
        assertThat(express.graph("handle_request", Relation.CALLERS).edges()).hasSize(3);
    }

    @Test
    void outlinesFunctionsThatAreAssignedToProperties() {
        assertThat(express.graph("lib/response.js", Relation.OUTLINE).symbols())
                .extracting(Place::symbol)
                .contains("res.send", "res.json");
    }

    @Test
    void findsANumber() {
        SearchResult found = express.search("304");

        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
        assertThat(found.results().subList(0, 3))
                .extracting(SearchResult.Hit::path)
                .contains("lib/response.js", "lib/request.js");
    }

    @Test
    void findsAnOperatorByWhatItIsFor() {
        assertThat(rxjs.search("wait until the user stops typing").results().subList(0, 5))
                .extracting(SearchResult.Hit::symbol)
                .containsAnyOf("debounce", "debounceTime");
    }

    @Test
    void saysWhenTheRepositoryHasNoAnswer() {
        assertThat(gson.search("how is a credit card payment refunded").confidence())
                .isNotEqualTo(Confidence.HIGH);
    }

    @Test
    void anAgentsLoopCitesTheFilesRealLines() throws IOException {
        SearchResult.Hit hit =
                gson.search("skip a field because of its annotation").results().get(0);
        GraphEdge caller = gson.graph(hit.id(), Relation.CALLERS).edges().get(0);
        ReadResult read = gson.read(ReadRequest.ofId(caller.from().id()));

        assertThat(hit.symbol()).isEqualTo("Excluder.excludeField");
        assertThat(onDisk(hit.path()).slice(hit.snippetLine(), hit.endLine())).startsWith(hit.snippet());
        assertThat(onDisk(caller.from().path()).line(caller.line())).contains("excludeField(");
        assertThat(read.text())
                .isEqualTo(onDisk(read.path()).slice(read.startLine(), read.endLine()))
                .contains("excludeField(");
    }

    private static Lines onDisk(String path) throws IOException {
        return new Lines(Files.readString(gson.root.resolve(path)));
    }

    private static TestEngine indexed(String name, String folder) {
        Path root = Path.of(
                Objects.requireNonNull(System.getenv("CAIRN_TEST_" + name), "Run this through .ci/steps/code.sh"),
                folder);
        TestEngine engine =
                new TestEngine(root, scratch.resolve(name), WriteGate.OPEN, Watcher.Registrar.SYSTEM).start();
        engine.settle();
        return engine;
    }
}
