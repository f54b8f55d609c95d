/** @file Pages, slides, sheets and tables. */
import assert from "node:assert/strict";
import { it } from "node:test";
import { PASSWORD } from "../documents.js";
import { MARKUP } from "../project.js";

export function documents(ui) {
  it("shows a row under its header, and a page as it reads", async () => {
    await ui.visit("search?q=okapi");
    await ui.awaitText(".card .table-header", "animal,pen");
    await ui.awaitText(".inspector .table-header", "animal,pen");
    await ui.visit("search?q=narwhal");
    await ui.awaitText(".card .readable", "The narwhal's pool opens at nine.");
  });

  const picture = (name) => ui.page.getByRole("img", { name }).evaluate((image) => image.naturalHeight);

  it("opens a PDF at its page, drawn, and turns the pages", async () => {
    await ui.visit("search?q=capybara+feeding");
    await ui.awaitText(".card .citation", "manual.pdf page 2");
    await ui.awaitText(".inspector .cited", "capybara");
    assert.equal(await picture("Page 2"), 1800);
    assert.equal(await ui.shown(".parts option:checked").textContent(), "Page 2 of 3");
    assert.equal(await ui.page.getByRole("link", { name: "Open in the editor" }).count(), 0);

    await ui.control("Previous page").click();
    await ui.page.reload();
    await ui.awaitText(".inspector .document-text", "Welcome");
    assert.equal(await picture("Page 1"), 1800);
  });

  it("shows a page that holds a secret as masked text alone", async () => {
    ui.expectRefusals();
    await ui.visit("search?q=gatehouse&match=exact");
    await ui.awaitText(".page-picture .notice", "holds a secret");
    const text = await ui.shown(".inspector").textContent();

    assert.ok(text.includes("[masked]") && !text.includes(PASSWORD));
    assert.equal(await ui.shown(".page-picture img").count(), 0);
  });

  it("opens a presentation at its slide", async () => {
    await ui.visit("search?q=aardvark+enclosure");
    await ui.awaitText(".card .citation", "plan.odp slide 2");
    await ui.awaitText(".inspector .slide", `aardvark enclosure ${MARKUP}`);
    assert.equal(await ui.shown(".parts option:checked").textContent(), "Slide 2 of 2");
    assert.equal(await ui.shown(".injected").count(), 0);

    await ui.shown(".card-title").first().focus();
    await ui.page.keyboard.press("p");
    await ui.awaitText(".inspector .slide", "Opening hours");
  });

  it("opens a workbook at its sheet, as a table with the row marked", async () => {
    await ui.visit("search?q=tapir&match=exact");
    await ui.awaitText(".inspector tr.cited", "tapir");
    assert.deepEqual(await ui.shown(".inspector tr.cited > *").allTextContents(), ["3", "tapir", "", "a|b"]);
    assert.deepEqual(await ui.shown(".inspector tr:first-child > th").allTextContents(), [
      "1",
      "Animal",
      "Count",
      "Pen",
    ]);
    assert.equal(await ui.shown(".parts [aria-pressed=true]").textContent(), "Bergen");
    await ui.awaitText(".card th", "Animal");

    await ui.control("Oslo").click();
    await ui.awaitText(".inspector td", "lemur");
  });
}
