/** @file The graph. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { CROWD } from "../project.js";

export function graph(ui, root) {
  it("expands the graph by mouse and by keyboard, filters it and exports it", async () => {
    await ui.visit("graph?target=tax");
    await ui.awaitSize("2 nodes, 1 edge");
    // The caller lies to the left, and the two are centred.
    const { width, height } = await ui.shown(".canvas").boundingBox();
    await ui.shown(".canvas").click({ position: { x: width / 2 - 150, y: height / 2 } });
    await ui.awaitSize("3 nodes, 2 edges");
    await ui.page.keyboard.press("ArrowLeft");
    await ui.awaitText(".inspector h2", "checkout");

    const { nodes, edges } = JSON.parse(await ui.exported("JSON"));
    const calls = edges.map(({ from, to, sites }) => [nodes[from].symbol, nodes[to].symbol, sites[0].line]);
    assert.deepEqual(calls, [
      ["total", "tax", 7],
      ["checkout", "total", 11],
    ]);
    assert.equal((await ui.exported("PNG")).toString("latin1", 1, 4), "PNG");
    await ui.shown(".filters button").filter({ hasText: "calls" }).click();
    await ui.awaitSize("2 nodes, 0 edges");
    await ui.shown(".filters button").filter({ hasText: "function" }).click();
    await ui.awaitSize("0 nodes, 0 edges");
  });

  it("finds a path between two symbols", async () => {
    await ui.visit("graph?target=checkout&to=tax");
    await ui.awaitSize("3 nodes, 2 edges");
  });

  it("draws 500 nodes and moves among them", async () => {
    await ui.visit("graph?target=hub");
    await ui.awaitText(".inspector h2", "hub");
    await ui.shown(".details [value=callers]").click();
    await ui.awaitSize(`${CROWD} nodes, ${CROWD - 1} edges`);
    await ui.page.keyboard.press("ArrowLeft");
    await ui.awaitText(".inspector h2", "spoke_");
    await ui.page.keyboard.press("Delete");
    await ui.awaitSize(`${CROWD - 1} nodes, ${CROWD - 2} edges`);
  });

  it("lists the mentions that no edge explains, and finds their lines after an edit", async () => {
    await ui.visit("graph?target=checkout");
    const mention = ui.shown(".mentions .entry").filter({ hasText: "till.jinja:2" });
    await mention.waitFor();
    writeFileSync(join(root, "till.jinja"), "Thank you.\nDue:\n{{ checkout(prices) }}\n");
    await mention.click();
    await ui.awaitText(".inspector .citation", "till.jinja:3");

    assert.deepEqual(await ui.shown(".inspector .cited").allTextContents(), ["{{ checkout(prices) }}"]);
  });

  it("draws a call into a library, and shows its source", async () => {
    await ui.visit("graph?target=cook.js:4");
    await ui.awaitText(".filters button", "library");
    await ui
      .shown(".details .entry")
      .filter({ hasText: /season\s*salt@1.2.0/ })
      .click();
    await ui.awaitText(".inspector .cited", "coarse");
    await ui.page.keyboard.press("Enter");

    assert.equal(await ui.shown(".inspector .citation").textContent(), "salt@1.2.0/index.js:1-3");
    assert.equal(await ui.shown(".details [value=callees]").count(), 0);
  });

  it("draws requests, deliveries and injections, each with its legend and its filter", async () => {
    await ui.visit("graph?target=OrderController");
    await ui.awaitText(".legend", "injection");
    await ui.visit("graph?target=POST+/orders");
    await ui.awaitText(".details .entry", /requested by\s*placeOrder\s*POST \/orders/);
    await ui.awaitText(".details .entry", /delivers\s*Mailer.confirm/);
    assert.deepEqual(await ui.shown(".legend").allTextContents(), ["HTTP request", "event"]);

    await ui.shown(".filters button").filter({ hasText: "delivers" }).click();
    assert.deepEqual(await ui.shown(".legend").allTextContents(), ["HTTP request"]);
  });

  it("fits every view into a window 700 pixels wide", async () => {
    await ui.page.setViewportSize({ width: 700, height: 800 });
    for (const [address, ready] of [
      ["map", ".module"],
      ["search?q=tax", ".cited"],
      ["ask?q=tax", ".cited"],
      ["index", ".figures"],
      ["graph?target=total", ".cited"],
    ]) {
      await ui.visit(address);
      await ui.shown(ready).first().waitFor();
      const widths = await ui.page
        .locator("html, .view:not([hidden])")
        .evaluateAll((all) => all.map((one) => one.scrollWidth));
      assert.ok(Math.max(...widths) <= 700, address);
    }

    const [field, canvas, source] = await Promise.all(
      ["input", ".canvas", "[aria-label=Source]"].map((part) => ui.shown(part).first().boundingBox()),
    );
    assert.ok(field.width >= 150, `The field is ${field.width} wide.`);
    assert.ok(canvas.width === 700 && canvas.height >= 250, JSON.stringify(canvas));
    assert.ok(source.height >= 180 && source.y + source.height > 790, JSON.stringify(source));
  });
}
