/** @file A PDF by its pages, a presentation by its slides, a workbook by its sheets, and any other document as one text. */
/** @import {Place} from "../types.js" */
/** @import {Pane} from "./inspector.js" */
import { callTool, fetchPage } from "../api.js";
import { documentText, headerBefore, PAGE_BREAK, sheetName } from "../document-text.js";
import { button, fill, h } from "../dom.js";
import { documentType } from "../format.js";
import { icon } from "../icons.js";
import { messageOf, note } from "../widgets.js";
import { citedLines } from "./relocate.js";
import { growingWindow, scrollToLine } from "./window.js";

/** @typedef {{first: number, last: number, name?: string}} Part Its lines. */
/** @typedef {(part: number) => void} Turn */

/**
 * @param {string[]} lines
 * @param {string | undefined} type
 * @returns {Part[]}
 */
function partsOf(lines, type) {
  const isPaged = type !== "sheet" && lines.includes(PAGE_BREAK);
  const breaks = lines.flatMap((line, index) =>
    (isPaged ? line === PAGE_BREAK : type === "sheet" && sheetName(line)) ? [index + 1] : [],
  );
  const starts = isPaged || breaks.length === 0 ? [0, ...breaks] : breaks;
  return starts.map((start, index) => ({
    first: start + 1,
    last: (starts[index + 1] ?? lines.length + 1) - 1,
    name: start > 0 ? sheetName(lines[start - 1]) : undefined,
  }));
}

/**
 * @param {string} unit
 * @param {number} shown
 * @param {number} count
 * @param {Turn} turn
 */
function pager(unit, shown, count, turn) {
  /** @type {(way: string, key: string, to: number, picture: "left" | "right") => HTMLElement} */
  const step = (way, key, to, picture) => {
    const label = `${way} ${unit.toLowerCase()}`;
    const disabled = to < 1 || to > count ? "" : undefined;
    const attributes = { "aria-label": label, title: `${label} (${key})`, "aria-keyshortcuts": key, disabled };
    return button(attributes, () => turn(to), icon(picture));
  };
  const choice = h(
    "select",
    { "aria-label": unit },
    Array.from({ length: count }, (_, index) => h("option", { value: index + 1 }, `${unit} ${index + 1} of ${count}`)),
  );
  choice.value = String(shown);
  choice.addEventListener("change", () => turn(Number(choice.value)));
  return h(
    "div",
    { class: "toolbar parts" },
    step("Previous", "P", shown - 1, "left"),
    choice,
    step("Next", "N", shown + 1, "right"),
  );
}

/**
 * @param {Part[]} sheets
 * @param {number} shown
 * @param {Turn} turn
 */
const sheetTabs = (sheets, shown, turn) =>
  h(
    "div",
    { class: "toolbar parts", role: "group", "aria-label": "Sheets" },
    sheets.map(({ name }, index) =>
      button({ class: "quiet", "aria-pressed": String(index + 1 === shown) }, () => turn(index + 1), name),
    ),
  );

/**
 * Fills in when the page is drawn, which the text does not wait for.
 * @param {Place} place
 * @param {number} page
 * @param {AbortSignal} signal
 */
function pagePicture(place, page, signal) {
  const frame = h("div", { class: "page-picture drawing" });
  fetchPage(place, page, signal)
    .then(async (png) => {
      const picture = h("img", { alt: `Page ${page}`, src: URL.createObjectURL(png) });
      await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
      fill(frame, picture);
    })
    .catch((error) => fill(frame, note(messageOf(error))))
    .finally(() => frame.classList.remove("drawing"));
  return frame;
}

/**
 * @param {Place} place
 * @param {number} asked Which page, slide or sheet; 0 for the place's own.
 * @param {Turn} turn
 * @param {AbortSignal} signal
 * @returns {Promise<Pane>}
 */
export async function documentPane(place, asked, turn, signal) {
  const { text } = await callTool("read_chunk", { root: place.root, path: place.path, start_line: 1 }, signal);
  const lines = text.split("\n");
  const type = documentType(place.path);
  const parts = partsOf(lines, type);
  const { first, last, isCited } = citedLines(place);
  const own = parts.findIndex((part) => first <= part.last) + 1 || parts.length;
  const shown = parts[asked - 1] ? asked : own;
  const part = parts[shown - 1];
  const [from, to] = shown === own ? [first, last] : [part.first, part.first];
  const picture = type === "pdf" ? [pagePicture(place, shown, signal), h("h3", {}, `Text of page ${shown}`)] : [];

  const scroller = await growingWindow("Document", (before, after) => {
    const [start, end] = [Math.max(part.first, from - before), Math.min(part.last, Math.min(to, from + after) + after)];
    const body = documentText(lines.slice(start - 1, end), {
      first: start,
      header: headerBefore(lines, start - 1),
      isCited,
    });
    body.classList.add(type ?? "text");
    body.querySelector(`[data-line="${place.match_line}"]`)?.classList.add("match");
    if (!body.hasChildNodes()) {
      body.append(h("p", { class: "muted" }, "No text was found here."));
    }
    return { content: [...picture, body], above: start - part.first, below: part.last - end };
  });
  const isPaged = type === "pdf" || type === "slide" || (type !== "sheet" && parts.length > 1);
  const controls = [
    ...(isPaged ? [pager(type === "slide" ? "Slide" : "Page", shown, parts.length, turn)] : []),
    ...(type === "sheet" && part.name ? [sheetTabs(parts, shown, turn)] : []),
  ];
  const keyLine = () => scroller.querySelector(".match") ?? scroller.querySelector(".cited");
  return { content: [...controls, scroller], onShown: () => isPaged || scrollToLine(scroller, keyLine()) };
}
