/** @file The viewer in Chromium, on a real engine. */
import assert from "node:assert/strict";
import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { startBrowser, startChat, startViewer } from "./harness.js";
import { CROWD, MARKUP, writeProject, writeSettings } from "./project.js";

describe("the viewer", () => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cairn-viewer-")));
  const root = join(scratch, "project");
  let viewer, browser, page, complaints;

  const shown = (selector) => page.locator(`.view:not([hidden]) ${selector}`);
  const control = (name) => page.getByRole("button", { name, exact: true });
  const awaitText = (selector, hasText) => shown(selector).filter({ hasText }).first().waitFor();
  const awaitSize = (size) => awaitText("[aria-label=Size]", new RegExp(`^${size}$`));
  const visit = (fragment) => page.goto(`${viewer.address}#${fragment}`);

  async function exported(format) {
    const [download] = await Promise.all([page.waitForEvent("download"), control(`Export as ${format}`).click()]);
    return readFileSync(await download.path());
  }

  before(async () => {
    writeProject(root);
    writeSettings(join(scratch, "data"));
    const chat = await startChat(`It is a fifth of the price [1]. ${MARKUP}`);
    viewer = await startViewer(root, { CAIRN_HOME: join(scratch, "data"), ...chat });
    browser = await startBrowser();
    page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    page.setDefaultTimeout(Number(process.env.CAIRN_TEST_PATIENCE_MS ?? 60_000));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith(viewer.address) || complaints.push(request.url()));
  });

  beforeEach(() => (complaints = []));
  afterEach(() => assert.deepEqual(complaints, []));

  after(async () => {
    await browser?.close();
    await viewer?.stop();
    rmSync(scratch, { recursive: true });
  });

  it("shows a row under its header, and a page as it reads", async () => {
    await visit("search?q=okapi");
    await awaitText(".card .table-header", "animal,pen");
    await awaitText(".inspector .table-header", "animal,pen");
    await visit("search?q=narwhal");
    await awaitText(".card .readable", "The narwhal's pool opens at nine.");
  });

  it("searches for a pasted report of 100,000 characters, with its line breaks", async () => {
    const report = "The sales tax on a price is wrong\n".padEnd(99_999, "税额 wrong tax\n") + ".";
    await visit("search");
    const sent = page.waitForRequest(/search_code_intent/);
    await page.getByRole("searchbox").evaluate((box, text) => {
      const { ClipboardEvent, DataTransfer } = box.ownerDocument.defaultView;
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, report);

    assert.ok((await sent).postDataJSON().query === report);
    await awaitText(".card-title", "tax");
    await page.reload();
    await awaitText(".card-title", "tax");
  });

  it("searches, and shows highlighted source with a link to the editor", async () => {
    await visit("search");
    await page.getByRole("searchbox").fill("sales tax on a price");
    await awaitText(".card-title", "tax");
    await page.keyboard.press("ArrowDown");
    await awaitText(".inspector .cited .hljs-keyword", "def");

    assert.equal(await page.locator(":focus").textContent(), "tax");
    assert.equal(await shown(".inspector .cited").count(), 3);
    const link = page.getByRole("link", { name: "Open in the editor" });
    assert.equal(await link.getAttribute("href"), `vscode://file${root}/cart.py:1`);
    await page.getByRole("combobox", { name: "Editor" }).selectOption("idea");
    assert.equal(await link.getAttribute("href"), `idea://open?file=${root}/cart.py&line=1`);
  });

  for (const late of ["js/main.js", "tools/index_status"]) {
    it(`searches for what was typed while ${late} was loading`, async () => {
      await visit("search");
      let release;
      const typed = new Promise((resolve) => (release = resolve));
      await page.route(`**/${late}`, (route) => typed.then(() => route.continue()));
      await page.reload({ waitUntil: late.endsWith(".js") ? "commit" : "load" });
      await page.getByRole("searchbox").fill("sales tax");
      release();
      await awaitText(".card-title", "tax");
      await page.unrouteAll({ behavior: "wait" });

      assert.equal(await page.getByRole("searchbox").inputValue(), "sales tax");
    });
  }

  it("follows a result whose lines have moved since the search", async () => {
    writeFileSync(join(root, "moving.py"), "def pelican():\n    pass\n");
    await visit("search?q=pelican");
    await awaitText(".inspector .citation", "moving.py:1-2");
    writeFileSync(join(root, "moving.py"), "import os\n\n\ndef pelican():\n    pass\n");
    await shown(".card").first().click();
    await awaitText(".inspector .citation", "moving.py:4-5");

    assert.deepEqual(await shown(".inspector .cited").allTextContents(), ["def pelican():", "    pass"]);
  });

  it("keeps markup in indexed text and in file names as text", async () => {
    await visit("search?q=walrus&match=exact");
    for (const name of ["<i>walrus #1.js", "walrus.md"]) {
      await shown(".card").filter({ hasText: name }).click();
      await awaitText(".inspector .citation", name);
      assert.ok((await shown(".inspector .listing").textContent()).includes(MARKUP));
    }
    assert.equal(await page.locator("main :is(img, b, i)").count(), 0);
    assert.equal(await page.title(), "Cairn");
  });

  it("expands the graph by mouse and by keyboard, filters it and exports it", async () => {
    await visit("graph?target=tax");
    await awaitSize("2 nodes, 1 edge");
    // The caller lies to the left, and the two are centred.
    const { width, height } = await shown(".canvas").boundingBox();
    await shown(".canvas").click({ position: { x: width / 2 - 150, y: height / 2 } });
    await awaitSize("3 nodes, 2 edges");
    await page.keyboard.press("ArrowLeft");
    await awaitText(".inspector h2", "checkout");

    const { nodes, edges } = JSON.parse(await exported("JSON"));
    const calls = edges.map(({ from, to, sites }) => [nodes[from].symbol, nodes[to].symbol, sites[0].line]);
    assert.deepEqual(calls, [
      ["total", "tax", 7],
      ["checkout", "total", 11],
    ]);
    assert.equal((await exported("PNG")).toString("latin1", 1, 4), "PNG");
    await shown(".filters button").filter({ hasText: "calls" }).click();
    await awaitSize("2 nodes, 0 edges");
    await shown(".filters button").filter({ hasText: "function" }).click();
    await awaitSize("0 nodes, 0 edges");
  });

  it("lists the mentions that no edge explains, and shows their lines", async () => {
    await visit("graph?target=checkout");
    await awaitText(".inspector h2", "checkout");
    await shown(".details [value=callers]").click();
    await shown(".mentions .entry").filter({ hasText: "till.jinja:2" }).click();
    await awaitText(".inspector .cited", "{{ checkout(prices) }}");
  });

  it("follows a call into a library, and shows its source", async () => {
    await visit("graph?target=cook.js:4");
    await awaitText(".inspector h2", "cook");
    await shown(".details [value=callees]").click();
    await awaitSize("2 nodes, 1 edge");
    await shown(".details .entry").filter({ hasText: "season" }).click();
    await awaitText(".inspector .cited", "coarse");
    await page.keyboard.press("Enter");

    assert.equal(await shown(".inspector .citation").textContent(), "salt@1.2.0/index.js:1-3");
    assert.equal(await shown(".details [value=callees]").count(), 0);
  });

  it("finds a path between two symbols", async () => {
    await visit("graph?target=checkout&to=tax");
    await awaitSize("3 nodes, 2 edges");
  });

  it("draws 500 nodes and moves among them", async () => {
    await visit("graph?target=hub");
    await awaitText(".inspector h2", "hub");
    await shown(".details [value=callers]").click();
    await awaitSize(`${CROWD} nodes, ${CROWD - 1} edges`);
    await page.keyboard.press("ArrowLeft");
    await awaitText(".inspector h2", "spoke_");
    await page.keyboard.press("Delete");
    await awaitSize(`${CROWD - 1} nodes, ${CROWD - 2} edges`);
  });

  it("shows problems and changes the mode", async () => {
    await visit("index");
    await awaitText(".problems", "broken.pdf");
    await awaitText("[aria-label='Files by mode']", "signature");
    await page.getByRole("combobox", { name: "Mode" }).selectOption("full");
    await shown("[aria-label='Files by mode']").getByText("signature").waitFor({ state: "detached" });
    await awaitText("header .badge", "partial");
  });

  it("starts the analysis of videos, cancels it and takes it up again", async () => {
    // Analysis waits for a file that is still growing, so there is always something to cancel.
    const recording = join(root, "recording.webm");
    writeFileSync(recording, "0");
    const recorder = setInterval(() => appendFileSync(recording, "0"), 200);
    try {
      await control("Analyse videos").click();
      await awaitText("[aria-label=Progress]", "video");
      await control("Cancel").click();
      await awaitText("header .badge", "cancelled");
    } finally {
      clearInterval(recorder);
      rmSync(recording);
    }
    await control("Reindex").click();
    await awaitText("header .badge", "partial");
  });

  it("plays a moment from its start", async () => {
    await visit("search?q=lighthouse+keeper");
    await shown(".moment").first().click();
    const start = await shown("video[autoplay]").evaluate(async (video) => {
      while (video.played.length === 0 || video.currentTime < video.played.start(0) + 0.3) {
        await new Promise((resolve, reject) => (video.error ? reject(video.error) : setTimeout(resolve, 50)));
      }
      return video.played.start(0);
    });

    assert.ok(start > 20 && start <= 24.1, `It started at ${start} s.`);
    await awaitText(".spoken[aria-current]", "lighthouse keeper");
    assert.equal(
      await shown(".thumbnail img")
        .first()
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
      320,
    );
  });

  it("answers with citations that lead to their source, and keeps a model's markup as text", async () => {
    await visit("ask");
    await page.getByRole("textbox", { name: "Question" }).fill("How is the sales tax on a price worked out?");
    await page.keyboard.press("Enter");
    await control("Source 1").click();
    await awaitText(".inspector .cited", "sales tax");

    assert.ok((await shown(".answer").textContent()).includes(MARKUP));
    assert.equal(await shown(".answer :is(img, b)").count(), 0);
  });

  it("shows a commit that an answer cites, with its changes", async () => {
    await visit("ask");
    await page.getByRole("textbox", { name: "Question" }).fill("When did tax last change?");
    await page.keyboard.press("Enter");
    await awaitText(".card-title", `Charge a fifth ${MARKUP}`);
    await awaitText(".inspector", "+def tax(price):");

    assert.match(await shown(".inspector .citation").textContent(), /^commit [0-9a-f]{10} [\d-]{10} Ada$/);
    assert.equal(await shown(".injected").count(), 0);
  });

  it("follows the system's theme until one is chosen", async () => {
    const theme = () => page.locator("html").getAttribute("data-theme");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.reload();
    assert.equal(await theme(), "dark");
    await control("Switch between light and dark").click();
    await page.reload();
    assert.equal(await theme(), "light");
  });
});
