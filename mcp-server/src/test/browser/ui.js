/** @file A viewer on a scratch folder, whose page is loaded anew for each test. Any error in the page, or request to elsewhere, fails the test. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { startBrowser, startViewer } from "./harness.js";

const VIEWPORT = { width: 1400, height: 860 };
const PATIENCE_MS = Number(process.env.CAIRN_TEST_PATIENCE_MS ?? 60_000);

export class Ui {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), "cairn-viewer-")));
  home = join(this.scratch, "data");
  page;
  #viewer;
  #browser;
  #complaints = [];
  #expectsRefusals = false;

  /** `prepare` writes the folders, and returns the viewer's `folders` and `variables`. */
  constructor(prepare) {
    before(async () => {
      const { folders, variables } = await prepare(this);
      this.#viewer = await startViewer(folders, { CAIRN_HOME: this.home, ...variables });
      this.#browser = await startBrowser();
      await this.#openTab();
    });
    afterEach(async () => {
      await this.page.goto("about:blank");
      await this.page.setViewportSize(VIEWPORT);
      this.#expectsRefusals = false;
      assert.deepEqual(this.#complaints.splice(0), []);
    });
    after(async () => {
      await this.#browser?.close();
      await this.#viewer?.stop();
      rmSync(this.scratch, { recursive: true });
    });
  }

  async #openTab() {
    const complaints = this.#complaints;
    this.page = await this.#browser.newPage({ viewport: VIEWPORT });
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on("pageerror", (error) => complaints.push(error.message));
    this.page.on("console", (message) => {
      const isExpected = this.#expectsRefusals && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) {
        complaints.push(message.text());
      }
    });
    this.page.on("request", (request) => {
      if (!request.url().startsWith(this.#viewer.address) && !request.url().startsWith("blob:")) {
        complaints.push(request.url());
      }
    });
  }

  /** For a test in which the server is meant to refuse something. */
  expectRefusals() {
    this.#expectsRefusals = true;
  }

  visit = (fragment) => this.page.goto(this.#viewer.address + (fragment && `#${fragment}`));
  shown = (selector) => this.page.locator(`.view:not([hidden]) ${selector}`);
  control = (name) => this.page.getByRole("button", { name, exact: true });
  awaitText = (selector, hasText) => this.shown(selector).filter({ hasText }).first().waitFor();
  awaitSize = (size) => this.awaitText("[aria-label=Size]", new RegExp(`^${size}$`));
  exported = async (format) => (await this.download(this.control(`Export as ${format}`))).bytes;

  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Calls a tool as the page does, to set a test up. */
  async call(tool, parameters) {
    const response = await fetch(`${this.#viewer.address}tools/${tool}`, {
      method: "POST",
      body: JSON.stringify(parameters),
    });
    assert.ok(response.ok, await response.clone().text());
    return response.json();
  }

  /** Indexes a folder to the end, however long that takes. */
  async index(path, options = {}) {
    let { state } = await this.call("index_folder", { path, ...options, wait_seconds: 30 });
    while (state === "indexing") {
      ({ state } = await this.call("index_folder", { path, wait_seconds: 30 }));
    }
  }
}
