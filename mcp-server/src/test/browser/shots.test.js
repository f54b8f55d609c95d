/** @file Similar shots, with the real SigLIP 2. CAIRN_MODELS keeps it from one run to the next. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { write, writeClip, writeSettings } from "./project.js";
import { Ui } from "./ui.js";

const SIZE = "size=320x180:rate=5";

describe("the viewer with a model of pictures", () => {
  const ui = new Ui(({ home }) => {
    writeClip(join(root, "fractal.webm"), `mandelbrot=${SIZE},trim=duration=3`);
    writeClip(join(root, "second.webm"), `mandelbrot=${SIZE},trim=duration=3,hflip,eq=brightness=0.05`);
    writeClip(join(root, "bars.webm"), `smptebars=${SIZE}:duration=3`);
    write(join(root, "fractal.srt"), "1\n00:00:00,500 --> 00:00:02,500\nThe opening shot.\n");
    execFileSync("ffmpeg", ["-v", "error", "-i", join(root, "bars.webm"), "-frames:v", "1", join(root, "still.png")]);
    writeSettings(home, { visualModel: "siglip2-base" });
    return { folders: ["--root", root], variables: { HF_HUB_OFFLINE: process.env.HF_HUB_OFFLINE ?? "0" } };
  });
  const root = join(ui.scratch, "footage");
  before(() => ui.index(root, { video: true }));

  it("finds the shots that look like a moment, and exports them", async () => {
    await ui.visit("search?q=opening+shot&scope=video");
    await ui.awaitText(".inspector h2", "fractal.webm");
    await ui.control("Similar shots").click();
    await ui.awaitText("h3", "Similar shots");
    await ui.page.reload();
    await ui.awaitText(".moment", "second.webm");
    assert.doesNotMatch(await ui.shown(".moment").first().textContent(), /bars/);

    await ui.page.getByLabel("Format").selectOption("otio");
    const { tracks } = JSON.parse((await ui.download(ui.control("Export"))).bytes);
    const clips = tracks.children[0].children.map(({ name }) => name);
    assert.deepEqual(clips, await ui.shown(".moment .card-title").allTextContents());
  });

  it("finds the shot that looks like a picture", async () => {
    await ui.visit("search?scope=video");
    await ui.page.getByRole("textbox", { name: "Looks like" }).fill("still.png");
    await ui.page.keyboard.press("Enter");

    assert.equal(await ui.shown(".moment .card-title").first().textContent(), "bars.webm");
  });
});
