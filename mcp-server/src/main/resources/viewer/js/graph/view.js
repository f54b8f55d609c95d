/** @file The graph: starts from a target, and grows where the user expands it. */
/** @import {GraphReply, Place, View} from "../types.js" */
/** @import {GraphNode} from "./model.js" */
import { callTool, fetchOverviews } from "../api.js";
import { button, fill, h, onSubmit } from "../dom.js";
import { chosenRoot } from "../folders.js";
import { counted, number, titleOf } from "../format.js";
import { icon } from "../icons.js";
import { Inspector } from "../inspector.js";
import { mostUsed } from "../overview.js";
import { go, graphAddress } from "../route.js";
import { empty, loader, notes, placeEntry } from "../widgets.js";
import { Canvas } from "./canvas.js";
import { GraphModel } from "./model.js";
import { details, filters } from "./panels.js";

const SUMMARY_EDGES = 40;
const RELATION_EDGES = 1000;
const ZOOM_STEP = 1.4;

/** @type {Record<string, {x: number, y: number}>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Place} place */
const startFrom = (place) => void (location.hash = graphAddress(place));

/** @implements {View} */
export class GraphView {
  #target = h("input", {
    "aria-label": "Symbol or path",
    placeholder: "Symbol or path",
    required: "",
    spellcheck: "false",
  });
  #to = h("input", { "aria-label": "Find a path to", placeholder: "Find a path to… (optional)", spellcheck: "false" });
  #filters = h("div", { class: "toolbar filters", role: "group", "aria-label": "Filters" });
  #surface = h("div", {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "Graph. Arrow keys select a node, and Enter expands it.",
  });
  #overlay = h("div", { class: "over stack" });
  #size = h("span", { role: "status", "aria-label": "Size" });
  #remark = h("span", { class: "clip grow", role: "status" });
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
      () => download("cairn-graph.json", new Blob([JSON.stringify(this.#model, null, 2)])),
      icon("download"),
      "JSON",
    ),
  ];
  #inspector = new Inspector("Click a node to expand it and read its source.", this.#details);
  #load = loader(this.#overlay);
  #model = new GraphModel();
  /** @type {Promise<Canvas> | undefined} */
  #loading;
  /** @type {Canvas | undefined} */
  #canvas;
  /** @type {GraphNode | undefined} */
  #current;

  /** @param {HTMLElement} element */
  constructor(element) {
    const form = h(
      "form",
      { class: "toolbar" },
      this.#target,
      this.#to,
      h("button", { class: "primary" }, "Show"),
      h("span", { class: "push" }),
      this.#exports,
    );
    onSubmit(form, () => go("graph", { target: this.#target.value.trim(), to: this.#to.value.trim() }));
    const zoom = h(
      "div",
      { class: "row zoom" },
      button({ "aria-label": "Zoom out" }, () => this.#canvas?.zoomBy(1 / ZOOM_STEP), icon("minus")),
      button({ "aria-label": "Zoom in" }, () => this.#canvas?.zoomBy(ZOOM_STEP), icon("plus")),
      button({ "aria-label": "Fit" }, () => this.#canvas?.fit(), icon("fit")),
    );
    const legend = Object.entries({ solid: "resolved", dashed: "dispatch", dotted: "name only" });
    const foot = h(
      "div",
      { class: "row graph-foot" },
      this.#size,
      this.#remark,
      legend.map(([line, name]) => h("span", { class: `legend ${line}` }, name)),
    );
    const stage = h("div", { class: "stage" }, this.#surface, this.#overlay, zoom);
    fill(element, h("div", { class: "pane" }, form, this.#filters, stage, foot), this.#inspector.element);
    this.#surface.addEventListener("keydown", (event) => this.#handleKey(event));
  }

  /** @param {URLSearchParams} parameters */
  open(parameters) {
    const [target, to, root] = ["target", "to", "root"].map((name) => parameters.get(name) ?? "");
    [this.#target.value, this.#to.value] = [target, to];
    this.#model = new GraphModel();
    this.#canvas?.clear();
    this.#select(undefined);
    fill(this.#filters);
    fill(this.#remark);
    this.#load((signal) =>
      target ? this.#start({ target, to, root: root || chosenRoot() }, signal) : this.#suggest(signal),
    );
  }

  /** @param {AbortSignal} signal */
  async #suggest(signal) {
    const folders = await fetchOverviews(chosenRoot(), signal);
    const hint = empty("graph", "Explore the graph", "Name a symbol or a file above, or start from one of these.");
    fill(
      this.#overlay,
      h(
        "div",
        { class: "panel stack" },
        hint,
        folders.flatMap((folder) => mostUsed(folder, startFrom)),
      ),
    );
  }

  /**
   * @param {{target: string, to: string, root?: string}} request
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
        placeEntry(place, place.kind ?? "", () => this.#choose(place, request)),
      );
      fill(
        this.#overlay,
        h("div", { class: "panel stack" }, h("h3", {}, "Which one?"), h("div", { class: "entries" }, entries)),
      );
      return;
    }
    const node = this.#model.node(request.to && reply.edges.length > 0 ? reply.edges[0].from : reply.targets[0]);
    if (node.place.id === request.target) {
      this.#target.value = node.place.symbol ?? node.place.path;
    }
    this.#grow(reply, request.to ? undefined : node);
    this.#select(node);
    canvas.fit();
    this.#surface.focus();
  }

  /**
   * Puts a candidate in place of the end whose name it has.
   * @param {Place} place
   * @param {{target: string, to: string}} request
   */
  #choose({ id, root, symbol = "", path }, { target, to }) {
    const isSecond =
      to && [symbol, path].some((name) => name.endsWith(to)) && ![symbol, path].some((name) => name.endsWith(target));
    go("graph", isSecond ? { target, to: id, root } : { target: id, to, root });
  }

  /** @param {GraphNode} node */
  #activate(node) {
    this.#surface.focus();
    this.#select(node);
    if (!node.expanded && node.place.id && !node.place.dependency) {
      this.#expand(node);
    }
  }

  /**
   * @param {GraphNode} node
   * @param {string} [relation] Some of each if left out.
   */
  #expand(node, relation) {
    const { id: target, root } = node.place;
    this.#load(async (signal) => {
      this.#grow(
        await callTool(
          "expand_graph",
          { target, root, relation, limit: relation ? RELATION_EDGES : SUMMARY_EDGES },
          signal,
        ),
        node,
        relation,
      );
      this.#showDetails();
      this.#canvas?.reveal(node, { neighbours: true });
    });
  }

  /**
   * @param {GraphReply} reply
   * @param {GraphNode} [node]
   * @param {string} [relation] Left out for a summary.
   */
  #grow(reply, node, relation) {
    this.#model.add(reply, node);
    if (node) {
      node.expanded = true;
      Object.assign(node.counts, relation ? {} : reply.counts);
      if (reply.mentions) {
        node.mentions = { shown: reply.mentions, total: reply.mentions_total ?? 0 };
      }
    }
    const found = reply.edges.length + (reply.symbols?.length ?? 0) + (reply.entities?.length ?? 0);
    const cut = `Showing ${number(found)} of ${number(reply.total)} sites${relation ? "" : "; choose a relation for more"}.`;
    const none = node ? `Nothing found for ${titleOf(node.place)}.` : "No path joins the two.";
    const isEmpty = found === 0 && !reply.other_edges && !reply.mentions_total;
    fill(this.#remark, isEmpty ? none : (reply.truncated || found < reply.total) && cut);
    fill(this.#overlay, notes(reply.notes));
    this.#showFilters();
    this.#draw();
  }

  /** @param {GraphNode | undefined} node */
  #select(node) {
    this.#current = node;
    this.#draw();
    this.#showDetails();
    if (node) {
      this.#inspector.show(node.place, { play: false });
      this.#canvas?.reveal(node);
    } else {
      this.#inspector.clear();
    }
  }

  #draw() {
    const { nodes, links } = this.#model.visible();
    this.#canvas?.draw(this.#model, this.#current);
    fill(this.#size, `${counted(nodes.length, "node")}, ${counted(links.length, "edge")}`);
    this.#exports.forEach((control) => (control.disabled = nodes.length === 0));
  }

  #showFilters() {
    fill(
      this.#filters,
      filters(this.#model, () => this.#draw()),
    );
  }

  #showDetails() {
    const node = this.#current;
    const hadFocus = this.#details.contains(document.activeElement);
    fill(
      this.#details,
      node &&
        details(this.#model, node, {
          expand: (relation) => this.#expand(node, relation),
          select: (other) => this.#select(other),
          open: (place) => this.#inspector.show(place),
        }),
    );
    if (hadFocus) {
      this.#surface.focus();
    }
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
        ? () => this.#select(canvas.nodeBeside(node, DIRECTIONS[event.key]) ?? node)
        : actions[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** @param {GraphNode} node */
  #remove(node) {
    const neighbour = this.#model
      .linksOf(node)
      .flatMap(({ from, to }) => [from, to])
      .find((end) => end !== node);
    this.#model.remove(node);
    this.#showFilters();
    this.#select(neighbour ?? this.#model.visible().nodes[0]);
  }
}
