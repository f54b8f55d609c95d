package dev.cairn.query.graph;

import static dev.cairn.api.GraphRequest.Relation.CALLEES;
import static dev.cairn.api.GraphRequest.Relation.CALLERS;
import static dev.cairn.api.GraphRequest.Relation.DOCS;
import static dev.cairn.api.GraphRequest.Relation.IMPACT;
import static dev.cairn.api.GraphRequest.Relation.IMPLEMENTATIONS;
import static dev.cairn.api.GraphRequest.Relation.IMPORTERS;
import static dev.cairn.api.GraphRequest.Relation.IMPORTS;
import static dev.cairn.api.GraphRequest.Relation.OUTLINE;
import static dev.cairn.api.GraphRequest.Relation.REFERENCES;
import static dev.cairn.api.GraphRequest.Relation.SUPERTYPES;
import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.ContentKind;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Mode;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.api.TimeRange;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import dev.cairn.format.Extraction;
import dev.cairn.format.Layout;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphQueriesTest {
    private GraphFixture folder;

    @BeforeEach
    void fill(@TempDir Path temporary) throws IOException {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
        ShopFixture.fill(folder);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void callersComeDirectlyAndThroughEveryOverriddenMethodButNotThroughSuper() {
        GraphResult result = folder.expand("DiskStore.save", CALLERS);

        assertThat(edges(result))
                .containsExactly(
                        "Main.direct calls DiskStore.save",
                        "Cart.add calls DiskStore.save DISPATCH",
                        "Cart.add calls DiskStore.save DISPATCH");
        assertThat(result.edges().get(0).line()).isEqualTo(9);
        assertThat(result.edges().get(0).text()).isEqualTo("new DiskStore().save(\"tea\");");
    }

    @Test
    void aClassIsCalledThroughItsConstructors() {
        assertThat(edges(folder.expand("DiskStore", CALLERS))).containsExactly("Main.direct calls DiskStore.DiskStore");
    }

    @Test
    void aSymbolCoversItsOverloadsAndParametersChooseOne() {
        assertThat(folder.expand("Cart.add", CALLERS).total()).isEqualTo(3);
        assertThat(edges(folder.expand("Cart.add(String, int)", CALLERS))).containsExactly("Cart.add calls Cart.add");
    }

    @Test
    void everyFormOfTargetMeansTheSameSymbol() {
        Place write = folder.expand("Log.write", CALLERS).targets().get(0);
        String absolute = folder.root.resolve("src/shop/Log.java") + ":6";

        assertThat(List.of(
                        "write",
                        "shop.Log.write",
                        "Log#write",
                        "Log::write",
                        " Log.write() ",
                        write.id(),
                        "src/shop/Log.java:6",
                        "Log.java:5",
                        absolute,
                        "file://" + absolute,
                        "src/shop/Log.java:write"))
                .allSatisfy(target ->
                        assertThat(folder.expand(target, CALLERS).targets()).containsExactly(write));
    }

    @Test
    void anAmbiguousNameGivesCandidatesAndNoEdges() {
        GraphResult result = folder.expand("save", CALLERS);

        assertThat(result.candidates())
                .extracting(Place::symbol)
                .containsExactly("BaseStore.save", "DiskStore.save", "Store.save");
        assertThat(result.edges()).isEmpty();
    }

    @Test
    void partOfANameIsNotFoundAndAnUncalledNamesakeHasNoCallers() {
        assertThatThrownBy(() -> folder.expand("writ", CALLERS))
                .hasMessageContaining("Log.write (src/shop/Log.java:5), Log.writeAll");
        assertThatThrownBy(() -> folder.expand("Log.wirte", CALLERS))
                .hasMessageContaining("nearest names are: Log.write ");
        assertThatThrownBy(() -> folder.expand("og.write", CALLERS)).hasMessageContaining("No indexed symbol");
        assertThatThrownBy(() -> folder.expand("Cart.write", CALLERS)).hasMessageContaining("Log.write ");
        assertThat(folder.expand("writeAll", CALLERS).edges()).isEmpty();
    }

    @Test
    void querySyntaxStaysText() {
        for (String target : List.of(
                "*",
                "%",
                "\"",
                "Log AND Cart",
                "x' OR '1'='1",
                "'}) MATCH (n) DETACH DELETE n //",
                "$ids",
                "(",
                "😀.",
                ":1")) {
            assertThatThrownBy(() -> folder.expand(target, CALLERS, 2))
                    .as(target)
                    .hasMessageContaining("No indexed symbol");
        }
        assertThat(folder.expand("Log.write", CALLERS, 2).total()).isEqualTo(4);
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatThrownBy(() -> folder.expand("Log", CALLERS, 9)).hasMessageContaining("`depth`");
        assertThatThrownBy(() -> folder.expand(" ", CALLERS)).hasMessageContaining("`target`");
        assertThatThrownBy(() -> folder.expand("src/shop/Log.java:99", CALLERS)).hasMessageContaining("no line 99");
        assertThatThrownBy(() -> folder.expand("0123456789abcdef", CALLERS)).hasMessageContaining("is gone");
        assertThatThrownBy(() -> folder.expand("../other/Log.java", CALLERS)).hasMessageContaining("outside");
    }

    @Test
    void hierarchiesAreWholeUnlessADepthIsGiven() {
        assertThat(edges(folder.expand("Store", IMPLEMENTATIONS, 8)))
                .containsExactly("BaseStore implements Store", "DiskStore extends BaseStore");
        assertThat(edges(folder.expand("Store.save", IMPLEMENTATIONS)))
                .containsExactly("BaseStore.save overrides Store.save");
        assertThat(edges(folder.expand("DiskStore", SUPERTYPES, 8)))
                .containsExactly("DiskStore extends BaseStore", "BaseStore implements Store");
    }

    @Test
    void aCycleOfSupertypesEnds() throws IOException {
        folder.put(
                "Loop.java",
                "class A extends B {\n void m() {}\n}\nclass B extends A {\n void m() { new A().m(); }\n}\n");

        assertThat(edges(folder.expand("A", SUPERTYPES, 8))).containsExactly("A extends B", "B extends A");
        assertThat(edges(folder.expand("A.m", CALLERS, 8))).contains("B.m calls A.m");
    }

    @Test
    void referencesImportsAndOutlines() {
        assertThat(edges(folder.expand("Log.LEVEL", REFERENCES))).containsExactly("Log.write uses Log.LEVEL");
        assertThat(folder.expand("src/app/Main.java", IMPORTS).edges())
                .extracting(edge -> edge.to().symbol())
                .containsExactly("Cart", "DiskStore");
        assertThat(folder.expand("src/shop/Cart.java", IMPORTERS).edges())
                .extracting(edge -> edge.from().path())
                .containsExactly("src/app/Main.java");
        assertThat(folder.expand("Log.java", OUTLINE).symbols())
                .extracting(Place::symbol)
                .containsExactly("Log", "Log.LEVEL", "Log.write", "Log.writeAll");
    }

    @Test
    void aWalkGoesOnThroughDispatchAndSaysHowFar() {
        GraphResult result = folder.expand("Main.run", CALLEES, 4);

        assertThat(edges(result))
                .startsWith("Main.run calls Cart.add")
                .contains("Cart.add calls DiskStore.save DISPATCH", "DiskStore.save calls Log.write");
        assertThat(result.edges())
                .extracting(GraphResult.GraphEdge::depth)
                .isSorted()
                .endsWith(4);
        assertThat(result.truncated()).isFalse();
    }

    @Test
    void aPathLeadsThroughOverloadsAndAnInterface() {
        assertThat(edges(folder.expand(path("Main.run", "Log.write"))))
                .containsExactly(
                        "Main.run calls Cart.add",
                        "Cart.add calls Cart.add",
                        "Cart.add calls DiskStore.save DISPATCH",
                        "DiskStore.save calls Log.write");
        assertThat(edges(folder.expand(path("Main", "Log.LEVEL"))))
                .containsExactly(
                        "Main.direct calls DiskStore.save",
                        "DiskStore.save calls Log.write",
                        "Log.write uses Log.LEVEL");
        assertThat(folder.expand(path("Log.writeAll", "Main.run")).edges()).isEmpty();
        assertThat(folder.expand(path("Main.run", "save")).candidates()).hasSize(3);
    }

    @Test
    void aPathAskedForFromCalleeToCallerIsSaidToRunTheOtherWay() {
        GraphResult forwards = folder.expand(path("Main.run", "Log.write"));
        GraphResult backwards = folder.expand(path("Log.write", "Main.run"));

        assertThat(forwards.reversed()).isNull();
        assertThat(backwards.reversed()).isTrue();
        assertThat(backwards.edges()).isEqualTo(forwards.edges());
        assertThat(folder.notes).singleElement().asString().contains("other way, from Main.run to Log.write");
    }

    @Test
    void aPathLongerThanTheLimitIsTruncated() throws IOException {
        folder.put(
                "Chain.java",
                IntStream.range(0, 20)
                        .mapToObj(i -> " void m%d() { m%d(); }\n".formatted(i, i + 1))
                        .collect(Collectors.joining("", "class Chain {\n", "}\n")));

        assertThat(folder.expand(path("Chain.m0", "Chain.m16")).edges()).hasSize(16);
        GraphResult tooLong = folder.expand(path("Chain.m0", "Chain.m17"));
        assertThat(List.of(tooLong.total(), tooLong.truncated())).containsExactly(0, true);
        assertThat(folder.expand(path("Chain.m1", "Chain.m0")).truncated()).isFalse();
    }

    @Test
    void aPathPrefersTheProductsImplementationToATests() throws IOException {
        folder.put(
                "src/a/FakeStoreTest.java",
                "package shop;\nclass FakeStoreTest implements Store {\n public void save(String item) { Log.write(item); }\n}\n");

        assertThat(edges(folder.expand("Log.write", CALLERS))).contains("FakeStoreTest.save calls Log.write");
        assertThat(edges(folder.expand(path("Main.run", "Log.write")))).endsWith("DiskStore.save calls Log.write");
    }

    @Test
    void aPathThatLeavesASubFolderIsNoted() throws IOException {
        folder.put("in/A.java", "class A {\n void a() { new B().b(); }\n static void c() {}\n}\n");
        folder.put("out/B.java", "class B {\n void b() { A.c(); }\n}\n");

        assertThat(folder.expandWithin("in", path("A.a", "A.c")).edges()).isEmpty();
        assertThat(folder.notes).singleElement().asString().contains("left out: 2, in out/B.java");
    }

    @Test
    void withoutKuzuAPathSaysWhenItMayHaveMissedOne() throws IOException {
        folder.put(
                "Wide.java",
                IntStream.range(0, 2 * CappedWalk.FRONTIER)
                        .mapToObj(" void m%d() { end(); }\n"::formatted)
                        .collect(Collectors.joining("", "class Wide {\n void end() {}\n", "}\n")));
        folder.put("Other.java", "class Other {\n void a() { a(); }\n void b() {}\n}\n");
        assertThat(folder.expand(path("Other", "Wide.end")).truncated()).isFalse();
        assertThat(folder.notes).isEmpty();

        folder.graph.close();

        assertThat(folder.expand(path("Other", "Wide.end")).truncated()).isTrue();
        assertThat(folder.notes).singleElement().asString().contains("may have missed a path");
    }

    @Test
    void momentsComeAfterDocuments() throws IOException {
        folder.put("z.md", "# Logging\n\nEach item goes through `Log.write`.\n");
        long write = ChunkIds.parse(
                        folder.expand("Log.write", DOCS).targets().get(0).id())
                .orElseThrow();
        Passage moment = new Passage(
                "", Place.MOMENT, 1, 1, 1, 1, -1, false, "", null, null, 0, new TimeRange(0, 5), Layout.NONE);
        Extraction talk = new Extraction("speech", ContentKind.MEDIA, List.of(moment), LinkFacts.ofText(""), List.of());
        folder.catalog.write(writer -> {
            FileContent content = new FileContent("a.mp4", new Lines("log write\n"), talk, false);
            Chunk chunk = writer.put(new FileFingerprint("a.mp4", "", 0, 0, Mode.SIGNATURE), content, null)
                    .get(0);
            Edge edge = new Edge(chunk.id(), write, LinkType.DOCUMENTS, Resolution.RESOLVED, 1);
            writer.setEdges(chunk.fileId(), List.of(edge), new long[0], LinkState.FINAL);
        });

        assertThat(folder.expand("Log.write", DOCS).edges())
                .extracting(edge -> edge.from().path())
                .containsExactly("z.md", "a.mp4");
    }

    @Test
    void impactSetsTheAffectedTestsApart() {
        GraphResult result = folder.expand("Log.write", IMPACT);

        assertThat(edges(result))
                .startsWith("DiskStore.save calls Log.write")
                .contains("Main.direct calls DiskStore.save");
        assertThat(result.tests()).extracting(Place::symbol).containsExactly("CartTest.adds");
        assertThat(folder.expand("Log.writeAll", IMPACT).tests()).isEmpty();
    }

    @Test
    void aSubFolderFiltersTargetsAndEdges() {
        assertThat(edges(folder.expandWithin("src/shop", GraphRequest.of("Cart.add", CALLERS))))
                .containsExactly("Cart.add calls Cart.add");
        assertThatThrownBy(() -> folder.expandWithin("src/shop", GraphRequest.of("Main", CALLEES)))
                .hasMessageNotContaining("Main.java");
    }

    @Test
    void aHubHasATotalAndStablePagesAndHidesNoOtherRelation() throws IOException {
        folder.put("src/shop/Hub.java", "package shop;\nclass Hub {\n static void hit() {\n Log.writeAll();\n }\n}\n");
        for (int file = 0; file < 10; file++) {
            String methods = IntStream.range(0, 500)
                    .mapToObj(" void m%d() { Hub.hit(); }\n"::formatted)
                    .collect(Collectors.joining());
            folder.put(
                    "src/shop/User%d.java".formatted(file),
                    "package shop;\nclass User%d {\n%s}\n".formatted(file, methods));
        }
        GraphResult first = folder.expand("Hub.hit", CALLERS);
        GraphResult last = folder.expand(new GraphRequest("Hub.hit", null, CALLERS, null, null, 50, 4_990));
        GraphResult summary = folder.expand("Hub.hit", null);
        GraphResult walk = folder.expand("Log.writeAll", CALLERS, 2);

        assertThat(List.of(first.total(), first.edges().size(), first.truncated()))
                .containsExactly(5_000, 50, true);
        assertThat(edges(last)).hasSize(10).endsWith("User9.m499 calls Hub.hit");
        assertThat(last.truncated()).isFalse();
        assertThat(summary.counts()).isEqualTo(Map.of("callers", 5_000, "callees", 1));
        assertThat(edges(summary)).hasSize(50).endsWith("Hub.hit calls Log.writeAll");
        assertThat(List.of(walk.total(), walk.truncated())).containsExactly(1 + CappedWalk.FAN_OUT, true);
    }

    @Test
    void relatedChunksPreferTheParticularToTheHub() throws IOException {
        List<Chunk> chunks = folder.put("src/shop/Job.java", """
                package shop;
                class Job {
                    void run() { Log.write(""); prepare(); }
                    void prepare() { Log.writeAll(); }
                    void a() { Log.write(""); Log.write(""); Log.write(""); }
                }
                """);
        Chunk run = chunks.stream()
                .filter(chunk -> chunk.passage().symbol().equals("Job.run"))
                .findFirst()
                .orElseThrow();

        assertThat(folder.related(run, 1))
                .startsWith("calls Job.prepare", "calls Log.write")
                .doesNotContain("calls Log.writeAll");
        assertThat(folder.related(run, 2)).contains("calls Log.writeAll");
        assertThat(folder.related(run, 0)).isEmpty();
    }

    private static GraphRequest path(String from, String to) {
        return new GraphRequest(from, null, null, to, null, 50, 0);
    }
}
