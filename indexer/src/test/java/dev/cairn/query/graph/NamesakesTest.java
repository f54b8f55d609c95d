package dev.cairn.query.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.query.MarkedFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesakesTest {
    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch);
        for (int i = 0; i <= TargetResolver.FEW; i++) {
            engine.write("job" + i + ".py", "def run():\n    pass\n");
        }
        MarkedFiles.write(engine, """
                == cache.py
                def save():
                    pass
                def start():
                    pass
                == disk.py
                def save():
                    flush()
                def flush():
                    pass
                == web.py
                from disk import save
                def start():
                    save()
                """);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @Test
    void aPathIsSoughtToEachNamesake() {
        GraphResult result = path("web.py:start", "save");

        assertThat(result.edges()).isEmpty();
        assertThat(result.candidates()).extracting(Place::path).containsExactly("cache.py", "disk.py");
        assertThat(ends(result)).containsExactly(List.of(), List.of("disk.py"));
    }

    @Test
    void andFromEachNamesake() {
        assertThat(ends(path("start", "flush"))).containsExactly(List.of(), List.of("disk.py", "disk.py"));
        assertThat(ends(path("start", "save"))).containsExactly(List.of(), List.of("disk.py"));
        assertThat(path("flush", "start").answers())
                .extracting(GraphResult::reversed)
                .containsExactly(null, true);
    }

    @Test
    void eachNamesakeHasItsOutline() {
        assertThat(engine.graph("save", Relation.OUTLINE).answers())
                .flatExtracting(GraphResult::symbols)
                .extracting(Place::path)
                .containsExactly("cache.py", "disk.py");
    }

    @Test
    void aFewAreAllReadAndManyAreListed() {
        assertThat(engine.read(ReadRequest.ofPath("save")).each())
                .extracting(ReadResult::text)
                .containsExactly("def save():\n    pass", "def save():\n    flush()");
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath("run")))
                .hasMessageContainingAll("6 meanings", "run (job5.py:1)");
        assertThat(engine.read(ReadRequest.ofPath("run (job5.py:1)")).path()).isEqualTo("job5.py");
    }

    @Test
    void impactListsCallsBeforeImports() {
        assertThat(engine.graph("disk.py:save", Relation.IMPACT).edges())
                .extracting(GraphEdge::type)
                .containsExactly(LinkType.CALLS, LinkType.IMPORTS);
    }

    private static GraphResult path(String from, String to) {
        return engine.session()
                .graph(new GraphRequest(from, null, null, to, null, 50, 0), Call.plain())
                .result();
    }

    private static List<List<String>> ends(GraphResult result) {
        return result.answers().stream()
                .map(answer ->
                        answer.edges().stream().map(edge -> edge.to().path()).toList())
                .toList();
    }
}
