/** @file Draws a model with Cytoscape, and moves about in the drawing. */
/** @import {Core, EdgeSingular, NodeCollection} from "cytoscape" */
/** @import {GraphModel, GraphNode} from "./model.js" */
import { titleOf } from "../format.js";
import { colour, onThemeChange } from "../theme.js";
import { curve, Layout, NODE_WIDTH } from "./layout.js";
import { graphStyle } from "./style.js";

const LIBRARY = new URL("../../vendor/cytoscape/dist/cytoscape.esm.min.mjs", import.meta.url).href;
const MAX_LABEL_CHARS = 27;
const PADDING_PX = 16;
const MAX_FITTED_ZOOM = 1.1;
const LEGIBLE_ZOOM = 0.8;
const MAX_PICTURE_PX = 8000;

/**
 * A long name keeps its last part, which says most, and what fits of the part before.
 * @param {GraphNode} node
 */
function labelOf({ place }) {
  const [member, owner] = place.symbol?.split(".").reverse() ?? [];
  if (owner === member && owner) {
    return `new ${owner}`;
  }
  if (!owner || titleOf(place).length <= MAX_LABEL_CHARS) {
    return titleOf(place);
  }
  const room = MAX_LABEL_CHARS - member.length - 1;
  if (owner.length <= room) {
    return `${owner}.${member}`;
  }
  return `${[...owner].slice(0, Math.max(0, room - 1)).join("")}…${member}`;
}

export class Canvas {
  #cy;
  #layout = new Layout();

  /**
   * Loads the library, which only this view needs.
   * @param {HTMLElement} container
   * @param {(node: GraphNode) => void} onTap
   */
  static async create(container, onTap) {
    /** @type {{default: (options: import("cytoscape").CytoscapeOptions) => Core}} */
    const { default: cytoscape } = await import(LIBRARY);
    const cy = cytoscape({
      container,
      style: graphStyle(),
      minZoom: 0.05,
      maxZoom: 2.5,
      autounselectify: true,
      boxSelectionEnabled: false,
    });
    cy.on("tap", "node", ({ target }) => onTap(target.scratch("_node")));
    cy.on("mouseover", "node", ({ target }) => (container.title = titleOf(target.scratch("_node").place)));
    cy.on("mouseout", "node", () => (container.title = ""));
    cy.on("drag", "node", ({ target }) =>
      target.connectedEdges().forEach((/** @type {EdgeSingular} */ edge) => {
        edge.data(curve(edge.source().position(), edge.target().position()));
      }),
    );
    onThemeChange(() => cy.style(graphStyle()));
    const canvas = new Canvas(cy);
    let width = container.clientWidth;
    new ResizeObserver(() => {
      // A hidden view has no width, and comes back as it was.
      if (container.clientWidth > 0 && container.clientWidth !== width) {
        width = container.clientWidth;
        canvas.fitLegibly();
      }
    }).observe(container);
    return canvas;
  }

  /** @param {Core} cy */
  constructor(cy) {
    this.#cy = cy;
  }

  clear() {
    this.#cy.elements().remove();
    this.#layout = new Layout();
  }

  /**
   * @param {GraphModel} model
   * @param {GraphNode} [current]
   */
  draw(model, current) {
    const cy = this.#cy;
    const { nodes, links } = model.visible();
    const visible = new Set([...nodes, ...links].map(({ key }) => key));
    this.#layout.extend(model);
    cy.batch(() => {
      cy.elements()
        .filter((element) => !model.nodes.has(element.id()) && !model.links.has(element.id()))
        .remove();
      this.#addNew(model);
      cy.elements().forEach((element) => {
        const link = model.links.get(element.id());
        const node = model.nodes.get(element.id());
        element.toggleClass("filtered", !visible.has(element.id()));
        element.toggleClass("expanded", Boolean(node?.expanded));
        element.toggleClass("current", Boolean(current) && [node, link?.from, link?.to].includes(current));
      });
    });
  }

