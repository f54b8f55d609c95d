/** @file Light or dark: the system's, until the user chooses. */
import { icon } from "./icons.js";
import { recall, remember } from "./preferences.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();

function apply() {
  document.documentElement.dataset.theme = recall("theme") ?? (system.matches ? "dark" : "light");
  changes.dispatchEvent(new Event("change"));
}

/** @param {HTMLButtonElement} toggle */
export function setUpTheme(toggle) {
  toggle.append(icon("theme"));
  toggle.addEventListener("click", () => {
    remember("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

/** @param {() => void} listener */
export const onThemeChange = (listener) => changes.addEventListener("change", listener);

/**
 * A colour of base.css as it is now, for a canvas.
 * @param {string} name
 */
export function colour(name) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
