/** @file The strip that shows, in every view, which models video analysis is fetching. */
/** @import {Media} from "./types.js" */
import { fill, h } from "./dom.js";
import { onFolders } from "./folders.js";
import { size } from "./format.js";
import { addressOf } from "./route.js";
import { bar } from "./widgets.js";

/**
 * Such as "319 MB: whisper-tiny (152 MB), detr-resnet-50 (167 MB)", or "" for none.
 * @param {Media["downloads"]} downloads
 */
export function describeDownloads(downloads) {
  const models = Object.entries(downloads).map(([model, bytes]) => `${model} (${size(bytes)})`);
  const total = Object.values(downloads).reduce((sum, bytes) => sum + bytes, 0);
  return models.length > 1 ? `${size(total)}: ${models.join(", ")}` : models.join();
}

/** @param {HTMLElement} strip */
export function showDownloads(strip) {
  const [text, progress] = [h("span", { class: "clip" }), h("span", { class: "row" })];
  const link = h("a", { class: "push" }, "Details, or cancel");
  fill(strip, progress, text, link);
  onFolders((folders) => {
    const busy = folders.flatMap(({ state, media }) => (state === "indexing" && media?.started ? [media] : []));
    const wanted = describeDownloads(Object.assign({}, ...busy.map(({ downloads }) => downloads)));
    const now = busy.find(({ download }) => download)?.download;
    strip.hidden = !wanted;
    link.href = addressOf("index");
    fill(progress, now && [bar(now.done / now.total), `${size(now.done)} of ${size(now.total)}`]);
    fill(text, now && `Now ${now.stage}. `, `Video analysis downloads ${wanted}.`);
  });
}
