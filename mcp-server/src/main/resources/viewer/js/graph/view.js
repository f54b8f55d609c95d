/** @file The graph: starts from a target, and grows where the user expands it. */
/** @import {Step} from "../route.js" */
/** @import {Place, View} from "../types.js" */
/** @import {GraphNode} from "./model.js" */
import { callTool, fetchOverviews } from "../api.js";
import { button, download, fill, h, onSubmit, refill } from "../dom.js";
import { chosenRoot } from "../folders.js";
import { counted } from "../format.js";
import { icon } from "../icons.js";
import { mostUsed } from "../overview.js";
import { amend, changeOf, go, graphAddress } from "../route.js";
import { NOTHING_OPEN, Selection } from "../selection.js";
import { empty, failure, loader, notes, placeEntry, section } from "../widgets.js";
import { Canvas } from "./canvas.js";
import { Exploration, REMOVAL, stepOf, SUMMARY, SUMMARY_EDGES } from "./exploration.js";
import { details, filters, legend, mentionPlace } from "./panels.js";

const ZOOM_STEP = 1.4;

/** @type {Record<string, {x: number, y: number}>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @typedef {{target: string, to: string, root?: string}} Request */

/** @param {Place} place */
const startFrom = (place) => void (location.hash = graphAddress(place));

/**
 * Puts a candidate in place of the end whose name it has.
 * @param {Place} place
 * @param {Request} request
 */
function chooseCandidate({ id, root, symbol = "", path }, { target, to }) {
  const isSecond =
    to && [symbol, path].some((name) => name.endsWith(to)) && ![symbol, path].some((name) => name.endsWith(target));
  go("graph", isSecond ? { target, to: id, root } : { target: id, to, root });
}

