/** @file The address's fragment names the view and all that it shows, so Back and Reload work. */
/** @import {Place, View} from "./types.js" */
import { byId, markCurrent } from "./dom.js";

/** @typedef {Record<string, string | number | undefined>} Parameters */

/**
 * @typedef {object} Step
 * @property {boolean} [replace] Whether this takes the place of the last step in the history.
 * @property {string} [run] Steps in a row that have the same, as from an arrow key, count as one.
 */

const FIRST_VIEW = "map";
const NAVIGATE = "cairn-navigate";

function current() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view: view || FIRST_VIEW, parameters: new URLSearchParams(query) };
}

/** @param {string} name */
export const parameter = (name) => current().parameters.get(name) ?? "";

/**
 * The chosen folder goes along to every view.
 * @param {string} view
 * @param {Parameters} parameters
 */
export function addressOf(view, parameters = {}) {
  const all = Object.entries({ folder: parameter("folder"), ...parameters });
  return `#${view}?${new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])))}`;
}

/** @param {Place} place */
export const graphAddress = ({ id, root, path, start_line }) =>
  addressOf("graph", { target: id || (start_line ? `${path}:${start_line}` : path), root });

/**
 * @param {string} address
 * @param {Step} step
 * @param {boolean} afresh
 */
function navigate(address, { replace = false, run }, afresh) {
  const isSameStep = replace || address === location.hash || (run !== undefined && run === history.state);
  history[isSameStep ? "replaceState" : "pushState"](run ?? null, "", address);
  dispatchEvent(new CustomEvent(NAVIGATE, { detail: afresh }));
}

/**
 * Shows a view afresh, even if it shows the same already.
 * @param {string} view
 * @param {Parameters} parameters
 * @param {Step} step
 */
export const go = (view, parameters, step = {}) => navigate(addressOf(view, parameters), step, true);

/**
 * Changes a part of what the view shows.
 * @param {Parameters} changes
 * @param {Step} step
 */
export function amend(changes, step = {}) {
  const { view, parameters } = current();
  navigate(addressOf(view, { ...Object.fromEntries(parameters), ...changes }), step, false);
}

/** @param {() => void} listener */
export function onNavigate(listener) {
  addEventListener("hashchange", listener);
  addEventListener(NAVIGATE, listener);
}

/**
 * Returns a function that tells whether some parameters differ from those that it was last given.
 * @param {...string} names
 */
export function changeOf(...names) {
  /** @type {string | undefined} */
  let last;
  return (/** @type {URLSearchParams} */ parameters) => {
    const before = last;
    last = JSON.stringify(["folder", ...names].map((name) => parameters.get(name)));
    return last !== before;
  };
}

/** @param {Record<string, View>} views */
export function startRouting(views) {
  const tabs = [...document.querySelectorAll("a")].filter((link) => link.dataset.view);
  /** @type {Map<string, URLSearchParams>} */
  const shown = new Map();

  /** @param {boolean} [afresh] Left out if the browser has changed the address. */
  function show(afresh) {
    const { view, parameters } = current();
    const name = Object.hasOwn(views, view) ? view : FIRST_VIEW;
    for (const other of Object.keys(views)) {
      byId(`${other}-view`, HTMLElement).hidden = other !== name;
    }
    document.querySelectorAll("video").forEach((video) => video.checkVisibility() || video.pause());
    const isNew = String(shown.get(name)) !== String(parameters);
    shown.set(name, parameters);
    // A tab leads back to what its view last showed.
    for (const tab of tabs) {
      const { view: its = "" } = tab.dataset;
      tab.href = addressOf(its, { ...Object.fromEntries(shown.get(its) ?? []), folder: parameter("folder") });
    }
    markCurrent(
      tabs,
      tabs.find((tab) => tab.dataset.view === name),
    );
    if (isNew || afresh !== undefined) {
      views[name].open(parameters, afresh ?? false);
    }
  }

  addEventListener("hashchange", () => show());
  addEventListener(NAVIGATE, (event) => show(event instanceof CustomEvent && event.detail));
  show(true);
}
