/** @file Back, Reload and the keys. */
import assert from "node:assert/strict";
import { it } from "node:test";

export function addresses(ui) {
  const current = () => ui.shown(".card[aria-current] .citation").textContent();

  it("goes back from a result to its search, and from there to the map", async () => {
    await ui.visit("");
    await ui.page.getByRole("searchbox").fill("flamingo");
    await ui.shown(".card").nth(2).waitFor();
    const first = await current();
    await ui.shown(".card").nth(2).click();
    assert.notEqual(await current(), first);

    await ui.page.goBack();
    await ui.awaitText(".inspector .citation", first);
    assert.equal(await ui.page.getByRole("searchbox").inputValue(), "flamingo");
    await ui.page.goBack();
    await ui.shown(".module").first().waitFor();
  });

  for (const [name, address, index] of [
    ["the fourth result", "search?q=flamingo", 3],
    ["a result beyond the first twenty", "search?q=flamingo&match=exact&limit=40", 22],
    ["an answer's second source", "ask?q=What+does+the+flamingo+do", 1],
  ]) {
    it(`reloads with ${name} open`, async () => {
      await ui.visit(address);
      await ui.shown(".card").nth(index).click();
      const chosen = await current();
      await ui.page.reload();
      await ui.awaitText(".inspector .citation", chosen);

      assert.equal(await ui.shown(".card").nth(index).getAttribute("aria-current"), "true");
    });
  }

  it("keeps each earlier search when another is typed", async () => {
    await ui.visit("search");
    const searches = ["okapi", "okapi flamingo", "narwhal"];
    for (const q of searches) {
      await ui.page.getByRole("searchbox").fill(q);
      await ui.page.waitForURL((address) => new URLSearchParams(address.hash.split("?")[1]).get("q") === q);
    }
    await ui.page.goBack();
    await ui.awaitText(".card", "flamingo");
    assert.equal(await ui.page.getByRole("searchbox").inputValue(), "okapi flamingo");
    await ui.page.goBack();
    await ui.page.waitForFunction(() => globalThis.document.getElementById("query").value === "okapi");
  });

  it("keeps a graph's expansions, selection and filters over Reload, and undoes them with Back", async () => {
    await ui.visit("graph?target=tax");
    await ui.awaitSize("2 nodes, 1 edge");
    await ui.page.keyboard.press("ArrowLeft");
    await ui.page.keyboard.press("Enter");
    await ui.awaitSize("3 nodes, 2 edges");
    await ui.shown(".filters button").filter({ hasText: "calls" }).click();
    await ui.page.reload();
    await ui.awaitSize("2 nodes, 0 edges");
    assert.equal(await ui.shown(".inspector h2").textContent(), "total");

    await ui.page.goBack();
    await ui.awaitSize("3 nodes, 2 edges");
    await ui.page.goBack();
    await ui.awaitSize("2 nodes, 1 edge");
  });

  it("reaches a result's source, history and graph with one key each, and comes back", async () => {
    await ui.visit("search?q=sales+tax+on+a+price");
    await ui.awaitText(".card-title", "tax");
    await ui.page.keyboard.press("ArrowDown");
    await ui.page.keyboard.press("Enter");
    await ui.shown("[aria-label=Source]:focus").waitFor();
    await ui.page.keyboard.press("Escape");
    assert.equal(await ui.page.locator(":focus").textContent(), "tax");

    await ui.page.keyboard.press("h");
    await ui.awaitText(".commit", "Charge a fifth");
    await ui.page.keyboard.press("g");
    await ui.awaitSize("2 nodes, 1 edge");
    await ui.shown(".canvas:focus").waitFor();
    await ui.page.keyboard.press("s");
    await ui.shown("[aria-label=Source]:focus").waitFor();
  });

  it("switches views with 1 to 4 and M", async () => {
    await ui.visit("index");
    for (const [key, view] of Object.entries({ 1: "Search", 2: "Graph", 3: "Ask", 4: "Index", m: "Map" })) {
      await ui.page.keyboard.press("Escape");
      await ui.page.keyboard.press(key);
      await ui.page.getByRole("region", { name: view, exact: true }).waitFor();
      assert.equal(await ui.page.locator(".top nav [aria-current]").textContent(), view);
    }
  });
}
