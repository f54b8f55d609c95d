/** @file The folders as they are being indexed, and the buttons that steer that. */
/** @import {Folder, View} from "../types.js" */
import { callTool, forgetFolder } from "../api.js";
import { button, fill, h, onSubmit } from "../dom.js";
import { chosenRoot, onFolders, refreshFolders } from "../folders.js";
import { baseName, words } from "../format.js";
import { icon } from "../icons.js";
import { amend } from "../route.js";
import { badge, failure, loader } from "../widgets.js";
import { folderReport } from "./report.js";

const MODES = ["signature", "hybrid", "full"];

/**
 * Runs changes to the index, and reports a failure in `messages`.
 * @param {HTMLElement} messages
 */
function changer(messages) {
  const load = loader(messages);
  return (/** @type {() => Promise<unknown>} */ change) =>
    load(async () => {
      fill(messages);
      try {
        await change();
      } finally {
        await refreshFolders();
      }
    });
}

/**
 * @param {string} root
 * @param {() => void} forget
 */
function confirmForgetting(root, forget) {
  const dialog = h("dialog", { class: "panel", "aria-label": "Forget a folder" });
  const text = "Its index, options and video analysis are deleted, for your editors too. Its files are not touched.";
  const choices = [
    button({ class: "push", autofocus: "" }, () => dialog.close(), "Keep"),
    button({ class: "danger" }, () => dialog.close("forget"), "Forget this folder"),
  ];
  fill(
    dialog,
    h(
      "div",
      { class: "stack" },
      h("h2", {}, `Forget ${baseName(root)}?`),
      h("p", {}, text),
      h("div", { class: "row" }, choices),
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (dialog.returnValue === "forget") {
      forget();
    }
  });
  document.body.appendChild(dialog).showModal();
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
  const run = changer(messages);
  const index = (options = {}) => run(() => callTool("index_folder", { path: root, ...options }));
  const forget = () =>
    run(async () => {
      await forgetFolder(root);
      if (chosenRoot() === root) {
        amend({ folder: "" }, { replace: true });
      }
    });
  const mode = h(
    "select",
    { "aria-label": "Mode" },
    MODES.map((name) => h("option", {}, name)),
  );
  mode.addEventListener("change", () => index({ mode: mode.value }));
  const cancel = button({}, () => index({ cancel: true }), "Cancel");
  const analyse = button({}, () => index({ video: true }), "Analyse videos");
  const rebuild = button({ title: "Redo unchanged files too" }, () => index({ force: true }), "Rebuild");
  const remove = button({ title: "Delete this folder's index" }, () => confirmForgetting(root, forget), "Forget");
  const reindex = button({ class: "primary", title: "Look for changed files" }, () => index());
  const header = h(
    "header",
    { class: "row" },
    h(
      "div",
      { class: "grow" },
      h("div", { class: "row" }, h("h1", {}, baseName(root)), state),
      h("p", { class: "mono muted clip" }, root),
    ),
    h(
      "div",
      { class: "row wrap" },
      h("label", { title: "How much of each symbol is embedded" }, "Mode", mode),
      analyse,
      rebuild,
      cancel,
      remove,
      reindex,
    ),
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
      const hasIndex = folder.state !== "not_indexed";
      [mode, analyse, rebuild, reindex].forEach((control) => (control.disabled = folder.state === "missing"));
      rebuild.hidden = remove.hidden = cancel.hidden = !hasIndex;
      fill(reindex, icon("refresh"), hasIndex ? "Reindex" : "Index");
      fill(state, badge(folder.state, words(folder.state)));
      fill(report, hasIndex && folderReport(folder));
    }
  }
  return { element: h("section", { class: "folder stack" }, header, messages, report), update };
}

function addFolderForm() {
  const messages = h("div", { class: "stack" });
  const run = changer(messages);
  const path = h("input", {
    class: "grow",
    required: "",
    "aria-label": "Folder to index",
    placeholder: "The path of a folder that the viewer was allowed when it was started",
  });
  /** @type {HTMLFormElement} */
  const form = onSubmit(h("form", { class: "row" }, path, h("button", {}, "Add folder")), () =>
    run(() => callTool("index_folder", { path: path.value.trim() }).then(() => form.reset())),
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
