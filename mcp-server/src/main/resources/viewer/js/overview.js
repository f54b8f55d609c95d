/** @file A folder at a glance, for a view that has been asked nothing yet. */
/** @import {Overview, Place} from "./types.js" */
import { h } from "./dom.js";
import { baseName, counted, number } from "./format.js";
import { bars, placeEntry, section } from "./widgets.js";

const MAX_ROWS = 10;

/**
 * @param {Overview} folder
 * @param {(place: Place) => void} choose
 */
export function mostUsed({ most_used }, choose) {
  const entries = most_used
    .slice(0, MAX_ROWS)
    .map(({ place, references }) => placeEntry(place, counted(references, "use"), () => choose(place)));
  return section("Most used", entries);
}

/**
 * @param {Overview} folder
 * @param {(place: Place) => void} choose
 */
export function overview(folder, choose) {
  const packages = Object.entries(folder.packages).slice(0, MAX_ROWS);
  const most = Math.max(...packages.map(([, files]) => files));
  return h(
    "section",
    { class: "stack overview" },
    h(
      "div",
      {},
      h("h1", {}, baseName(folder.root)),
      h("p", { class: "muted" }, `${counted(folder.files, "file")}, ${counted(folder.lines, "line")}`),
    ),
    mostUsed(folder, choose),
    packages.length > 0 && h("h3", {}, "Files by folder"),
    bars(packages.map(([name, files]) => ({ name, fraction: files / most, figure: number(files) }))),
  );
}