  /** @param {GraphModel} model */
  #addNew(model) {
    const cy = this.#cy;
    const isNew = (/** @type {{key: string}} */ { key }) => cy.getElementById(key).empty();
    const at = (/** @type {GraphNode} */ node) => cy.getElementById(node.key).position();
    cy.add(
      [...model.nodes.values()].filter(isNew).map((node) => ({
        data: { id: node.key, label: [labelOf(node), node.outside ?? []].flat().join("\n"), group: node.group },
        scratch: { _node: node },
        position: this.#layout.positionOf(node),
      })),
    );
    cy.add(
      [...model.links.values()].filter(isNew).map(({ key, from, to, type, resolution }) => ({
        data: { id: key, source: from.key, target: to.key, type, resolution, ...curve(at(from), at(to)) },
      })),
    );
  }

  fit() {
    this.#frame(this.#cy.nodes(), MAX_FITTED_ZOOM);
  }

  /** In a low window, a long column runs off the top and bottom rather than becoming too small to read. */
  fitLegibly() {
    const cy = this.#cy;
    const shown = cy.nodes().not(".filtered");
    this.fit();
    const legible = Math.min(LEGIBLE_ZOOM, (cy.width() - 2 * PADDING_PX) / shown.boundingBox().w);
    if (cy.zoom() < legible) {
      cy.zoom(legible).center(shown);
    }
  }

  /**
   * Brings a node into view, if it is not.
   * @param {GraphNode} node
   * @param {{neighbours?: boolean}} options
   */
  reveal(node, { neighbours = false } = {}) {
    const element = this.#cy.getElementById(node.key);
    const wanted = (neighbours ? element.closedNeighborhood() : element).nodes();
    const [box, view] = [wanted.boundingBox(), this.#cy.extent()];
    if (box.x1 < view.x1 || box.x2 > view.x2 || box.y1 < view.y1 || box.y2 > view.y2) {
      this.#frame(wanted, this.#cy.zoom());
    }
  }

  /**
   * @param {NodeCollection} nodes
   * @param {number} maxZoom
   */
  #frame(nodes, maxZoom) {
    const shown = nodes.not(".filtered");
    this.#cy.resize().fit(shown, PADDING_PX);
    this.#cy.zoom(Math.min(maxZoom, this.#cy.zoom()));
    this.#cy.center(shown);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const cy = this.#cy;
    const current = cy.nodes(".current");
    const renderedPosition = current.empty()
      ? { x: cy.width() / 2, y: cy.height() / 2 }
      : current[0].renderedPosition();
    cy.zoom({ level: cy.zoom() * factor, renderedPosition });
  }

  /**
   * The nearest node in a direction.
   * @param {GraphNode} node
   * @param {{x: number, y: number}} direction A unit vector along an axis.
   * @returns {GraphNode | undefined}
   */
  nodeBeside(node, direction) {
    const origin = this.#cy.getElementById(node.key).position();
    const costs = this.#cy
      .nodes()
      .not(".filtered")
      .nodes()
      .map((other) => {
        const [dx, dy] = [other.position("x") - origin.x, other.position("y") - origin.y];
        const ahead = dx * direction.x + dy * direction.y;
        const isAhead = ahead > Math.abs(direction.x) * (NODE_WIDTH / 2);
        return { other, cost: isAhead ? ahead + 2 * Math.abs(dx * direction.y + dy * direction.x) : Infinity };
      });
    const [nearest] = costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
    return nearest?.other.scratch("_node");
  }

  /** The whole graph as a PNG. */
  picture() {
    const { w, h } = this.#cy.elements().boundingBox();
    const scale = Math.min(2, MAX_PICTURE_PX / Math.max(w, h));
    return this.#cy.png({ output: "blob-promise", full: true, scale, bg: colour("page") });
  }
}
