/** @file The map that the page opens on. */
import assert from "node:assert/strict";
import { it } from "node:test";

export function map(ui) {
  it("opens on the map, with an arrow for each kind of link", async () => {
    await ui.visit("");
    await ui.control("Module web").waitFor();

    for (const type of ["uses", "requests", "delivers"]) {
      assert.ok(
        (await ui
          .shown(`.link.${type} path`)
          .first()
          .evaluate((path) => path.getTotalLength())) > 20,
        type,
      );
    }
  });

  it("opens a module, its symbols and its own map", async () => {
    await ui.visit("map");
    await ui.control("Module shop").click();
    await ui.awaitText(".details .entry", /requested by\s*web/);
    await ui.page.reload();
    await ui.shown(".details .entry").filter({ hasText: "OrderPlaced" }).first().click();
    await ui.awaitText(".inspector .cited", "record OrderPlaced");
    await ui.page.getByRole("link", { name: "Look inside" }).click();
    await ui.control("Module OrderController.java").waitFor();

    assert.equal(await ui.shown(".trail a").last().textContent(), "shop");
  });

  it("leads from a route to its handler, and on to those that request it", async () => {
    await ui.visit("map");
    await ui.shown(".module").getByRole("button", { name: "POST /orders" }).click();
    await ui.awaitText(".inspector .cited", "publishEvent");
    assert.equal(await ui.shown(".module[aria-current] strong").textContent(), "shop");
    await ui.page.getByRole("link", { name: "Show in the graph" }).click();
    await ui.awaitText(".details .entry", /requested by\s*placeOrder/);
  });
}
