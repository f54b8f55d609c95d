/** @file Moments that subtitles give, which need no model. */
import assert from "node:assert/strict";
import { it } from "node:test";

export function moments(ui) {
  it("plays a moment from its start", async () => {
    await ui.visit("search?q=lighthouse+keeper");
    await ui.shown(".moment").first().click();
    const start = await ui.shown("video[autoplay]").evaluate(async (video) => {
      while (video.played.length === 0 || video.currentTime < video.played.start(0) + 0.3) {
        await new Promise((resolve, reject) => (video.error ? reject(video.error) : setTimeout(resolve, 50)));
      }
      return video.played.start(0);
    });

    assert.ok(start > 20 && start <= 24.1, `It started at ${start} s.`);
    await ui.awaitText(".spoken[aria-current]", "lighthouse keeper");
    assert.equal(
      await ui
        .shown(".thumbnail img")
        .first()
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
      320,
    );
  });

  it("previews a spoken phrase's moment, though code has some of its words", async () => {
    await ui.visit("search?q=the+keeper+climbs+the+stairs");
    await ui.shown(".inspector video").waitFor();
    await ui.awaitText(".inspector h3", "Evidence");

    assert.equal(await ui.shown(".card").first().getAttribute("aria-current"), "true");
    assert.equal(await ui.shown(".card-title").first().textContent(), "tour.webm");
    await ui.awaitText(".card-title", "keeper");
  });

  it("previews code that is searched by its name, though a video says it too", async () => {
    await ui.visit("search?q=keeper");
    await ui.awaitText("h3", "Video moments");

    assert.equal(await ui.shown(".inspector h2").textContent(), "keeper");
  });

  it("reaches the player with one key", async () => {
    await ui.visit("search?q=lighthouse+keeper&scope=video");
    await ui.shown(".moment").waitFor();
    await ui.page.keyboard.press("ArrowDown");
    await ui.page.keyboard.press("Enter");
    await ui.shown("video:focus").waitFor();

    assert.ok(await ui.shown("video").evaluate((video) => video.autoplay));
  });

  it("exports moments in every format, with handles", async () => {
    await ui.visit("search?q=lighthouse+keeper&scope=video");
    await ui.page.getByLabel("Handles").fill("2");
    for (const [format, extension, content] of [
      ["edl", "edl", /00:00:22:00 00:00:29:00/],
      ["otio", "otio", /"OTIO_SCHEMA" ?: ?"Timeline/],
      ["fcpxml", "fcpxml", /<fcpxml[^]*tour\.webm/],
      ["xmeml", "xml", /<xmeml[^]*tour\.webm/],
      ["csv", "csv", /tour\.webm,24/],
    ]) {
      await ui.page.getByLabel("Format").selectOption(format);
      const file = await ui.download(ui.control("Export"));

      assert.equal(file.name, `cairn-moments.${extension}`);
      assert.match(file.bytes.toString(), content);
    }
  });
}
