/** @file Links that open a file at its line in the user's editor. The browser follows them; the server runs nothing. */
/** @import {Place} from "./types.js" */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./preferences.js";

const EDITORS = { vscode: "VS Code", cursor: "Cursor", idea: "IntelliJ IDEA", zed: "Zed" };

const chosen = () => Object.keys(EDITORS).find((scheme) => scheme === recall("editor")) ?? "vscode";

/** @param {HTMLAnchorElement} link */
function aim(link) {
  const { file = "", line } = link.dataset;
  const path = file.split("/").map(encodeURIComponent).join("/");
  link.href = chosen() === "idea" ? `idea://open?file=${path}&line=${line}` : `${chosen()}://file${path}:${line}`;
}

/** @param {HTMLSelectElement} select */
export function setUpEditor(select) {
  fill(
    select,
    Object.entries(EDITORS).map(([value, name]) => h("option", { value }, name)),
  );
  select.value = chosen();
  select.addEventListener("change", () => {
    remember("editor", select.value);
    document.querySelectorAll("a").forEach((link) => link.dataset.file && aim(link));
  });
}

/** @param {Place} place */
export function editorLink({ root, path, lines, start_line }) {
  const target = { "data-file": `${root}/${path}`, "data-line": lines?.[0] ?? start_line ?? 1 };
  const link = h(
    "a",
    {
      class: "button",
      "aria-label": "Open in the editor",
      title: "Open in the editor (O)",
      "aria-keyshortcuts": "O",
      ...target,
    },
    icon("open"),
    h("span", { class: "label" }, "Open"),
  );
  aim(link);
  return link;
}
