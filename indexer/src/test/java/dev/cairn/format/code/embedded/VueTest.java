package dev.cairn.format.code.embedded;

import static dev.cairn.format.code.embedded.Templates.edges;
import static dev.cairn.format.code.embedded.Templates.symbols;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.link.generic.LinkFixture;
import org.junit.jupiter.api.Test;

class VueTest {
    @Test
    void theTemplateIsTheComponentAndTheScriptKeepsItsSymbols() {
        String text = """
            <script setup lang="ts" generic="T extends Map<string, number>">
            function total(a: number): number { return a; }
            const most = 9
            </script>

            <template>
              <p v-for="row in 3">{{ total(row) }}</p>
              <!-- <script>function old() {}</script> -->
            </template>
            <style>p { color: red }</style>
            """;
        assertThat(Templates.extract("cart-item.vue", text).passages())
                .extracting(passage -> passage.startLine() + "-" + passage.endLine() + " " + passage.symbol())
                .containsExactly("1-1 ", "2-2 total", "3-3 most", "4-4 ", "6-9 CartItem", "10-10 ");
        assertThat(LinkFixture.calls("=== Cart.vue\n" + text)).containsExactly("Cart -> total");
    }

    @Test
    void directivesAndInterpolationsAreCode() {
        assertThat(edges("""
            === Page.vue
            <template>
              <p title="save()" v-if="most > 1" ref="box">save() <!-- {{ save() }} -->
                {{ most < 2
                   ? save() : `${most}` }}
                <input v-model.trim="most" v-focus>
                <a @click.stop="save"
                   @keyup="if (a) save($event); b()"
                   :class="{ save: true, most }"
                   :most />
              </p>
            </template>
            <script setup>
            const most = 9, box = null, vFocus = {};
            function save() {}
            </script>
            """))
                .containsExactlyInAnyOrder(
                        "2 uses most",
                        "2 uses box",
                        "3 uses most",
                        "4 calls save",
                        "4 uses most",
                        "5 uses most",
                        "5 uses vFocus",
                        "6 calls save",
                        "7 calls save",
                        "8 uses most",
                        "9 uses most");
    }

    @Test
    void loopsAndSlotsDeclareLocalsForTheirElement() {
        assertThat(edges("""
            === Page.vue
            <template>
              <li :key="line.price()"
                  v-for="(line, most) in lines"><li>{{ most }}</li><br>{{ most }}</li>
              {{ most }}
              <Grid v-slot="{ most }" :rows="most">
                {{ most }}
              </Grid>
              <template #row="most">{{ most }}</template>
            </template>
            <script setup lang="ts">
            class Line { price() {} }
            const lines: Line[] = [], most = 1;
            </script>
            """))
                .containsExactlyInAnyOrder(
                        "2 calls Line.price", "3 uses lines", "4 uses most", "5 uses most", "12 uses Line");
    }

    @Test
    void tagsAndImportsUseComponents() {
        assertThat(edges("""
            === Button.vue
            <template>
              <cart-item />
              <CartItem></CartItem>
              <Button /><Bare />
              <button />
            </template>
            <script setup>
            import CartItem from './CartItem.vue'
            import Button from './base/BaseButton.vue'
            import Bare from './Bare.vue'
            </script>
            === CartItem.vue
            <template><p /></template>
            <script>export default { name: 'item' }</script>
            === base/BaseButton.vue
            <script setup>import { BaseButton } from 'library'</script>
            <template><BaseButton /></template>
            === Bare.vue
            <script>export default { render() {} }</script>
            """))
                .containsExactlyInAnyOrder(
                        "2 calls CartItem",
                        "3 calls CartItem",
                        "4 calls BaseButton",
                        "4 calls Bare",
                        "8 imports CartItem",
                        "9 imports BaseButton",
                        "10 imports Bare");
    }

    @Test
    void aComponentThatWrapsItsNamesakeDoesNotUseItself() {
        assertThat(edges("""
            === Button.vue
            <script setup>import { Button } from 'library'</script>
            <template><Button /></template>
            """)).isEmpty();
    }

    @Test
    void theOptionsApiOffersItsMembersToTheTemplateAndToThis() {
        String page = """
            <template>
              <a @click="save" :class="{ total }">{{ row.save }}</a>
              <a v-for="total in rows" @click="reset(total)" />
              <a @click="open" />
            </template>
            <script>
            export default defineComponent({
              setup() { function open() {} return { open }; },
              computed: { ...mapState(['rows']), total() { return /[}]/; } },
              mounted() { this.reset(); },
              methods: { async save() {}, reset: function () {} },
            });
            </script>
            """;
        assertThat(edges("=== Page.vue\n" + page))
                .containsExactlyInAnyOrder(
                        "2 calls save",
                        "2 uses total",
                        "3 calls reset",
                        "4 calls setup.open",
                        "8 uses setup.open",
                        "10 calls reset");
        assertThat(symbols("Page.vue", page))
                .extracting(symbol -> symbol.substring(symbol.lastIndexOf(' ') + 1))
                .containsExactlyInAnyOrder("Page", "setup", "setup.open", "total", "mounted", "save", "reset");
    }

    @Test
    void aPropIsTheMemberOfItsTypeUnlessAVariableHidesIt() {
        assertThat(edges("""
            === Page.vue
            <template><a :title>{{ line.price() }} {{ most }}</a></template>
            <script setup lang="ts">
            class Line { price() {} }
            interface Props { title?: string; line: Line; most: number }
            withDefaults(defineProps<Props>(), {});
            const most = 1;
            </script>
            """))
                .filteredOn(edge -> edge.startsWith("1 "))
                .containsExactlyInAnyOrder(
                        "1 uses Props.title", "1 uses Props.line", "1 calls Line.price", "1 uses most");
    }

    @Test
    void aBrokenExpressionCostsOnlyItself() {
        assertThat(edges("""
            === Page.vue
            <template>
              <a :b="save((" :c="'open" :d="a +* b">{{ ] }}</a></b>
              <a @click="save" />
            </template>
            <script setup>function save() {}</script>
            """)).containsExactly("3 calls save");
    }
}
