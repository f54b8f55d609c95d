/** @file The address's fragment names the view and what it shows, so Back and Reload work. */
/** @import {Place, View} from "./types.js" */
import { byId, markCurrent } from "./dom.js";

/** @typedef {Record<string, string | undefined>} Parameters */

/**
 * @param {string} view
 * @param {Parameters} parameters
 */
function addressOf(view, parameters) {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${view}?${new URLSearchParams(given)}`;
}

/** @param {Place} place */
export const graphAddress = (place) => addressOf("graph", { target: place.id || place.path, root: place.root });

/**
 * Shows a view afresh, even if it shows the same already.
 * @param {string} view
 * @param {Parameters} parameters
 * @param {{replace?: boolean}} options Whether this takes the place of the last step in the history.
 */
export function go(view, parameters, { replace = false } = {}) {
  const address = addressOf(view, parameters);
  history[replace || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("cairn-navigate"));
}

/**
 * Returns a function that has the views ask again.
 * @param {Record<string, View>} views
 */
export function startRouting(views) {
  const tabs = [...document.querySelectorAll("a")].filter((link) => link.dataset.view);
  /** @type {Map<string, string>} */
  const shown = new Map();

  /** @param {boolean} afresh */
  function show(afresh) {
    const [asked, query = ""] = location.hash.slice(1).split("?");
    const name = Object.hasOwn(views, asked) ? asked : "search";
    for (const other of Object.keys(views)) {
      byId(`${other}-view`, HTMLElement).hidden = other !== name;
    }
    document.querySelectorAll("video").forEach((video) => video.pause());
    const tab = tabs.find((link) => link.dataset.view === name);
    markCurrent(tabs, tab);
    tab?.setAttribute("href", `#${name}?${query}`);
    if (afresh || shown.get(name) !== query) {
      shown.set(name, query);
      views[name].open(new URLSearchParams(query));
    }
  }

  addEventListener("hashchange", () => show(false));
  addEventListener("cairn-navigate", () => show(true));
  show(true);
  return () => {
    shown.clear();
    show(true);
  };
}
