/** @file The Index view, and what it starts. */
import assert from "node:assert/strict";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";

export function index(ui, root) {
  it("shows problems and changes the mode", async () => {
    await ui.visit("index");
    await ui.awaitText(".problems", "broken.pdf");
    await ui.awaitText("[aria-label='Files by mode']", "signature");
    await ui.page.getByRole("combobox", { name: "Mode" }).selectOption("full");
    await ui.shown("[aria-label='Files by mode']").getByText("signature").waitFor({ state: "detached" });
    await ui.awaitText("header .badge", "partial");
    assert.equal(await ui.page.getByRole("combobox", { name: "Mode" }).inputValue(), "full");
  });

  it("starts the analysis of videos, cancels it and takes it up again", async () => {
    await ui.visit("index");
    // Analysis waits for a file that is still growing, so there is always something to cancel.
    const recording = join(root, "recording.webm");
    writeFileSync(recording, "0");
    const recorder = setInterval(() => appendFileSync(recording, "0"), 200);
    try {
      await ui.control("Analyse videos").click();
      await ui.awaitText("[aria-label=Progress]", "video");
      await ui.control("Cancel").click();
      await ui.awaitText("header .badge", "cancelled");
    } finally {
      clearInterval(recorder);
      rmSync(recording);
    }
    await ui.control("Reindex").click();
    await ui.awaitText("header .badge", "partial");
  });

  for (const [address, words] of [
    ["search?q=tax&path=nowhere", "Check the file filter"],
    ["search?q=(&match=regex", "choose Exact"],
    ["search?q=zzqx&match=exact", "the Index view says why"],
    ["search?scope=video&like=nothing.png", "Similar shots need"],
    ["graph?target=zzqx_qqq", "Search finds them"],
    ["graph?target=index_folder", "is named index_folder"],
    ["map?folder=/elsewhere", "Start the viewer again"],
  ]) {
    it(`speaks of the page at ${address}`, async () => {
      ui.expectRefusals();
      await ui.visit(address);
      await ui.awaitText(".notice", words);
      const said = (await ui.shown(".notice").allTextContents()).join().replace("is named index_folder", "");

      assert.doesNotMatch(said, /index_status|index_folder|search_code_intent|expand_graph|--allow/);
    });
  }
}
