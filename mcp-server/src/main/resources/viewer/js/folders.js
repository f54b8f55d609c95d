/** @file Follows the folders' state, and shows it in the top bar. */
/** @import {Folder} from "./types.js" */
import { callTool } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { baseName, counted, words } from "./format.js";
import { onNavigate, parameter } from "./route.js";

const BUSY_POLL_MS = 700;
const IDLE_POLL_MS = 4000;
const STATES_BY_URGENCY = ["indexing", "failed", "missing", "partial", "cancelled", "complete", "not_indexed"];

const picker = byId("folder", HTMLSelectElement);
const summary = byId("state", HTMLAnchorElement);

/** @type {((folders: Folder[], error?: unknown) => void)[]} */
const listeners = [];
/** @type {Folder[]} */
let folders = [];
let timer = 0;

/** The folder that queries are limited to, if any. */
export const chosenRoot = () => parameter("folder") || undefined;

const indexed = () => folders.filter(({ state }) => state !== "not_indexed");

/**
 * Whether a citation must name its folder.
 * @param {string} root
 */
export const isAmongOthers = (root) => root !== chosenRoot() && indexed().length > 1;

/** @param {string} state */
const stateDot = (state) => h("span", { class: "dot", "data-tone": state });

/**
 * A folder that the viewer was started with is still listed when it is both gone and forgotten.
 * @param {Folder} folder
 */
const hasAnythingLeft = ({ state, chunks, last_run, media }) => state !== "missing" || chunks > 0 || last_run || media;

/** The chosen folders whose videos someone has had analysed. Searching any other would start that. */
export const rootsWithVideo = () =>
  folders
    .filter(({ media }) => media?.started)
    .map(({ root }) => root)
    .filter((root) => root === (chosenRoot() ?? root));

/** @param {(folders: Folder[], error?: unknown) => void} listener */
export const onFolders = (listener) => listeners.push(listener);

/** @param {(root: string) => void} listener */
export const onRootChosen = (listener) => picker.addEventListener("change", () => listener(picker.value));

/** Asks now, and from then on at intervals while the page can be seen. */
export async function refreshFolders() {
  try {
    folders = (await callTool("index_status", {})).folders.filter(hasAnythingLeft);
    showPicker();
    showSummary();
    listeners.forEach((listener) => listener(folders));
  } catch (error) {
    fill(summary, stateDot("failed"), "Not connected");
    listeners.forEach((listener) => listener(folders, error));
  }
  clearTimeout(timer);
  const busy = folders.some(({ state }) => state === "indexing");
  timer = window.setTimeout(() => document.hidden || refreshFolders(), busy ? BUSY_POLL_MS : IDLE_POLL_MS);
}

document.addEventListener("visibilitychange", () => document.hidden || refreshFolders());
onNavigate(showPicker);

function showPicker() {
  const roots = ["", ...new Set([...indexed().map(({ root }) => root), chosenRoot() ?? []].flat())];
  if (roots.join("\n") !== [...picker.options].map(({ value }) => value).join("\n")) {
    fill(
      picker,
      roots.map((value) => h("option", { value, title: value }, baseName(value) || "All folders")),
    );
  }
  picker.value = chosenRoot() ?? "";
  picker.hidden = roots.length <= 2 && !chosenRoot();
}

function showSummary() {
  const state = STATES_BY_URGENCY.find((urgent) => folders.some((folder) => folder.state === urgent)) ?? "not_indexed";
  const stage = folders.flatMap(({ stages }) => stages).find(({ running, total }) => running && total > 0);
  const files = folders.reduce((sum, folder) => sum + folder.files.indexed, 0);
  const progress = stage ? `${stage.name} ${Math.floor((100 * stage.done) / stage.total)}%` : words(state);
  fill(
    summary,
    stateDot(state),
    folders.length === 1 && h("span", { class: "clip" }, baseName(folders[0].root)),
    h("span", { class: "count" }, state === "complete" ? counted(files, "file") : progress),
  );
}
