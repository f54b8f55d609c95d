/** @file Adding a folder with video, on a machine that has no models yet. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { writeSettings, writeTour } from "./project.js";
import { Ui } from "./ui.js";

describe("the viewer without models", () => {
  /** It never answers, so the download lasts as long as the test looks at it. */
  const hub = createServer(() => {});
  after(() => hub.close().closeAllConnections());
  const ui = new Ui(async ({ home, scratch }) => {
    writeTour(join(talks, "tour.webm"));
    writeSettings(home, { objectModel: "detr-resnet-50" });
    await once(hub.listen(0, "127.0.0.1"), "listening");
    const HF_ENDPOINT = `http://127.0.0.1:${hub.address().port}`;
    const variables = {
      HF_ENDPOINT,
      HF_HUB_OFFLINE: "0",
      no_proxy: "127.0.0.1",
      CAIRN_MODELS: join(scratch, "models"),
    };
    return { folders: ["--allow", join(scratch, "allowed")], variables };
  });
  const talks = join(ui.scratch, "allowed/talks");

  it("counts media that waits apart from what was skipped, and shows downloads before and while they run", async () => {
    await ui.visit("index");
    await ui.page.getByRole("textbox", { name: "Folder to index" }).fill(talks);
    await ui.control("Add folder").click();
    await ui.awaitText("header .badge", "complete");
    await ui.awaitText(".notice", "first downloads up to detr-resnet-50 (167 MB)");
    const figures = await ui.shown(".figures > div").allTextContents();
    assert.deepEqual(figures.slice(2), ["Media to analyse1", "Skipped0", "Failed0"]);
    await ui.awaitText(".notice", "Choose Analyse videos");

    await ui.control("Analyse videos").click();
    await ui.page.getByRole("link", { name: "Search", exact: true }).click();
    const strip = ui.page.getByRole("status", { name: "Downloads" });
    await strip.filter({ hasText: "0 B of 167 MB" }).waitFor();
    await strip.getByRole("link").click();
    await ui.control("Cancel").click();
    await strip.waitFor({ state: "hidden" });
  });
});
