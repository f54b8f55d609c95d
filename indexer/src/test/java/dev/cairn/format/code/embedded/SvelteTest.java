package dev.cairn.format.code.embedded;

import static dev.cairn.format.code.embedded.Templates.edges;
import static dev.cairn.format.code.embedded.Templates.symbols;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SvelteTest {
    @Test
    void theMarkupIsTheComponentAndBothScriptsKeepTheirSymbols() {
        assertThat(symbols("routes/+page.svelte", """
            <svelte:options immutable />
            <script context="module">export const most = 9</script>
            <SCRIPT>
              function add() {}
            </SCRIPT>
            {#snippet row(a)}{@const b = a}{/snippet}
            <button on:click={add}>Add</button>
            <style>p { color: red }</style>
            """))
                .containsExactly("2 constant most", "4 function add", "6 function Page");
    }

    @Test
    void expressionsAndDirectivesAreCode() {
        assertThat(edges("""
            === Page.svelte
            <script>let most = 1; function save() {}</script>
            <p title="most">most {save("}") > 1 ? `${'{'}` : /}/} <!-- {most} -->
            <a on:click|once={save}
               onclick={() => save()}
               class="a {most ? "b" : 'c'}"
               {most}
               {...most}
               bind:most
               class:most
               use:save={1}
               {@attach save} />
            {@html most}
            {@render save()}
            <style>a { most: 1 }</style></p>
            """))
                .containsExactlyInAnyOrder(
                        "2 calls save",
                        "3 calls save",
                        "4 calls save",
                        "5 uses most",
                        "6 uses most",
                        "7 uses most",
                        "8 uses most",
                        "9 uses most",
                        "10 calls save",
                        "11 calls save",
                        "12 uses most",
                        "13 calls save");
    }

    @Test
    void blocksDeclareLocals() {
        assertThat(edges("""
            === Page.svelte
            {#each lines as line, most (line.price())}
              {#if most}{@const same = line}{same.price()}
              {:else if most}{/if}
            {:else}{most}{/each}
            {#await load()}
            {:then line}{line.price()}
            {:catch most}{most}{/await}
            {#await load() then line}{line.price()}{/await}
            {#snippet row(most: Line)}{most.price()}{/snippet}
            <List let:most let:row={{ lines }}>{most}{lines}</List>
            {#key most}{/key}
            <script lang="ts">
            class Line { price() {} }
            let lines: Line[] = [], most = 1; async function load(): Promise<Line> {}
            </script>
            """))
                .containsExactlyInAnyOrder(
                        "1 uses lines",
                        "1 calls Line.price",
                        "2 calls Line.price",
                        "4 uses most",
                        "5 calls load",
                        "6 calls Line.price",
                        "8 calls load",
                        "8 calls Line.price",
                        "9 uses Line",
                        "9 calls Line.price",
                        "11 uses most",
                        "14 uses Line");
    }

    @Test
    void storesAndComponentsAreUsed() {
        assertThat(edges("""
            === Page.svelte
            <script>
              import { cart } from './stores.js';
              import Cart from './Cart.svelte';
              let state = $state($cart);
            </script>
            <Cart items={{ $cart }} />
            <svelte:component this={Cart} />
            === stores.js
            export const cart = writable([]);
            === Cart.svelte
            <p>Cart</p>
            """))
                .containsExactlyInAnyOrder(
                        "2 imports cart",
                        "3 imports Cart",
                        "4 uses cart",
                        "6 calls Cart",
                        "6 uses cart",
                        "7 uses Cart");
    }

    @Test
    void aBraceThatIsLeftOpenCostsOnlyItself() {
        assertThat(edges("""
            === Page.svelte
            <script>function save() {}</script>
            {/if}{#each}{:then}<p>{a(</p>
            {save()}
            """)).containsExactly("3 calls save");
    }
}
