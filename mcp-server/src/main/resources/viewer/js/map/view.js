/** @file The map: what the folders are made of. The page opens on it. */
/** @import {MappedFolder, View} from "../types.js" */
/** @import {MapModule, ProjectMap} from "./model.js" */
import { callTool } from "../api.js";
import { button, fill, h } from "../dom.js";
import { chosenRoot, onFolders } from "../folders.js";
import { baseName, counted, number } from "../format.js";
import { addressOf, amend, changeOf } from "../route.js";
import { NOTHING_OPEN, Selection } from "../selection.js";
import { empty, loader, note, notes } from "../widgets.js";
import { mapAddress, moduleDetails, wholeDetails } from "./details.js";
import { Drawing } from "./drawing.js";
import { projectMap } from "./model.js";

const MAX_ITEMS = 2000;
const LEGEND = { uses: "uses", requests: "HTTP requests", delivers: "events" };

/** @param {MapModule} [module] */
const select = (module) => amend({ ...NOTHING_OPEN, module: module?.key });

/**
 * The folders that hold none of the product's code.
 * @param {MappedFolder[]} folders
 */
function otherFolders(folders) {
  const links = folders.flatMap(({ root, other_folders }) =>
    Object.entries(other_folders).map(([path, files]) =>
      h(
        "a",
        { class: "button other-folder", href: mapAddress(root, path) },
        folders.length > 1 ? `${baseName(root)}/${path}` : path,
        h("span", { class: "count" }, number(files)),
      ),
    ),
  );
  return links.length > 0 ? [h("h3", {}, "Other folders"), h("div", { class: "row wrap" }, links)] : [];
}

/**
 * @param {string} root
 * @param {string} target
 */
function trail(root, target) {
  const parts = target.split("/").filter(Boolean);
  const above = root ? [".", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))] : [];
  const links = above.map((path) => h("a", { href: mapAddress(root, path) }, baseName(path === "." ? root : path)));
  return [h("a", { href: addressOf("map") }, "Whole map"), ...links];
}

/** @implements {View} */
export class MapView {
  #trail = h("nav", { class: "row wrap trail", "aria-label": "Folders above" });
  #size = h("span", { class: "count push", role: "status" });
  #unselect = button({ class: "quiet", hidden: "" }, () => select(), "Clear selection");
  #stage = h("div", { class: "scroll stack" });
  #details = h("div", { class: "details stack" });
  #selection = new Selection("", { details: this.#details });
  #load = loader(this.#stage);
  #isOtherMap = changeOf("root", "target");
  #isOtherModule = changeOf("module");
  #parameters = new URLSearchParams();
  /** @type {{map: ProjectMap, drawing: Drawing} | undefined} */
  #shown;

  /** @param {HTMLElement} element */
  constructor(element) {
    const legend = Object.entries(LEGEND).map(([type, name]) => h("span", { class: `legend ${type}` }, name));
    const foot = h(
      "div",
      { class: "row foot" },
      legend,
      h("span", { class: "clip push" }, "Point at a module for all its arrows"),
    );
    const toolbar = h("div", { class: "toolbar" }, this.#trail, this.#size, this.#unselect);
    fill(element, h("div", { class: "pane" }, toolbar, this.#stage, foot), this.#selection.element);
    this.#followIndex(element);
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {boolean} afresh
   */
  open(parameters, afresh) {
    this.#parameters = parameters;
    if (this.#isOtherMap(parameters) || afresh) {
      this.#shown = undefined;
      fill(this.#trail, trail(parameters.get("root") ?? "", parameters.get("target") ?? ""));
      fill(this.#stage, note("Reading the folder…"));
      [this.#details, this.#size].forEach((part) => fill(part));
      this.#selection.clear();
      this.#load((signal) => this.#draw(signal));
    } else if (this.#shown) {
      this.#showDetails(false);
      this.#selection.show(parameters);
    }
  }

  /**
   * Draws again once folders have come or gone, or their files have. A hidden map waits until it is seen.
   * @param {HTMLElement} element
   */
  #followIndex(element) {
    /** @type {string | undefined} */
    let drawn;
    onFolders((folders) => {
      const now = JSON.stringify(
        folders.map(({ root, searchable, state, files }) => [root, searchable, state === "indexing" || files.indexed]),
      );
      drawn ??= now;
      if (now !== drawn && !element.hidden) {
        drawn = now;
        this.#load((signal) => this.#draw(signal));
      }
    });
  }

  /** @param {AbortSignal} signal */
  async #draw(signal) {
    const request = {
      root: this.#parameters.get("root") ?? chosenRoot(),
      target: this.#parameters.get("target"),
      limit: MAX_ITEMS,
    };
    const [reply, { routes = [], total }] = await Promise.all([
      callTool("expand_graph", { ...request, relation: "outline" }, signal),
      callTool("expand_graph", { ...request, relation: "routes" }, signal),
    ]);
    const map = projectMap(reply, routes);
    const isFirst = !this.#shown;
    if (JSON.stringify([reply, routes]) === JSON.stringify([this.#shown?.map.reply, this.#shown?.map.routes])) {
      return;
    }
    const drawing = new Drawing(map, {
      module: select,
      route: ({ handler }, { key }) => this.#selection.choose(handler, {}, { module: key }),
    });
    this.#shown = { map, drawing };
    const top = this.#stage.scrollTop;
    const hint =
      "The map shows how code is organised. Search finds documents and video too, and Index shows what was read.";
    fill(
      this.#stage,
      notes(reply.notes),
      routes.length < total &&
        note(
          `These are the first ${number(routes.length)} of ${number(total)} routes. Look inside a module for all of its own.`,
        ),
      map.modules.length > 0 ? drawing.element : empty("map", "No code here", hint),
      otherFolders(reply.folders ?? []),
    );
    fill(this.#size, `${counted(map.modules.length, "module")}, ${counted(total, "route")}`);
    drawing.layOut();
    this.#stage.scrollTop = top;
    this.#showDetails(true);
    if (isFirst) {
      this.#selection.show(this.#parameters);
    }
  }

  /** @param {boolean} isNewMap */
  #showDetails(isNewMap) {
    const isOther = this.#isOtherModule(this.#parameters);
    const { map, drawing } = this.#shown ?? {};
    const module = map?.modules.find(({ key }) => key === this.#parameters.get("module"));
    this.#unselect.hidden = !module && !this.#parameters.has("in");
    if (map && drawing && (isOther || isNewMap)) {
      const actions = { choose: this.#selection.choose, select };
      const hadFocus = this.#details.contains(document.activeElement);
      fill(this.#details, module ? moduleDetails(module, map, actions) : wholeDetails(map, actions));
      this.#details.scrollTop = 0;
      drawing.select(module);
      if (hadFocus) {
        this.#details.querySelector("button")?.focus({ preventScroll: true });
      }
    }
  }
}
