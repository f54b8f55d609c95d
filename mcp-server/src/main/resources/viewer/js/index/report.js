/** @file The counts, progress and problems of one folder. */
/** @import {Folder, Share, Stage} from "../types.js" */
import { h } from "../dom.js";
import { describeDownloads } from "../downloads.js";
import { counted, duration, number, size, words } from "../format.js";
import { bars, note, notes, withCode } from "../widgets.js";

/**
 * @param {string} title
 * @param {HTMLElement} content
 * @param {string} otherwise For when the content is empty.
 */
const panel = (title, content, otherwise = "None yet.") =>
  h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h3", {}, title),
    content.hasChildNodes() ? content : h("p", { class: "muted" }, otherwise),
  );

/**
 * @param {string[][]} rows
 * @param {string} style
 */
const pairs = (rows, style = "") =>
  h(
    "dl",
    { class: `pairs ${style}` },
    rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, withCode(value))]),
  );

/** @param {Stage} stage */
function stageBar({ name, running, done, total, elapsed_ms }) {
  const progress = total > 1 ? `${number(done)} of ${number(total)} · ` : "";
  return {
    name,
    fraction: total > 0 ? done / total : Number(!running),
    figure: progress + (running ? "running" : duration(elapsed_ms)),
  };
}

/** @param {Record<string, Share>} shares */
function shareBars(shares) {
  const rows = Object.entries(shares).sort(([, a], [, b]) => b.files - a.files);
  const all = rows.reduce((sum, [, { files }]) => sum + files, 0);
  return bars(
    rows.map(([name, { files, average_bytes }]) => ({
      name,
      fraction: files / all,
      figure: `${counted(files, "file")} · avg ${size(average_bytes)}`,
    })),
  );
}

/** @param {Folder} folder */
function figures({ files, chunks, media }) {
  const waiting = media?.waiting ?? 0;
  const values = {
    "Files indexed": files.indexed,
    Chunks: chunks,
    ...(waiting > 0 ? { "Media to analyse": waiting } : {}),
    Skipped: files.skipped - waiting,
    Failed: files.failed,
  };
  const cells = Object.entries(values).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, number(value))),
  );
  return h("dl", { class: "panel figures" }, cells);
}

/** @param {Folder["last_run"]} run */
function runRows(run) {
  return run
    ? [
        ["Started", new Date(run.started_at).toLocaleString()],
        ["Time", duration(run.elapsed_ms)],
        [
          "Files",
          `${number(run.scanned)} scanned, ${number(run.changed)} changed, ${run.renamed} renamed, ${run.deleted} deleted`,
        ],
      ]
    : [];
}

/** @param {Folder} folder */
export function folderReport(folder) {
  const models = Object.entries(folder.models).map(([job, model]) => [words(job), model]);
  const problems = folder.problems.map(({ path, reason }) => [path === "." ? "(the folder)" : path, reason]);
  const downloads = folder.media && !folder.media.started && describeDownloads(folder.media.downloads);
  return [
    ...notes(folder.notes),
    downloads && note(`Analyse videos, or a search in Video, first downloads up to ${downloads}.`),
    figures(folder),
    h(
      "div",
      { class: "panels" },
      h(
        "div",
        { class: "stack" },
        panel("Progress", bars(folder.stages.map(stageBar))),
        panel("Models", pairs(models)),
        panel("Last run", pairs(runRows(folder.last_run))),
      ),
      h(
        "div",
        { class: "stack" },
        panel("Files by mode", shareBars(folder.modes)),
        panel("Files by language", shareBars(folder.languages)),
      ),
    ),
    panel("Problems", pairs(problems, "problems"), "No file failed or was skipped."),
  ];
}
