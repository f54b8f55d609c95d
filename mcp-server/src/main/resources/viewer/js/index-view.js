/** @file The folders as they are being indexed, and the buttons that steer that. */
/** @import {Folder, View} from "./types.js" */
import { callTool } from "./api.js";
import { button, fill, h, onSubmit } from "./dom.js";
import { folderReport } from "./folder-report.js";
import { onFolders, refreshFolders } from "./folders.js";
import { baseName, words } from "./format.js";
import { icon } from "./icons.js";
import { badge, failure, loader } from "./widgets.js";

const MODES = ["signature", "hybrid", "full"];

/**
 * Calls index_folder, and reports a failure in `messages`.
 * @param {HTMLElement} messages
 */
function indexer(messages) {
  const load = loader(messages);
  return (/** @type {Record<string, unknown>} */ parameters) =>
    load(async () => {
      fill(messages);
      try {
        await callTool("index_folder", parameters);
      } finally {
        await refreshFolders();
      }
    });
}

/**
 * The controls are built once, so that they keep the focus while the report changes.
 * @param {string} root
 */
function folderSection(root) {
  const [state, messages, report] = [
    h("span", { class: "row", role: "status" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const run = indexer(messages);
  const index = (options = {}) => run({ path: root, ...options });
  const mode = h(
    "select",
    { "aria-label": "Mode" },
    MODES.map((name) => h("option", {}, name)),
  );
  mode.addEventListener("change", () => index({ mode: mode.value }));
  const cancel = button({}, () => index({ cancel: true }), "Cancel");
  const header = h(
    "header",
    { class: "row" },
    h(
      "div",
      { class: "grow" },
      h("div", { class: "row" }, h("h1", {}, baseName(root)), state),
      h("p", { class: "mono muted clip" }, root),
    ),
    h("label", { title: "How much of each symbol is embedded" }, "Mode", mode),
    button({ title: "May download speech and vision models" }, () => index({ video: true }), "Analyse videos"),
    button({ title: "Redo unchanged files too" }, () => index({ force: true }), "Rebuild"),
    cancel,
    button({ class: "primary", title: "Look for changed files" }, () => index(), icon("refresh"), "Reindex"),
  );
  let shown = "";

  /** @param {Folder} folder */
  function update(folder) {
    if (messages.ariaBusy !== "true" || messages.hasChildNodes()) {
      mode.value = folder.mode;
    }
    if (JSON.stringify(folder) !== shown) {
      shown = JSON.stringify(folder);
      cancel.disabled = folder.state !== "indexing";
      fill(state, badge(folder.state, words(folder.state)));
      fill(report, folderReport(folder));
    }
  }
  return { element: h("section", { class: "folder stack" }, header, messages, report), update };
}

function addFolderForm() {
  const messages = h("div", { class: "stack" });
  const index = indexer(messages);
  const path = h("input", {
    class: "grow",
    required: "",
    "aria-label": "Folder to index",
    placeholder: "A folder under one of those given with --allow",
  });
  const form = onSubmit(h("form", { class: "row" }, path, h("button", {}, "Add folder")), () =>
    index({ path: path.value.trim() }),
  );
  return h("div", { class: "stack" }, form, messages);
}

/** @implements {View} */
export class IndexView {
  /** @type {Map<string, ReturnType<typeof folderSection>>} */
  #sections = new Map();
  #messages = h("div", { class: "stack" });
  #form = addFolderForm();

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element, h("div", { class: "folders stack" }, this.#messages, this.#form));
    onFolders((folders, error) => {
      fill(this.#messages, Boolean(error) && failure(error));
      this.#show(folders);
    });
  }

  open() {
    refreshFolders();
  }

  /** @param {Folder[]} folders */
  #show(folders) {
    for (const [root, { element }] of this.#sections) {
      element.hidden = !folders.some((folder) => folder.root === root);
    }
    for (const folder of folders) {
      let section = this.#sections.get(folder.root);
      if (!section) {
        section = folderSection(folder.root);
        this.#sections.set(folder.root, section);
        this.#form.before(section.element);
      }
      section.update(folder);
    }
  }
}
