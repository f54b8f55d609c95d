/** @file Searching, and the source beside the results. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { MARKUP } from "../project.js";

export function search(ui, root) {
  it("searches for a pasted report of 100,000 characters, with its line breaks", async () => {
    const report = "The sales tax on a price is wrong\n".padEnd(99_999, "税额 wrong tax\n") + ".";
    await ui.visit("search");
    const sent = ui.page.waitForRequest(/search_code_intent/);
    await ui.page.getByRole("searchbox").evaluate((box, text) => {
      const { ClipboardEvent, DataTransfer } = box.ownerDocument.defaultView;
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, report);

    assert.ok((await sent).postDataJSON().query === report);
    await ui.awaitText(".card-title", "tax");
    await ui.page.reload();
    await ui.awaitText(".card-title", "tax");
  });

  it("searches, and shows highlighted source with a link to the editor", async () => {
    await ui.visit("search");
    await ui.page.getByRole("searchbox").fill("sales tax on a price");
    await ui.awaitText(".card-title", "tax");
    await ui.page.keyboard.press("ArrowDown");
    await ui.awaitText(".inspector .cited .hljs-keyword", "def");

    assert.equal(await ui.page.locator(":focus").textContent(), "tax");
    assert.equal(await ui.shown(".inspector .cited").count(), 3);
    const link = ui.page.getByRole("link", { name: "Open in the editor" });
    assert.equal(await link.getAttribute("href"), `vscode://file${root}/cart.py:1`);
    await ui.page.getByRole("combobox", { name: "Editor" }).selectOption("idea");
    assert.equal(await link.getAttribute("href"), `idea://open?file=${root}/cart.py&line=1`);
  });

  for (const late of ["js/main.js", "tools/index_status"]) {
    it(`searches for what was typed while ${late} was loading`, async () => {
      await ui.visit("search");
      let release;
      const typed = new Promise((resolve) => (release = resolve));
      await ui.page.route(`**/${late}`, (route) => typed.then(() => route.continue()));
      await ui.page.reload({ waitUntil: late.endsWith(".js") ? "commit" : "load" });
      await ui.page.getByRole("searchbox").fill("sales tax");
      release();
      await ui.awaitText(".card-title", "tax");
      await ui.page.unrouteAll({ behavior: "wait" });

      assert.equal(await ui.page.getByRole("searchbox").inputValue(), "sales tax");
    });
  }

  it("follows a result whose lines have moved since the search", async () => {
    writeFileSync(join(root, "moving.py"), "def pelican():\n    pass\n");
    await ui.visit("search?q=pelican");
    await ui.awaitText(".inspector .citation", "moving.py:1-2");
    writeFileSync(join(root, "moving.py"), "import os\n\n\ndef pelican():\n    pass\n");
    await ui.shown(".card").first().click();
    await ui.awaitText(".inspector .citation", "moving.py:4-5");

    assert.deepEqual(await ui.shown(".inspector .cited").allTextContents(), ["def pelican():", "    pass"]);
  });

  it("keeps markup in indexed text and in file names as text", async () => {
    await ui.visit("search?q=walrus&match=exact");
    for (const name of ["<i>walrus #1.js", "walrus.md"]) {
      await ui.shown(".card").filter({ hasText: name }).click();
      await ui.awaitText(".inspector .citation", name);
      assert.ok((await ui.shown(".inspector .listing").textContent()).includes(MARKUP));
    }
    assert.equal(await ui.page.locator("main :is(img, b, i)").count(), 0);
    assert.equal(await ui.page.title(), "Cairn");
  });

  it("follows the system's theme until one is chosen", async () => {
    const theme = () => ui.page.locator("html").getAttribute("data-theme");
    await ui.page.emulateMedia({ colorScheme: "dark" });
    await ui.visit("index");
    assert.equal(await theme(), "dark");
    await ui.control("Switch between light and dark").click();
    await ui.page.reload();
    assert.equal(await theme(), "light");
  });

  for (const [match, q] of [
    ["exact", "heron()"],
    ["regex", "her.n\\("],
  ]) {
    it(`highlights the match of a search by ${match} after its file is edited`, async () => {
      const file = join(root, `${match}.py`);
      writeFileSync(file, "import os\nheron()\n");
      await ui.visit(`search?${new URLSearchParams({ q, match, path: `${match}.py` })}`);
      await ui.awaitText(".inspector .citation", `${match}.py:2`);
      writeFileSync(file, "import os\nimport re\n\nheron()\n");
      await ui.shown(".card").click();
      await ui.awaitText(".inspector .citation", `${match}.py:4`);
      assert.deepEqual(await ui.shown(".inspector .cited").allTextContents(), ["heron()"]);

      writeFileSync(file, "import os\nimport re\n");
      await ui.shown(".card").click();
      await ui.awaitText(".inspector .notice", "no longer has this match");
      assert.equal(await ui.shown(".inspector .cited").count(), 0);
    });
  }

  for (const [side, q] of [
    ["below", "spoke_0"],
    ["above", "spoke_498"],
  ]) {
    it(`stays at the same lines when more are shown ${side}`, async () => {
      await ui.visit(`search?q=${q}&match=exact`);
      const more = ui.shown(".more").filter({ hasText: side });
      await more.scrollIntoViewIfNeeded();
      const edge = ui.shown(".inspector .line").nth(side === "below" ? -1 : 0);
      const [number, { y }] = [await edge.getAttribute("data-line"), await edge.boundingBox()];
      await more.click();
      await more.waitFor({ state: "detached" });

      assert.ok(Math.abs((await ui.shown(`.inspector [data-line="${number}"]`).boundingBox()).y - y) < 2);
    });
  }

  it("stays at the same result when more results are shown", async () => {
    await ui.visit("search?q=flamingo&match=exact");
    await ui.shown(".card").nth(19).click();
    await ui.awaitText(".inspector .citation", "bird19.py");
    await ui.control("Show more").scrollIntoViewIfNeeded();
    const { y } = await ui.shown(".card").nth(19).boundingBox();
    await ui.control("Show more").click();
    await ui.shown(".card").nth(20).waitFor();

    assert.equal((await ui.shown(".card[aria-current]").boundingBox()).y, y);
  });

  for (const part of ["art.py", "CAR", "*.py", "cart.py:1"]) {
    it(`filters by ${part} for cart.py`, async () => {
      await ui.visit(`search?${new URLSearchParams({ q: "price", match: "exact", path: part })}`);
      await ui.awaitText("h3", /^1 matching file$/);

      assert.match(await ui.shown(".card .citation").textContent(), /^cart\.py/);
    });
  }

  for (const part of ["[id]", "shop)/[id]/vi"]) {
    it(`filters by ${part} for a path with brackets`, async () => {
      await ui.visit(`search?${new URLSearchParams({ q: "toucan", match: "exact", path: part })}`);
      await ui.awaitText("h3", /^1 matching file$/);

      assert.match(await ui.shown(".card .citation").textContent(), /\[id]\/view\.py/);
    });
  }

  it("searches commits and libraries", async () => {
    await ui.visit("search?q=charge+a+fifth&scope=history");
    await ui.awaitText(".inspector", "+def tax(price):");
    await ui.visit("search?q=season&scope=dependency");
    await ui.awaitText(".inspector .cited", "coarse");

    assert.match(await ui.shown(".card .citation").textContent(), /^salt@1\.2\.0/);
  });

  it("shows a symbol's history, and each commit's changes", async () => {
    await ui.visit("search?q=tax&scope=code");
    await ui.awaitText(".inspector h2", /^tax$/);
    await ui.control("History").click();
    await ui.awaitText(".commit", `Charge a fifth ${MARKUP}`);
    await ui.page.reload();
    await ui.awaitText(".commit", "Ada");
    assert.equal(await ui.shown(".commit").count(), 1, "A later commit changed only another symbol.");
    await ui.shown(".commit").click();
    await ui.awaitText(".inspector .listing", "+def tax(price):");
    await ui.page.goBack();
    await ui.awaitText(".inspector h3", "1 commit");
  });
}
