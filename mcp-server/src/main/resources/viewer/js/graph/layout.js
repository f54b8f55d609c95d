/**
 * @file Gives each node a cell of a grid: callers to the left, callees to the right.
 * Nodes never overlap, and none moves when others arrive, so the reader keeps their bearings.
 */
/** @import {GraphModel, GraphNode} from "./model.js" */

export const NODE_WIDTH = 216;
export const NODE_HEIGHT = 26;
const COLUMN_PITCH = NODE_WIDTH + 84;
const ROW_PITCH = NODE_HEIGHT + 8;
const MIN_REACH_ROWS = 12;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{column: number, row: number}} Cell */

export class Layout {
  /** @type {Map<GraphNode, Cell>} */
  #cells = new Map();
  /** @type {Set<string>} */
  #taken = new Set();

  /**
   * Places the nodes that have no cell yet.
   * @param {GraphModel} model
   */
  extend(model) {
    // A crowd gets longer columns, which keeps the whole about as wide as a screen is to its height.
    const reach = Math.max(MIN_REACH_ROWS, Math.ceil(1.2 * Math.sqrt(model.nodes.size)));
    /** @type {(node: GraphNode, near: Cell, side: number) => Cell} */
    const place = (node, near, side) => this.#cells.get(node) ?? this.#take(node, near, side, reach);
    const origin = { column: -1, row: 0 };
    const [first] = model.nodes.values();
    if (first) {
      place(first, origin, 1);
    }
    for (const { from, to } of model.links.values()) {
      const target = this.#cells.get(to);
      place(to, target ? place(from, target, -1) : place(from, origin, 1), 1);
    }
    model.nodes.forEach((node) => place(node, origin, 1));
  }

  /**
   * @param {GraphNode} node
   * @returns {Point}
   */
  positionOf(node) {
    const { column = 0, row = 0 } = this.#cells.get(node) ?? {};
    return { x: column * COLUMN_PITCH, y: row * ROW_PITCH };
  }

  /**
   * Takes the free cell that is nearest to another, on one side of it.
   * @param {GraphNode} node
   * @param {Cell} near
   * @param {number} side 1 for the right, -1 for the left.
   * @param {number} reach How many rows up and down a column may be used.
   */
  #take(node, near, side, reach) {
    for (let column = near.column + side; ; column += side) {
      for (let step = 0; step <= 2 * reach; step++) {
        const row = near.row + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (!this.#taken.has(`${column} ${row}`)) {
          this.#taken.add(`${column} ${row}`);
          this.#cells.set(node, { column, row });
          return { column, row };
        }
      }
    }
  }
}

/**
 * Control points that make an edge leave and arrive level. Cytoscape takes each as a fraction of the way between
 * the nodes' centres, and a distance from that line.
 * @param {Point} from
 * @param {Point} to
 */
export function curve(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const lead = NODE_WIDTH / 2 + Math.max(32, (dx - NODE_WIDTH) * 0.4);
  const points = [
    { x: lead, y: 0 },
    { x: dx - lead, y: dy },
  ];
  return {
    weights: points.map(({ x, y }) => (x * dx + y * dy) / length ** 2),
    distances: points.map(({ x, y }) => (y * dx - x * dy) / length),
  };
}
