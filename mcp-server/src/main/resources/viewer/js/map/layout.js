/** @file Gives each module a cell of a grid of a given width, above the modules that it depends on. */
/** @import {MapLink, MapModule} from "./model.js" */

/** @typedef {{row: number, column: number}} Cell */

/** @type {(values: number[], otherwise: number) => number} */
const mean = (values, otherwise) => (values.length > 0 ? values.reduce((a, b) => a + b) / values.length : otherwise);

/**
 * Fills rows from the top with the modules that nothing below depends on. A cycle is broken at its least used module.
 * @param {MapModule[]} modules
 * @param {MapLink[]} links
 * @param {number} columns
 */
function rowsOf(modules, links, columns) {
  const left = new Set(modules.filter((module) => links.some(({ from, to }) => from === module || to === module)));
  const alone = modules.filter((module) => !left.has(module));
  /** @type {(module: MapModule, end: "from" | "to") => number} */
  const degree = (module, end) =>
    links.filter((link) => link[end] === module && left.has(link.from) && left.has(link.to)).length;
  const rows = [];
  while (left.size > 0) {
    const byNeed = [...left].sort((a, b) => degree(a, "to") - degree(b, "to") || degree(b, "from") - degree(a, "from"));
    const ready = byNeed.filter((module) => degree(module, "to") === 0);
    const row = ready.length > 0 ? ready.slice(0, columns) : byNeed.slice(0, 1);
    row.forEach((module) => left.delete(module));
    rows.push(row);
  }
  return { rows, alone };
}

/**
 * @param {MapModule[]} modules
 * @param {MapLink[]} links
 * @param {number} columns
 */
export function cellsOf(modules, links, columns) {
  /** @type {Map<MapModule, Cell>} */
  const cells = new Map();
  const { rows, alone } = rowsOf(modules, links, columns);
  rows.forEach((members, row) => {
    const free = Array.from({ length: columns }, (_, column) => column);
    for (const module of members) {
      const above = links.flatMap(({ from, to }) => (to === module ? (cells.get(from)?.column ?? []) : []));
      const wanted = mean(above, (columns - 1) / 2);
      free.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || a - b);
      cells.set(module, { row, column: free.shift() ?? 0 });
    }
  });
  alone.forEach((module, index) =>
    cells.set(module, { row: rows.length + Math.floor(index / columns), column: index % columns }),
  );
  return cells;
}

/**
 * The uses that a longer chain of uses, down the rows, implies. Drawing them all would hide the shape.
 * @param {MapLink[]} links
 * @param {Map<MapModule, Cell>} cells
 */
export function impliedLinks(links, cells) {
  const rowOf = (/** @type {MapModule} */ module) => cells.get(module)?.row ?? 0;
  const down = links.filter(({ from, to, type }) => type === "uses" && rowOf(from) < rowOf(to));
  return new Set(
    down.filter((link) => {
      const reached = new Set([link.from]);
      for (const module of reached) {
        down.filter((other) => other !== link && other.from === module).forEach(({ to }) => reached.add(to));
      }
      return reached.has(link.to);
    }),
  );
}
