/** @file Gives each module a cell of a grid of a given width. Rows are full, so that the whole map fits a screen or two. */
/** @import {MapLink, MapModule} from "./model.js" */

/** @typedef {{row: number, column: number}} Cell */

const SWAPPING_ROUNDS = 4;

/**
 * Modules before those that they depend on, and last those without links. A cycle is broken where that costs least.
 * Those of one indexed folder stay together.
 * @param {MapModule[]} modules
 * @param {MapLink[]} links
 */
export function inDependencyOrder(modules, links) {
  const left = new Set(links.flatMap(({ from, to }) => [from, to]));
  const alone = modules.filter((module) => !left.has(module));
  const order = [];
  while (left.size > 0) {
    const open = links.filter(({ from, to }) => left.has(from) && left.has(to));
    const ranked = [...left].map((module) => {
      const [inward, outward] = [open.filter(({ to }) => to === module), open.filter(({ from }) => from === module)];
      return { module, isFree: inward.length === 0, gain: outward.length - inward.length };
    });
    const [{ module }] = ranked.sort((a, b) => Number(b.isFree) - Number(a.isFree) || b.gain - a.gain);
    left.delete(module);
    order.push(module);
  }
  return [...Map.groupBy([...order, ...alone], ({ root }) => root).values()].flat();
}

/**
 * The uses that a longer chain of uses implies. Drawing them all would hide the shape.
 * @param {MapModule[]} order
 * @param {MapLink[]} links
 */
export function impliedLinks(order, links) {
  const forward = links.filter(({ from, to, type }) => type === "uses" && order.indexOf(from) < order.indexOf(to));
  const byStart = Map.groupBy(forward, ({ from }) => from);
  return new Set(
    forward.filter((link) => {
      const reached = new Set([link.from]);
      for (const module of reached) {
        byStart.get(module)?.forEach((other) => other === link || reached.add(other.to));
      }
      return reached.has(link.to);
    }),
  );
}

/**
 * Fills the rows in order, and then swaps modules within a row where that shortens the arrows.
 * @param {MapModule[]} order
 * @param {MapLink[]} links
 * @param {number} columns
 * @returns {Map<MapModule, Cell>}
 */
export function cellsOf(order, links, columns) {
  const cells = order.map((_, index) => ({ row: Math.floor(index / columns), column: index % columns }));
  const ends = links.map(({ from, to }) => [cells[order.indexOf(from)], cells[order.indexOf(to)]]);
  const length = () => ends.reduce((sum, [from, to]) => sum + (from.column - to.column) ** 2, 0);
  /** @type {(a: Cell, b: Cell) => void} */
  const swap = (a, b) => void ([a.column, b.column] = [b.column, a.column]);
  for (let round = 0; round < SWAPPING_ROUNDS; round++) {
    for (const a of cells) {
      for (const b of cells.filter(({ row }) => row === a.row)) {
        const before = length();
        swap(a, b);
        if (length() >= before) {
          swap(a, b);
        }
      }
    }
  }
  return new Map(order.map((module, index) => [module, cells[index]]));
}
