package dev.cairn.format.code.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.format.code.Samples;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.generic.GenericLinker;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class MangledTemplatesTest {
    /** @param script declares the symbol {@code saved} */
    private record Sample(String path, String markup, String script, String saved) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("Cart.razor", """
        @using Shop
        @inherits Screen<Line>
        @inject Basket Basket
        @{ var total = Sum($"{a["x"]}", '}'); }
        @foreach (var line in Basket.Lines) {
            <Row Line="@line" @bind-Note="line.Note" Context="row" OnPaid="() => Save("a")">
                @if (line.Ok) { <b>@(line.Price * 2)</b> } else { @:none @total
                }
            </Row>
        }
        @* a comment *@ <!-- another --> a@b.example @@ @Draw(@<i>@Save()</i>)
        """, """
        @code {
            void Save() { Basket.Pay(); }
        }
        """, "Cart.Save"),
            new Sample("Cart.vue", """
        <template>
          <cart-row v-for="({ id }, i) in rows" :key="id" :[name]="`a${i}`" @pay="save(id); b()" v-slot="{ c }">
            <!-- a comment --><input v-model="c.d" v-focus :e>{{ total /* f */ > 1 ? { total } : /[}]/ }}
          </cart-row>
        </template>
        """, """
        <script>
        export default { computed: { total() {} }, methods: { save() { this.total; } } }
        </script>
        """, "save"),
            new Sample("Cart.svelte", """
        {#each $rows as { id }, i (id)}
          {@const a = `b${i}`}<Row {id} on:pay|once={save} let:c={{ d }} use:e class="f {g ? "h" : ''}" />
        {:else}<!-- a comment -->{/each}
        {#await load() then rows}{@render row(rows)}{:catch e}{/await}
        {#snippet row(a: Row)}<br>{/snippet}
        """, """
        <script lang="ts">
        function save(): void { $rows = []; }
        </script>
        """, "save"));

    private static final List<String> DEBRIS = List.of(
            "@",
            "@{",
            "@(",
            "@if (a) {",
            "<",
            "</",
            ">",
            "<a ",
            "<A b=\"",
            "'",
            "`",
            "${",
            "[",
            "{{",
            "}}",
            "{#if a}",
            "{/if}",
            "{:else}",
            "<a v-for=\"a in b\">",
            "//",
            "\\",
            "<style>");

    private static String mangle(String text, Random random) {
        StringBuilder mangled = new StringBuilder(Samples.mangle(text, random));
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            mangled.insert(random.nextInt(mangled.length() + 1), DEBRIS.get(random.nextInt(DEBRIS.size())));
        }
        return mangled.toString();
    }

    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void anyTextGivesPassagesAndLinksOnItsLines(@ForAll long seed) {
        Random random = new Random(seed);
        for (Sample sample : SAMPLES) {
            String text = mangle(sample.markup() + sample.script() + sample.markup(), random);
            int count = new Lines(text).count();
            new FixtureProject()
                    .add(sample.path(), text, Templates.extract(sample.path(), text))
                    .link(new GenericLinker())
                    .forEach((file, links) ->
                            assertThat(links).allMatch(link -> link.line() >= 1 && link.line() <= count));
        }
    }

    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void brokenMarkupLeavesTheScriptWhole(@ForAll long seed) {
        Random random = new Random(seed);
        for (Sample sample : SAMPLES) {
            checkWhole(sample, mangle(sample.markup(), random) + "\n" + sample.script());
            checkWhole(sample, sample.script() + mangle(sample.markup(), random));
        }
    }

    @Test
    void markupThatNestsWithoutEndLeavesTheScriptWhole() {
        for (Sample sample : SAMPLES) {
            DEBRIS.forEach(opener -> checkWhole(sample, opener.repeat(1_000) + "\n" + sample.script()));
        }
    }

    private static void checkWhole(Sample sample, String text) {
        Extraction extraction = Templates.extract(sample.path(), text);
        assertThat(extraction.passages()).as(text).extracting(Passage::symbol).contains(sample.saved());
    }
}
