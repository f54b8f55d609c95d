/** @file A passage or a moment as a card in a list, which the arrow keys walk. */
/** @import {Step} from "./route.js" */
/** @import {Choose} from "./selection.js" */
/** @import {Hit, Moment, Place} from "./types.js" */
import { frameAddress } from "./api.js";
import { documentText } from "./document-text.js";
import { button, h } from "./dom.js";
import { baseName, clock, documentType, groupOf, kindOf, position, titleOf } from "./format.js";
import { icon } from "./icons.js";
import { focusInspector } from "./keys.js";
import { headerAbove, listing, tableHeader, withMarks } from "./listing.js";
import { keyOf } from "./selection.js";
import { badge, citation } from "./widgets.js";

const SNIPPET_LINES = 6;
const MAX_ALSO = 3;
const MAX_EVIDENCE = 2;
const VISIT = "cairn-visit";

/** @typedef {{choose: Choose, marked?: RegExp, number?: number}} CardOptions */

/**
 * @param {HTMLElement} card
 * @param {Place} place
 * @param {Choose} choose
 */
function selectable(card, place, choose) {
  card.dataset.place = keyOf(place);
  card.addEventListener("click", () => choose(place));
  card.addEventListener(VISIT, (event) => choose(place, (event instanceof CustomEvent && event.detail) || undefined));
  return card;
}

/**
 * Another place that a card names.
 * @param {Place} place
 * @param {string} name
 * @param {Choose} choose
 */
const otherPlace = (place, name, choose) =>
  button(
    { class: "plain clip", "data-place": keyOf(place) },
    () => choose(place),
    name,
    h("span", { class: "where" }, position(place)),
  );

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
 * A document's lines are not numbered, since no reader could look them up.
 * @param {Hit} hit
 * @param {RegExp} [marked]
 */
function documentSnippet({ matches, snippet, snippet_line = 1, match_line = snippet_line, tables, heading }, marked) {
  if (matches?.length) {
    const lines = matches.slice(0, SNIPPET_LINES).map((match) => match.cells ?? match.text);
    return documentText(lines, { header: matches[0].header, marked });
  }
  const lines = snippet.split("\n").slice(Math.max(0, match_line - snippet_line - 2));
  const body = lines.filter((line) => line.trim() && line.replace(/^#+ /, "") !== heading);
  return documentText(body.slice(0, SNIPPET_LINES - 1), { header: tables?.[0].header, marked });
}

/**
 * @param {Hit} hit
 * @param {RegExp} [marked]
 */
function snippet(hit, marked) {
  if (hit.commit) {
    const body = hit.snippet.split("\n").slice(1).join(" ").trim();
    return body && h("p", { class: "message clamp muted" }, withMarks(body, marked));
  }
  if (documentType(hit.path)) {
    return documentSnippet(hit, marked);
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
function passageCard(hit, { choose, marked, number }) {
  const others = (hit.also ?? []).slice(0, MAX_ALSO).map((also) => {
    const place = { root: hit.root, path: hit.path, dependency: hit.dependency, ...also };
    return otherPlace(
      place,
      also.symbol?.split(".").at(-1) ??
        also.heading ??
        (documentType(hit.path) || also.start_s !== undefined ? "" : "lines"),
      choose,
    );
  });
  const kind = kindOf(hit);
  const card = h(
    "article",
    { class: "card" },
    h(
      "div",
      { class: "card-head" },
      h("div", { class: "row" }, titleParts(titleOf(hit), number), kind && badge(groupOf(hit), kind)),
      citation(hit),
    ),
    snippet(hit, marked),
    others.length > 0 && h("div", { class: "row wrap also" }, h("span", {}, "Also"), others),
  );
  return selectable(card, hit, choose);
}

/**
 * @param {Moment} moment
 * @param {CardOptions} options
 */
export function momentCard(moment, { choose, number }) {
  const frame = h("img", { loading: "lazy", alt: "", src: moment.missing ? undefined : frameAddress(moment) });
  // A recording without a picture keeps the icon that lies behind.
  frame.addEventListener("error", () => frame.remove());
  const evidence = (moment.evidence ?? [])
    .slice(0, MAX_EVIDENCE)
    .map(({ type, value, speaker }) =>
      h("div", { class: "row" }, badge("file", type), h("span", { class: "clip" }, speaker && `${speaker}: `, value)),
    );
  const takes = (moment.takes ?? []).slice(0, MAX_ALSO).map((take) => otherPlace(take, baseName(take.path), choose));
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
  return selectable(card, moment, choose);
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
    : momentCard({ score: 0, ...hit, start_s, end_s: end_s ?? start_s, summary: hit.snippet }, options);
}

/**
 * Focuses a card and opens its place.
 * @param {Element | null | undefined} card
 * @param {Step} [step]
 */
export function visit(card, step) {
  card?.querySelector("button")?.focus({ preventScroll: true });
  card?.dispatchEvent(new CustomEvent(VISIT, { detail: step }));
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} field Where the focus goes from the first card.
 */
export function walkWithArrows(list, field) {
  /** @param {KeyboardEvent} event */
  function step(event) {
    const cards = [...list.querySelectorAll(".card")];
    const here = cards.findIndex((card) => card.contains(document.activeElement));
    if (event.ctrlKey || event.metaKey || event.altKey || !list.checkVisibility()) {
      return;
    }
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = here + (event.key === "ArrowUp" ? -1 : 1);
      if (next < 0) {
        field.focus();
      } else {
        visit(cards[next], { run: "arrows" });
      }
    } else if (["Enter", "ArrowRight"].includes(event.key) && document.activeElement?.matches(".card-title")) {
      event.preventDefault();
      visit(cards[here]);
      focusInspector();
    }
  }
  list.addEventListener("keydown", step);
  field.addEventListener("keydown", step);
}

export function keyHints() {
  const hints = { "↑↓": "results", Enter: "source or player", Esc: "back", G: "graph", H: "history" };
  const parts = Object.entries(hints).map(([key, does]) => h("span", {}, h("kbd", {}, key), ` ${does}`));
  return h("div", { class: "row foot keys" }, parts);
}
