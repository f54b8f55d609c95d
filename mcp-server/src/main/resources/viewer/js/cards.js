/** @file A passage or a moment as a card in a list, which the arrow keys walk. */
/** @import {Hit, Moment, Place} from "./types.js" */
import { frameAddress } from "./api.js";
import { button, h, markCurrent } from "./dom.js";
import { baseName, clock, groupOf, position, titleOf } from "./format.js";
import { icon } from "./icons.js";
import { headerAbove, listing, tableHeader } from "./listing.js";
import { badge, citation } from "./widgets.js";

const SNIPPET_LINES = 6;
const MAX_ALSO = 3;
const MAX_EVIDENCE = 2;

/** @typedef {{show: (place: Place) => void, marked?: RegExp, number?: number}} CardOptions */

/**
 * @param {HTMLElement} card
 * @param {() => void} action
 */
function selectable(card, action) {
  card.addEventListener("click", () => {
    markCurrent(card.parentElement?.querySelectorAll(".card") ?? [], card);
    action();
  });
  return card;
}

/**
 * @param {string} title
 * @param {number} [number]
 */
const titleParts = (title, number) => [
  number !== undefined && h("span", { class: "number" }, String(number)),
  h("button", { type: "button", class: "plain card-title clip" }, title),
];

/** @param {string[]} lines */
function dedent(lines) {
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}

/**
 * @param {Hit} hit
 * @param {RegExp} [marked]
 */
function snippet(hit, marked) {
  if (hit.commit) {
    return h("p", { class: "clip" }, hit.snippet.split("\n").slice(1).join(" "));
  }
  const language = hit.language ?? hit.path.slice(hit.path.lastIndexOf(".") + 1);
  if (hit.matches?.length) {
    const matches = hit.matches.slice(0, SNIPPET_LINES);
    const text = matches.map((match) => (match.cells ?? match.text).trim()).join("\n");
    const { header } = matches[0];
    return [
      header && tableHeader(header),
      listing(text, { language, marked, numberOf: (index) => matches[index].line }),
    ];
  }
  if (hit.readable) {
    const { readable } = hit;
    const header = hit.tables?.[0].header;
    const text = listing(readable, { language: "text", marked, numberOf: (index) => index + 1 });
    text.classList.add("readable");
    return [header && readable.startsWith("|") && !readable.includes(header) && tableHeader(header), text];
  }
  const start = hit.snippet_line ?? hit.start_line ?? 1;
  const first = Math.max(start, (hit.match_line ?? start) - SNIPPET_LINES + 2);
  const lines = hit.snippet
    .trimEnd()
    .split(/\r?\n/)
    .slice(first - start);
  // A snippet may start inside a block comment, whose words would be coloured as code.
  const opener = /^\s+\*([ /]|$)/.test(lines[0]) && groupOf(hit) !== "document" ? ["/*"] : [];
  const text = [...opener, dedent(lines.slice(0, SNIPPET_LINES))].join("\n");
  return [
    headerAbove(hit, first),
    listing(text, { language, marked, skipped: opener.length, numberOf: (index) => first + index }),
  ];
}

/**
 * @param {Hit} hit
 * @param {CardOptions} options
 */
function passageCard(hit, { show, marked, number }) {
  const others = (hit.also ?? []).slice(0, MAX_ALSO).map((also) => {
    const place = { root: hit.root, path: hit.path, ...also };
    const name = also.symbol?.split(".").at(-1) ?? also.heading ?? "";
    return button({ class: "plain clip" }, () => show(place), name, h("span", { class: "where" }, position(place)));
  });
  const card = h(
    "article",
    { class: "card" },
    h(
      "div",
      { class: "card-head" },
      h("div", { class: "row" }, titleParts(titleOf(hit), number), hit.kind && badge(groupOf(hit), hit.kind)),
      citation(hit),
    ),
    snippet(hit, marked),
    others.length > 0 && h("div", { class: "row wrap also" }, h("span", {}, "Also"), others),
  );
  return selectable(card, () => show(hit));
}

/**
 * @param {Moment} moment
 * @param {CardOptions} options
 */
export function momentCard(moment, { show, number }) {
  const frame = h("img", { loading: "lazy", alt: "", src: frameAddress(moment) });
  // A recording without a picture keeps the icon that lies behind.
  frame.addEventListener("error", () => frame.remove());
  const evidence = (moment.evidence ?? [])
    .slice(0, MAX_EVIDENCE)
    .map(({ type, value }) => h("div", { class: "row" }, badge("file", type), h("span", { class: "clip" }, value)));
  const takes = (moment.takes ?? []).slice(0, MAX_ALSO).map((take) => {
    const open = () => show({ ...moment, ...take, evidence: [] });
    return button(
      { class: "plain clip" },
      open,
      baseName(take.path),
      h("span", { class: "where" }, clock(take.start_s)),
    );
  });
  const card = h(
    "article",
    { class: "card moment" },
    h("div", { class: "thumbnail" }, icon("play"), frame, h("span", {}, clock(moment.start_s))),
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        titleParts(baseName(moment.path), number),
        moment.missing && badge("missing", "missing"),
      ),
      citation(moment),
      evidence.length > 0 ? evidence : h("span", { class: "clip" }, moment.summary),
      takes.length > 0 && h("div", { class: "row wrap also" }, h("span", {}, "Other takes"), takes),
    ),
  );
  return selectable(card, () => show(moment));
}

/**
 * A passage of a transcript is shown as a moment.
 * @param {Hit} hit
 * @param {CardOptions} options
 */
export function hitCard(hit, options) {
  const { start_s, end_s } = hit;
  return start_s === undefined
    ? passageCard(hit, options)
    : momentCard({ ...hit, start_s, end_s: end_s ?? start_s, summary: hit.snippet }, options);
}

/**
 * Focuses a card and shows its place.
 * @param {Element | null | undefined} card
 */
export function visit(card) {
  const title = card?.querySelector("button");
  title?.focus({ preventScroll: true });
  title?.click();
  card?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} field Where the focus goes from the first card.
 */
export function walkWithArrows(list, field) {
  /** @param {KeyboardEvent} event */
  function step(event) {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") {
      return;
    }
    event.preventDefault();
    const cards = [...list.querySelectorAll(".card")];
    const next = cards.findIndex((card) => card.contains(document.activeElement)) + (event.key === "ArrowUp" ? -1 : 1);
    if (next < 0) {
      field.focus();
    } else if (list.checkVisibility()) {
      visit(cards[next]);
    }
  }
  list.addEventListener("keydown", step);
  field.addEventListener("keydown", step);
}
