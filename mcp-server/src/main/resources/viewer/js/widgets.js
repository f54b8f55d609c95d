/** @file Small pieces that several views show. */
/** @import {Place, Route} from "./types.js" */
/** @import {IconName} from "./icons.js" */
import { button, fill, h } from "./dom.js";
import { isAmongOthers } from "./folders.js";
import { baseName, groupOf, position, titleOf } from "./format.js";
import { icon } from "./icons.js";

/**
 * Shows what stands between backticks as code.
 * @param {string} text
 */
export const withCode = (text) =>
  text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @param {string} text */
export const note = (text) => h("p", { class: "notice", role: "status" }, withCode(text));

/** @param {string[]} [texts] */
export const notes = (texts) => [...new Set(texts)].map(note);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const failure = (error) => h("p", { class: "notice", role: "alert" }, withCode(messageOf(error)));

/**
 * A titled list, or nothing if it is empty.
 * @param {string} title
 * @param {HTMLElement[]} entries
 */
export const section = (title, entries) =>
  entries.length > 0 ? [h("h3", {}, title), h("div", { class: "entries" }, entries)] : [];

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} text
 */
export const empty = (picture, title, text) =>
  h("div", { class: "empty" }, icon(picture), h("h2", {}, title), h("p", {}, text));

/**
 * @param {string} tone
 * @param {string} text
 */
export const badge = (tone, text) => h("span", { class: "badge", "data-tone": tone }, text);

/** @param {string} tone */
export const dot = (tone) => h("span", { class: "dot", "data-tone": tone });

/**
 * A path and its lines. When space is short, the folders give way first.
 * @param {Place} place
 */
export function citation(place) {
  if (place.commit) {
    const label = ["commit", place.commit.slice(0, 10), place.date?.split("T")[0], place.author].join(" ").trim();
    return h("span", { class: "citation" }, h("span", { class: "clip" }, label));
  }
  const name = baseName(place.path);
  const home = place.dependency ?? (isAmongOthers(place.root) ? baseName(place.root) : "");
  const path = home ? `${home}/${place.path}` : place.path;
  return h(
    "span",
    { class: "citation", title: `${place.root}/${place.path}` },
    h("span", { class: "clip" }, path.slice(0, -name.length)),
    h("span", { class: "clip" }, name + position(place)),
  );
}

/**
 * One row of a list of places.
 * @param {Place} place
 * @param {string} remark
 * @param {() => void} action
 */
export const placeEntry = (place, remark, action) =>
  button(
    { class: "entry", title: place.signature },
    action,
    dot(groupOf(place)),
    h("span", { class: "clip" }, titleOf(place)),
    h("span", { class: "count clip" }, baseName(place.path) + position(place)),
    h("span", { class: "count fixed push" }, remark),
  );

/**
 * @param {Route} route
 * @param {() => void} action
 * @param {boolean} withHandler
 */
export const routeEntry = ({ method, pattern, handler }, action, withHandler = false) =>
  button(
    { class: "entry route", title: `${method} ${pattern} → ${titleOf(handler)}`, "aria-label": `${method} ${pattern}` },
    action,
    h("span", { class: "method" }, method === "*" ? "ANY" : method),
    h("code", { class: "clip" }, pattern),
    withHandler && h("span", { class: "count clip push" }, titleOf(handler)),
  );

/** @param {number} fraction */
export function bar(fraction) {
  const filled = h("div");
  filled.style.width = `${Math.min(1, fraction) * 100}%`;
  return h("div", { class: "bar" }, filled);
}

/**
 * Labelled bars.
 * @param {{name: string, fraction: number, figure: string}[]} rows
 */
export function bars(rows) {
  const cells = rows.flatMap(({ name, fraction, figure }) => [
    h("span", { class: "clip" }, name),
    bar(fraction),
    h("span", { class: "count" }, figure),
  ]);
  return h("div", { class: "shares" }, cells);
}

/**
 * Runs work whose outcome goes into one element. New work abandons the last, and a failure is shown there.
 * @param {HTMLElement} element
 * @returns {(work: (signal: AbortSignal) => Promise<void> | void) => Promise<void>}
 */
export function loader(element) {
  let latest = new AbortController();
  return async (work) => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    element.ariaBusy = "true";
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) {
        fill(element, failure(error));
      }
    }
    if (!signal.aborted) {
      element.ariaBusy = "false";
    }
  };
}
