package dev.cairn.query.graph;

import static dev.cairn.api.GraphRequest.Relation.CALLEES;
import static dev.cairn.api.GraphRequest.Relation.CALLERS;
import static dev.cairn.api.GraphRequest.Relation.IMPACT;
import static dev.cairn.api.GraphRequest.Relation.REFERENCES;
import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {
    private GraphFixture folder;

    @BeforeEach
    void fill(@TempDir Path temporary) throws IOException {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
        folder.put("shop/Parcel.java", """
                package shop;
                public class Parcel {
                    /** Call weighIn first. */
                    public int weighIn() { return 1; }
                    int twice() { return 2 * weighIn(); }
                }
                """);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void aNameThatStandsNowhereElseHasNoMentions() throws IOException {
        folder.put("README.md", "Use `weighIn`.\n");
        folder.put("notes.txt", "weighIn is slow\n");
        folder.put("other.py", "weigh_in = weighIns = reweighIn = WeighIn = 1\n");

        GraphResult result = folder.expand("Parcel.weighIn", CALLERS);

        assertThat(result.total()).isOne();
        assertThat(result.mentions()).isEmpty();
        assertThat(result.mentionsTotal()).isZero();
        assertThat(folder.expand("Parcel.weighIn", CALLEES).mentions()).isNull();
    }

    @Test
    void codeTemplatesAndConfigAreMentionedButNotTheirComments() throws IOException {
        folder.put(
                "a.py",
                "'''weighIn'''\ndef f(p):\n    '''weighIn'''\n    # weighIn\n    return getattr(p, 'weighIn')\n");
        folder.put("b.html", "<!-- weighIn -->\n{# weighIn #}\n<b>{{ p.weighIn }}</b>\n<!-- {{ p.weighIn }} -->\n");
        folder.put("c.yml", "# weighIn\nurl: a#weighIn\nb: 1 # weighIn\nc: 'x # weighIn'\n");
        folder.put("d.sql", "-- weighIn\n/* a\nweighIn */ select 1;\nselect weighIn;\n");
        folder.put("e.vue", "<!-- weighIn -->\n<p title='weighIn'/>\n<script>\n// weighIn\n</script>\n");
        folder.put("F.razor", "@* weighIn *@\n<b id='weighIn'/>\n@code {\n// weighIn\nint n;\n}\n");
        folder.put("mail.txt", "Please weighIn.\nIt has {{ p.weighIn }} g.\n");
        folder.put("n.ipynb", """
                {"cells": [{"cell_type": "code", "source": [
                "# \\"weighIn\\"\\n",
                "print('weighIn')"],
                "outputs": [{"text": [
                "weighIn"]}]}]}
                """);

        assertThat(mentions(folder.expand("Parcel.weighIn", REFERENCES)))
                .containsExactlyInAnyOrder(
                        "a.py:5",
                        "b.html:3",
                        "b.html:4",
                        "c.yml:2",
                        "c.yml:4",
                        "d.sql:4",
                        "e.vue:2",
                        "F.razor:2",
                        "mail.txt:2",
                        "n.ipynb:3");
    }

    @Test
    void aNamesakeExplainsOnlyTheOccurrencesThatAreProvenToMeanIt() throws IOException {
        folder.put("shop/Boxer.java", """
                package shop;
                class Boxer {
                    int weighIn() { return 0; }
                    int a() { return weighIn() + weighIn(); }
                    int b() { return weighIn() + call("weighIn"); }
                }
                """);
        List<Chunk> guessing = folder.put("guess.js", "function f(x) { return x.weighIn(); }\n");
        folder.link();
        long namesake = folder.catalog.query(
                reader -> reader.symbolsNamed("weighIn").get(0).id());
        Edge guess = new Edge(guessing.get(0).id(), namesake, LinkType.CALLS, Resolution.NAME_ONLY, 1);
        folder.catalog.write(
                writer -> writer.setEdges(guessing.get(0).fileId(), List.of(guess), new long[0], LinkState.FINAL));

        assertThat(mentions(folder.expand("Parcel.weighIn", IMPACT)))
                .containsExactlyInAnyOrder("shop/Boxer.java:5", "guess.js:1");
    }

    @Test
    void theLikeliestComeFirstAndPagesCoverAll() throws IOException {
        folder.put("deps-lock.json", "{\"weighIn\": 1}\n");
        folder.put("app.yml", "task: weighIn\n");
        folder.put("test/page.jinja", "{{ parcel.weighIn }}\n");
        folder.put("web/page.jinja", "{{ parcel.weighIn }}\n");
        folder.put("web/subtype.jinja", "{% set p = Crate() %}\n{{ p.weighIn }}\n");
        folder.put("shop/Crate.java", "package shop;\nclass Crate extends Parcel {}\n");

        List<String> paged = IntStream.of(0, 2, 4)
                .mapToObj(offset ->
                        folder.expand(new GraphRequest("Parcel.weighIn", null, CALLERS, null, null, 2, offset)))
                .peek(page -> assertThat(page.mentionsTotal()).isEqualTo(5))
                .flatMap(page -> mentions(page).stream())
                .toList();

        assertThat(paged)
                .containsExactly(
                        "web/subtype.jinja:2",
                        "web/page.jinja:1",
                        "test/page.jinja:1",
                        "app.yml:1",
                        "deps-lock.json:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "running", "$el", "user$", "a$b", "__meta__", "größe", "重量", "utf8URLs", "LONG"})
    void theWordIndexFindsAnyName(String written) throws IOException {
        String name = written.replace("LONG", "veryLong".repeat(15));
        folder.put("lib.js", "export function %s() {}\n".formatted(name));
        folder.put("page.hbs", "{{%s}}\n{{q%s}}\n".formatted(name, name.replace("$", "")));

        assertThat(mentions(folder.expand(name, REFERENCES))).containsExactly("page.hbs:1");
    }

    @Test
    void aNameWithoutLettersIsSaidNotToBeSought() throws IOException {
        folder.put("lib.js", "export function $() {}\n");

        assertThat(folder.expand("$", CALLERS).mentionsTotal()).isNull();
        assertThat(folder.notes).singleElement().asString().contains("not sought for $");
    }

    @Test
    void mentionsFollowTheSnapshotWhetherTheWordIndexIsBehindItOrAhead() throws IOException {
        assertThat(mentions(folder.expand("Parcel.weighIn", CALLERS))).isEmpty();
        int page = folder.put("page.erb", "<%= p.weighIn %>\n").get(0).fileId();
        assertThat(mentions(folder.expand("Parcel.weighIn", CALLERS))).containsExactly("page.erb:1");

        try (CatalogReader before = folder.catalog.read()) {
            folder.put("page.erb", "<%= p.other %>\n");
            folder.words.catchUp(new Cancellation());
            assertThat(folder.words.filesWith(SoughtName.term("weighIn").orElseThrow(), before))
                    .contains(page);
        }
        assertThat(mentions(folder.expand("Parcel.weighIn", CALLERS))).isEmpty();
    }

    @Test
    void mentionsBeyondASubFolderAreCountedInANote() throws IOException {
        folder.put("web/page.erb", "<%= p.weighIn %>\n");

        GraphResult result = folder.expandWithin("shop", GraphRequest.of("Parcel.weighIn", CALLERS));

        assertThat(result.mentionsTotal()).isZero();
        assertThat(folder.notes).singleElement().asString().contains("left out: 1, in web/page.erb");
    }

    @Test
    void aLongLineIsCutAroundTheName() throws IOException {
        folder.put("page.erb", "a ".repeat(300) + "weighIn" + " b".repeat(300));

        assertThat(folder.expand("Parcel.weighIn", CALLERS).mentions())
                .singleElement()
                .satisfies(mention ->
                        assertThat(mention.text()).contains("weighIn").hasSizeLessThanOrEqualTo(160));
    }

    @Test
    void aFileIsMentionedByItsName() throws IOException {
        folder.put("views/cart.html", "<p>cart</p>\n");
        folder.put("app.py", "render('views/cart.html')\ncart = 1\n");

        assertThat(mentions(folder.expand("views/cart.html", REFERENCES))).containsExactly("app.py:1");
    }

    @Test
    void whatIsUsedButNeverCalledShowsItsUses() throws IOException {
        ShopFixture.fill(folder);

        GraphResult result = folder.expand("Log.LEVEL", CALLERS);

        assertThat(result.edges()).isEmpty();
        assertThat(result.counts()).isEqualTo(Map.of("references", 1));
        assertThat(others(result)).containsExactly("USES Log.write");
    }

    @Test
    void referencesGiveImportsAndAllElseThatARenameMustChange() throws IOException {
        ShopFixture.fill(folder);

        assertThat(edges(folder.expand("Cart", REFERENCES))).contains("src/app/Main.java imports Cart");
        GraphResult result = folder.expand("BaseStore.save", REFERENCES);
        assertThat(result.counts())
                .isEqualTo(Map.of("references", 1, "callers", 2, "implementations", 1, "supertypes", 1));
        assertThat(others(result))
                .containsExactly(
                        "CALLS Cart.add", "CALLS Cart.add", "OVERRIDES DiskStore.save", "OVERRIDES BaseStore.save");
    }

    @Test
    void theFirstFiveCandidatesAreAnswered() throws IOException {
        for (int i = 0; i < 6; i++) {
            folder.put("p/C%d.java".formatted(i), "class C%d {\nvoid go() {}\nvoid run() { go(); }\n}".formatted(i));
        }
        folder.put("flow.xml", "<step method='go'/>\n");

        GraphResult result = folder.expand("go", CALLERS);

        assertThat(result.edges()).isEmpty();
        assertThat(result.candidates()).hasSize(6);
        assertThat(result.answers())
                .flatMap(GraphFixture::edges)
                .isEqualTo(IntStream.range(0, 5)
                        .mapToObj(i -> "C%d.run calls C%d.go".formatted(i, i))
                        .toList());
        assertThat(mentions(result)).containsExactly("flow.xml:1");
    }

    private static List<String> mentions(GraphResult result) {
        return Objects.requireNonNull(result.mentions()).stream()
                .map(mention -> mention.path() + ":" + mention.line())
                .toList();
    }

    private static List<String> others(GraphResult result) {
        return Objects.requireNonNull(result.otherEdges()).stream()
                .map(edge -> edge.type() + " " + GraphFixture.name(edge.from()))
                .toList();
    }
}