/** @implements {View} */
export class GraphView {
  #target = h("input", {
    "aria-label": "Symbol or path",
    placeholder: "Symbol, path or URL",
    required: "",
    spellcheck: "false",
  });
  #to = h("input", { "aria-label": "Find a path to", placeholder: "Find a path to… (optional)", spellcheck: "false" });
  #filters = h("div", { class: "toolbar filters", role: "group", "aria-label": "Filters" });
  #surface = h("div", {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "Graph. Arrow keys select a node, Enter expands it, and S goes to its source.",
  });
  #overlay = h("div", { class: "over stack" });
  #notes = h("div", { class: "stack graph-notes" });
  #size = h("span", { role: "status", "aria-label": "Size" });
  #remark = h("span", { class: "clip grow", role: "status" });
  #legend = h("span", { class: "row legends" });
  #details = h("div", { class: "details" });
  #exports = [
    button(
      { "aria-label": "Export as PNG" },
      () => this.#canvas?.picture().then((png) => download("cairn-graph.png", png)),
      icon("download"),
      "PNG",
    ),
    button(
      { "aria-label": "Export as JSON" },
      () => download("cairn-graph.json", new Blob([JSON.stringify(this.#graph?.model, null, 2)])),
      icon("download"),
      "JSON",
    ),
  ];
  #selection = new Selection("Click a node to expand it and read its source.", { details: this.#details });
  #load = loader(this.#overlay);
  #isOtherGraph = changeOf("target", "to", "root");
  #isOtherPlace = changeOf("node", ...Object.keys(NOTHING_OPEN));
  #parameters = new URLSearchParams();
  /** @type {Exploration | undefined} */
  #graph;
  /** @type {Promise<Canvas> | undefined} */
  #loading;
  /** @type {Canvas | undefined} */
  #canvas;
  /** @type {GraphNode | undefined} */
  #current;

  /** @param {HTMLElement} element */
  constructor(element) {
    const fields = [this.#target, this.#to, h("button", { class: "primary" }, "Show"), h("span", { class: "push" })];
    const form = h("form", { class: "toolbar" }, fields, this.#exports);
    onSubmit(form, () => go("graph", { target: this.#target.value.trim(), to: this.#to.value.trim() }));
    const zoom = h(
      "div",
      { class: "row zoom" },
      button({ "aria-label": "Zoom out" }, () => this.#canvas?.zoomBy(1 / ZOOM_STEP), icon("minus")),
      button({ "aria-label": "Zoom in" }, () => this.#canvas?.zoomBy(ZOOM_STEP), icon("plus")),
      button({ "aria-label": "Fit" }, () => this.#canvas?.fit(), icon("fit")),
    );
    const foot = h("div", { class: "row foot" }, this.#size, this.#remark, this.#legend, zoom);
    const stage = h("div", { class: "stage" }, this.#surface, this.#overlay);
    fill(element, h("div", { class: "pane" }, form, this.#filters, stage, this.#notes, foot), this.#selection.element);
    this.#surface.addEventListener("keydown", (event) => this.#handleKey(event));
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {boolean} afresh
   */
  open(parameters, afresh) {
    this.#parameters = parameters;
    const [target, to, root] = ["target", "to", "root"].map((name) => parameters.get(name) ?? "");
    if (this.#isOtherGraph(parameters) || afresh || !this.#graph?.leadsTo(this.#list("steps"))) {
      [this.#target.value, this.#to.value] = [target, to];
      this.#graph = undefined;
      this.#canvas?.clear();
      fill(this.#overlay);
    }
    this.#show();
    this.#load((signal) =>
      target ? this.#explore({ target, to, root: root || chosenRoot() }, signal) : this.#suggest(signal),
    );
  }

  /** @param {"steps" | "hide"} name */
  #list(name) {
    return this.#parameters.get(name)?.split(" ") ?? [];
  }

  /** @param {AbortSignal} signal */
  async #suggest(signal) {
    const folders = await fetchOverviews(chosenRoot(), signal);
    const hint = empty(
      "graph",
      "Explore the graph",
      "Name a symbol, a file or a URL above, or start from one of these.",
    );
    const starts = folders.flatMap((folder) => mostUsed(folder, startFrom));
    fill(this.#overlay, h("div", { class: "panel stack" }, hint, starts));
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #explore(request, signal) {
    const isNew = !this.#graph;
    const graph = this.#graph ?? (await this.#start(request, signal));
    let size = graph?.model.nodes.size;
    /** @param {GraphNode} node */
    const onStep = (node) => {
      this.#show();
      if (graph && size !== graph.model.nodes.size) {
        size = graph.model.nodes.size;
        if (isNew) {
          this.#canvas?.fitLegibly();
        } else if (graph.model.nodes.has(node.key)) {
          this.#canvas?.reveal(node, { neighbours: true });
        }
      }
    };
    await graph?.follow(this.#list("steps"), onStep, signal);
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #start(request, signal) {
    this.#loading ??= Canvas.create(this.#surface, (node) => this.#activate(node));
    const [reply, canvas] = await Promise.all([
      callTool("expand_graph", { ...request, limit: SUMMARY_EDGES }, signal),
      this.#loading,
    ]);
    signal.throwIfAborted();
    this.#canvas = canvas;
    if (reply.candidates?.length) {
      const entries = reply.candidates.map((place) =>
        placeEntry(place, place.kind ?? "", () => chooseCandidate(place, request)),
      );
      fill(this.#overlay, h("div", { class: "panel stack" }, section("Which one?", entries)));
      return undefined;
    }
    if (reply.targets.length === 0) {
      fill(
        this.#overlay,
        h(
          "div",
          { class: "panel stack" },
          empty("graph", "Nothing found", "Name a symbol, a file or a URL."),
          notes(reply.notes),
        ),
      );
      return undefined;
    }
    this.#graph = new Exploration(reply, Boolean(request.to));
    const { id, symbol, path } = this.#graph.first.place;
    if (id === request.target) {
      this.#target.value = symbol ?? path;
    }
    this.#show();
    canvas.fitLegibly();
    this.#surface.focus();
    return this.#graph;
  }

  /** Brings everything in line with the address, and with the steps taken so far. */
  #show() {
    const graph = this.#graph;
    const model = graph?.model;
    const before = this.#current;
    const node = model?.byRef(this.#parameters.get("node") ?? "") ?? model?.nodes.values().next().value;
    this.#current = node;
    if (model) {
      model.hidden = new Set(this.#list("hide"));
      this.#canvas?.draw(model, node);
    }
    const { nodes = [], links = [] } = model?.visible() ?? {};
    fill(this.#size, model && `${counted(nodes.length, "node")}, ${counted(links.length, "edge")}`);
    fill(this.#remark, graph?.remark);
    fill(this.#legend, legend(links));
    fill(this.#notes, Boolean(graph?.failure) && failure(graph?.failure), notes(graph?.notes));
    refill(this.#filters, model && filters(model, (hidden) => amend({ hide: hidden.join(" ") })));
    this.#exports.forEach((control) => (control.disabled = nodes.length === 0));
    this.#showDetails(node !== before);
    if (this.#isOtherPlace(this.#parameters) || node !== before) {
      this.#selection.know(node ? [node.place, ...(node.mentions?.shown ?? []).map(mentionPlace)] : []);
      this.#selection.show(model ? this.#parameters : new URLSearchParams(), node?.place);
    }
    if (node && node !== before) {
      this.#canvas?.reveal(node);
    }
  }

  /** @param {boolean} isOtherNode */
  #showDetails(isOtherNode) {
    const [model, node] = [this.#graph?.model, this.#current];
    const hadFocus = this.#details.contains(document.activeElement);
    const top = isOtherNode ? 0 : this.#details.scrollTop;
    const actions = node && {
      expand: (/** @type {string} */ relation) => {
        this.#surface.focus();
        this.#select(node, { action: stepOf(node, relation) });
      },
      select: (/** @type {GraphNode} */ other) => this.#select(other),
      open: this.#selection.choose,
    };
    if (!refill(this.#details, model && node && actions && details(model, node, actions)) && hadFocus) {
      this.#surface.focus();
    }
    this.#details.scrollTop = top;
  }

  /**
   * @param {GraphNode | undefined} node
   * @param {Step & {action?: string}} step With a step of the exploration to take too.
   */
  #select(node, { action, ...step } = {}) {
    const steps = [...this.#list("steps"), action ?? []].flat().join(" ");
    amend({ ...NOTHING_OPEN, node: node?.ref, steps }, step);
  }

  /** @param {GraphNode} node */
  #activate(node) {
    const action = stepOf(node, SUMMARY);
    const canGrow = !node.expanded && node.place.id && !node.place.dependency && this.#list("steps").at(-1) !== action;
    this.#surface.focus();
    this.#select(node, canGrow ? { action } : {});
  }

  /** @param {GraphNode} node */
  #remove(node) {
    const ends = this.#graph?.model.linksOf(node).flatMap(({ from, to }) => [from, to]);
    this.#select(
      ends?.find((end) => end !== node),
      { action: stepOf(node, REMOVAL) },
    );
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const [canvas, node] = [this.#canvas, this.#current];
    if (!canvas || !node || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Enter: () => this.#activate(node),
      Delete: () => this.#remove(node),
      Backspace: () => this.#remove(node),
      "+": () => canvas.zoomBy(ZOOM_STEP),
      "=": () => canvas.zoomBy(ZOOM_STEP),
      "-": () => canvas.zoomBy(1 / ZOOM_STEP),
      0: () => canvas.fit(),
    };
    const action =
      event.key in DIRECTIONS
        ? () => this.#select(canvas.nodeBeside(node, DIRECTIONS[event.key]) ?? node, { run: "arrows" })
        : actions[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  }
}
