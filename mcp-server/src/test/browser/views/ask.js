/** @file Answers. */
import assert from "node:assert/strict";
import { it } from "node:test";
import { MARKUP } from "../project.js";

export const ANSWER = `It is **a fifth** of the *price* [1]. ${MARKUP}

## Steps

1. Call \`tax[1]\`
2. Add it [1, 2]

| Price | Tax |
|---|---|
| 5 | 1 |

[More](http://site.invalid/) ![chart](http://site.invalid/a.png)`;

export function ask(ui) {
  it("answers with citations that lead to their source, and keeps a model's markup as text", async () => {
    await ui.visit("ask");
    await ui.page.getByRole("textbox", { name: "Question" }).fill("How is the sales tax on a price worked out?");
    await ui.page.keyboard.press("Enter");
    await ui.control("Source 1").first().click();
    await ui.awaitText(".inspector .cited", "sales tax");

    assert.ok((await ui.shown(".answer").textContent()).includes(MARKUP));
    assert.equal(await ui.shown(".answer :is(img, b)").count(), 0);
  });

  it("shows a commit that an answer cites, with its changes", async () => {
    await ui.visit("ask");
    await ui.page.getByRole("textbox", { name: "Question" }).fill("When did tax last change?");
    await ui.page.keyboard.press("Enter");
    await ui.awaitText(".card-title", `Charge a fifth ${MARKUP}`);
    await ui.awaitText(".inspector", "+def tax(price):");

    assert.match(await ui.shown(".inspector .citation").textContent(), /^commit [0-9a-f]{10} [\d-]{10} Ada$/);
    assert.equal(await ui.shown(".injected").count(), 0);
  });

  it("lays out an answer's Markdown, with no link or picture that leads away", async () => {
    await ui.visit("ask?q=How+is+the+sales+tax+worked+out");
    await ui.awaitText(".answer strong", /^a fifth$/);
    const texts = (selector) => ui.shown(`.answer ${selector}`).allTextContents();

    assert.deepEqual(await texts(":is(em, h4, code, td)"), ["price", "Steps", "tax[1]", "5", "1"]);
    assert.deepEqual(await texts("ol li .cite"), ["1", "2"]);
    assert.deepEqual(await texts(":is(a, img)"), []);
  });
}
