/** @file The keys that work in every view. A control names its own in aria-keyshortcuts. */
import { byId } from "./dom.js";

/** @param {string} selector */
const firstVisible = (selector) =>
  [...document.querySelectorAll(selector)].find(
    /** @returns {element is HTMLElement} */ (element) => element instanceof HTMLElement && element.checkVisibility(),
  );

export const focusInspector = () => firstVisible(".inspector:not(.idle) .inspector-body")?.focus();

function focusResults() {
  const chosen = firstVisible(".card[aria-current] .card-title, .canvas, .module[aria-current] button");
  (chosen ?? firstVisible(".card-title, .module button"))?.focus();
}

function focusSearchBox() {
  byId("query", HTMLInputElement).select();
  byId("query", HTMLInputElement).focus();
}

/** @type {Record<string, (() => void) | undefined>} */
const ACTIONS = { "/": focusSearchBox, s: focusInspector, Escape: focusResults };

/** @param {KeyboardEvent} event */
export function handleShortcut(event) {
  const { target, key } = event;
  const isTyping = target instanceof HTMLInputElement && target.type !== "checkbox";
  if (key === "Escape" && isTyping) {
    event.preventDefault();
    target.blur();
  }
  const isChoosing = target instanceof HTMLSelectElement && /^[a-z]$/i.test(key);
  if (
    isTyping ||
    isChoosing ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]")
  ) {
    return;
  }
  const control = /^\w$/.test(key) ? firstVisible(`[aria-keyshortcuts~="${key}" i]`) : undefined;
  const action = control ? () => control.click() : ACTIONS[key.length === 1 ? key.toLowerCase() : key];
  if (action) {
    event.preventDefault();
    action();
  }
}
