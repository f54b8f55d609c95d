package dev.cairn.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FixtureCatalog;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.framework.FrameworkFixture;
import dev.cairn.link.generic.LinkFixture;
import dev.cairn.link.match.EndpointMatcher;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkPassTest {
    /** Looks up the file "ID.js", and links a Python file's first passage to itself. */
    private record Toy(
            int id, OptionalInt replaces, @Nullable RuntimeException failure) implements Linker {
        @Override
        public boolean links(String language) {
            return language.equals("python");
        }

        @Override
        public List<Link> link(ProjectFile file, Project project) {
            project.file(id + ".js");
            if (failure != null) {
                throw failure;
            }
            return List.of(new Link(0, 1, LinkType.CALLS, Resolution.RESOLVED, file, 0));
        }
    }

    private static final Linker LANGUAGE = new Toy(7, OptionalInt.empty(), null);
    private static final Linker SLOW = new Toy(8, OptionalInt.of(7), null);
    private static final Linker FRAMEWORK = new Toy(5, OptionalInt.empty(), null);

    private final Workers workers = new Workers(1);
    private Catalog catalog;
    private Chunk source;

    @BeforeEach
    void open(@TempDir Path stores) {
        catalog = new Catalog(stores, WriteGate.OPEN);
        source = put("a.py", "def f(): pass\n");
    }

    @AfterEach
    void close() {
        catalog.close();
        workers.close();
    }

    @Test
    void everyLinkerOfTheLanguageRunsInOrder() {
        Chunk other = put("b.go", "package b\n");

        advance(LinkState.PENDING, LANGUAGE, FRAMEWORK);

        assertThat(linkersOf(source)).containsExactly(7, 5);
        assertThat(linkersOf(other)).isEmpty();
        assertThat(state()).isEqualTo(LinkState.FINAL);
    }

    @Test
    void aSlowLinkerWaitsAndReplacesOnlyTheOneThatItNames() {
        advance(LinkState.PENDING, LANGUAGE, SLOW, FRAMEWORK);
        assertThat(linkersOf(source)).containsExactly(7, 5);
        assertThat(state()).isEqualTo(LinkState.ROUGH);

        advance(LinkState.ROUGH, LANGUAGE, SLOW, FRAMEWORK);
        assertThat(linkersOf(source)).containsExactly(8, 5);
        assertThat(state()).isEqualTo(LinkState.FINAL);
    }

    @ParameterizedTest
    @CsvSource({"5.js,PENDING", "8.js,PENDING", "7.js,FINAL"})
    void aFileDependsOnTheLookUpsOfTheLinkersWhoseEdgesStand(String added, LinkState expected) {
        advance(LinkState.PENDING, LANGUAGE, SLOW, FRAMEWORK);
        advance(LinkState.ROUGH, LANGUAGE, SLOW, FRAMEWORK);

        put(added, "let x;\n");

        assertThat(state()).isEqualTo(expected);
    }

    @Test
    void aLinkerThatFailsLosesOnlyItsOwnEdges() {
        advance(LinkState.PENDING, LANGUAGE, new Toy(9, OptionalInt.empty(), new IllegalStateException()), FRAMEWORK);

        assertThat(linkersOf(source)).containsExactly(7, 5);
        assertThat(state()).isEqualTo(LinkState.FINAL);
    }

    @Test
    void aSlowLinkerThatFailsLeavesTheQuickOnesEdgesAndLookUps() {
        Linker broken = new Toy(8, OptionalInt.of(7), new IllegalStateException());
        advance(LinkState.PENDING, LANGUAGE, broken, FRAMEWORK);
        advance(LinkState.ROUGH, LANGUAGE, broken, FRAMEWORK);

        assertThat(linkersOf(source)).containsExactly(7, 5);
        assertThat(state()).isEqualTo(LinkState.FINAL);
        put("7.js", "let x;\n");
        assertThat(state()).isEqualTo(LinkState.PENDING);
    }

    @Test
    void aFailureOfTheStoreLeavesTheFileToBeLinkedAgain() {
        CairnException failure = new CairnException(ErrorCode.STORE_FAILURE, "The disk is full.");

        assertThatThrownBy(() -> advance(LinkState.PENDING, LANGUAGE, new Toy(9, OptionalInt.empty(), failure)))
                .isSameAs(failure);
        assertThat(state()).isEqualTo(LinkState.PENDING);
    }

    @ParameterizedTest
    @CsvSource({"PENDING,7", "ROUGH,8", "FINAL,0"})
    void edgesThatNameNoLinkerStandUntilTheirFileIsLinkedAgain(LinkState stored, int expected) {
        Edge old = new Edge(source.id(), source.id(), LinkType.CALLS, Resolution.RESOLVED, 1, 0);
        catalog.write(writer -> writer.setEdges(source.fileId(), List.of(old), new long[0], stored));

        advance(LinkState.ROUGH, LANGUAGE, SLOW);
        advance(LinkState.PENDING, LANGUAGE, SLOW);

        assertThat(linkersOf(source)).containsExactly(expected);
    }

    @Test
    void aFileThatUsesAFrameworkHasItsOtherEdgesFirst() {
        Chunk api = put("api.py", """
            from flask import Flask
            app = Flask("shop")
            @app.route("/ping")
            def ping(): pass
            """);
        Linker[] linkers = FrameworkFixture.LINKERS.toArray(Linker[]::new);

        advance(LinkState.PENDING, linkers);
        try (CatalogReader reader = catalog.read()) {
            assertThat(reader.filesIn(LinkState.DEFERRED, 9))
                    .extracting(StoredFile::id)
                    .containsExactly(api.fileId());
            assertThat(reader.mostReferenced(9)).isNotEmpty();
            assertThat(reader.endpoints().all()).isEmpty();
        }
        advance(LinkState.DEFERRED, linkers);
        try (CatalogReader reader = catalog.read()) {
            assertThat(reader.countUnfinished()).isZero();
            assertThat(FrameworkFixture.describe(reader)).containsExactly("api.py:3 route GET /ping ping");
        }
    }

    @Test
    void theListedLinkersCanBeToldApart() {
        List<Linker> all = FrameworkFixture.LINKERS;
        assertThat(all)
                .extracting(Linker::id)
                .doesNotHaveDuplicates()
                .allMatch(id -> id > 0 && id != EndpointMatcher.ID);
        for (Language language : Languages.all()) {
            List<Linker> linkers =
                    all.stream().filter(linker -> linker.links(language.name())).toList();
            List<Integer> quick = linkers.stream()
                    .filter(linker -> linker.replaces().isEmpty())
                    .map(Linker::id)
                    .toList();
            assertThat(linkers.stream().flatMapToInt(linker -> linker.replaces().stream()))
                    .doesNotHaveDuplicates()
                    .isSubsetOf(quick);
        }
    }

    private Chunk put(String path, String text) {
        return FixtureCatalog.put(catalog, LinkFixture.FORMAT, path, text).get(0);
    }

    private void advance(LinkState state, Linker... linkers) {
        new LinkPass("project", catalog, List.of(linkers), EndpointMatcher::edges, workers)
                .advance(state, 1, () -> false);
    }

    private List<Integer> linkersOf(Chunk chunk) {
        return catalog.query(snapshot -> snapshot.edgesFrom(chunk.id())).stream()
                .map(Edge::linker)
                .toList();
    }

    private LinkState state() {
        return catalog.query(snapshot -> snapshot.fileOf(source)).linkState();
    }
}
