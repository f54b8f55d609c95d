/** @file Draws the map: modules as boxes that hold their routes, and links as arrows that pass between the boxes. */
/** @import {Route} from "../types.js" */
/** @import {Cell} from "./layout.js" */
/** @import {MapLink, MapModule, ProjectMap} from "./model.js" */
import { button, fill, h, markCurrent, svg } from "../dom.js";
import { hasSeveralFolders } from "../folders.js";
import { baseName, counted } from "../format.js";
import { routeEntry } from "../widgets.js";
import { cellsOf, impliedLinks } from "./layout.js";

const COLUMN_PX = 190;
const MAX_ROUTES = 3;
/** How far from a box's middle each type of link arrives, so that two between the same modules can be told apart. */
const OFFSETS_PX = { uses: 0, requests: -16, delivers: 16 };
const LANES = 4;
const LANE_PX = 4;
const ARROW_PX = 6;

/** @typedef {{module: (module: MapModule) => void, route: (route: Route, module: MapModule) => void}} Actions */

/**
 * @param {MapModule} module
 * @param {Actions} actions
 */
function moduleBox(module, actions) {
  const { name, root, path, files, summary, routes } = module;
  const others = routes.length - MAX_ROUTES;
  const box = h(
    "article",
    { class: "module", title: path },
    button(
      { class: "plain module-name", "aria-label": `Module ${name}` },
      () => actions.module(module),
      h("strong", { class: "clip" }, name),
      h("span", { class: "count push", title: counted(files, "file") }, String(files)),
    ),
    hasSeveralFolders() && h("span", { class: "count clip" }, `in ${baseName(root)}`),
    summary && h("p", { class: "clamp muted" }, summary),
    routes.slice(0, MAX_ROUTES).map((route) => routeEntry(route, () => actions.route(route, module))),
    others > 0 && button({ class: "plain count" }, () => actions.module(module), `${counted(others, "more route")}…`),
  );
  box.addEventListener("click", () => actions.module(module));
  return box;
}

export class Drawing {
  element = h("div", { class: "map", role: "group", "aria-label": "Modules" });
  #lines = svg("svg", { class: "links", "aria-hidden": "true" });
  /** @type {Map<MapModule, HTMLElement>} */
  #boxes;
  /** @type {Map<MapLink, SVGElement>} */
  #arrows = new Map();
  /** @type {Map<MapModule, Cell>} */
  #cells = new Map();
  /** @type {MapModule | undefined} */
  #selected;
  #map;

  /**
   * @param {ProjectMap} map
   * @param {Actions} actions
   */
  constructor(map, actions) {
    this.#map = map;
    this.#boxes = new Map(map.modules.map((module) => [module, moduleBox(module, actions)]));
    fill(this.element, this.#lines, [...this.#boxes.values()]);
    for (const [module, box] of this.#boxes) {
      box.addEventListener("mouseenter", () => this.#emphasise(module));
      box.addEventListener("mouseleave", () => this.#emphasise(this.#selected));
    }
    // Laying out changes the height, which must not happen while the browser reports sizes.
    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.element);
  }

  /** @param {MapModule} [module] */
  select(module) {
    this.#selected = module;
    markCurrent(this.#boxes.values(), module && this.#boxes.get(module));
    this.#emphasise(module);
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  layOut() {
    const { modules, links } = this.#map;
    if (!this.element.checkVisibility()) {
      return;
    }
    const columns = Math.max(1, Math.min(modules.length, Math.floor(this.element.clientWidth / COLUMN_PX)));
    this.#cells = cellsOf(modules, links, columns);
    this.element.style.setProperty("--columns", String(columns));
    for (const [module, { row, column }] of this.#cells) {
      this.#boxes.get(module)?.style.setProperty("grid-area", `${row + 1} / ${column + 1}`);
    }
    const implied = impliedLinks(links, this.#cells);
    this.#arrows = new Map(links.map((link) => [link, this.#arrow(link, implied.has(link))]));
    fill(this.#lines, [...this.#arrows.values()]);
    this.#emphasise(this.#selected);
  }

  /** @param {MapModule} [module] */
  #emphasise(module) {
    const own = this.#map.links.filter(({ from, to }) => from === module || to === module);
    this.element.classList.toggle("emphasised", own.length > 0);
    this.#arrows.forEach((arrow, link) => arrow.classList.toggle("own", own.includes(link)));
    this.#boxes.forEach((box, other) =>
      box.classList.toggle(
        "own",
        own.some(({ from, to }) => from === other || to === other),
      ),
    );
  }

  /**
   * A box's sides, and the bottom of its row.
   * @param {MapModule} module
   */
  #frame(module) {
    const {
      offsetLeft: left = 0,
      offsetTop: top = 0,
      offsetWidth = 0,
      offsetHeight = 0,
    } = this.#boxes.get(module) ?? {};
    const row = this.#cells.get(module)?.row ?? 0;
    const heights = [...this.#boxes].flatMap(([other, box]) =>
      this.#cells.get(other)?.row === row ? [box.offsetHeight] : [],
    );
    return { row, left, top, right: left + offsetWidth, bottom: top + offsetHeight, floor: top + Math.max(...heights) };
  }

  /**
   * @param {MapLink} link
   * @param {boolean} isImplied
   */
  #arrow({ from, to, type }, isImplied) {
    const [start, end] = [this.#frame(from), this.#frame(to)];
    const isDown = start.row < end.row;
    const way = isDown ? 1 : -1;
    const shift = OFFSETS_PX[type] + (isDown ? 0 : 40);
    const [x1, x2] = [start, end].map(({ left, right }) => (left + right) / 2 + shift);
    const [y1, leaves] = isDown ? [start.bottom, start.floor] : [start.top, start.top];
    const [arrives, y2] = isDown ? [end.top - ARROW_PX, end.top] : [end.floor + ARROW_PX, end.bottom];
    /** @type {(fromX: number, fromY: number, toX: number, toY: number) => string} */
    const bend = (fromX, fromY, toX, toY) => `C${fromX} ${(fromY + toY) / 2} ${toX} ${(fromY + toY) / 2} ${toX} ${toY}`;
    const between = this.#map.modules
      .map((module) => this.#frame(module))
      .filter(({ row }) => (row - start.row) * (row - end.row) < 0);
    let middle = bend(x1, leaves, x2, arrives);
    if (between.length > 0) {
      const isFree = (/** @type {number} */ x) => between.every(({ left, right }) => x < left - 4 || x > right + 4);
      const margin = 2 * LANE_PX + (this.#map.modules.indexOf(to) % LANES) * LANE_PX;
      const x = [x2, x1].find(isFree) ?? (x1 > x2 ? end.right + margin : end.left - margin);
      const span = [Math.min(...between.map(({ top }) => top)), Math.max(...between.map(({ floor }) => floor))];
      const [enters, exits] = isDown ? span : span.reverse();
      middle = `${bend(x1, leaves, x, enters)}V${exits}${bend(x, exits, x2, arrives)}`;
    }
    return svg(
      "g",
      { class: `link ${type}${isImplied ? " implied" : ""}` },
      svg("path", { d: `M${x1} ${y1}V${leaves}${middle}V${y2 - way * ARROW_PX}` }),
      svg("polygon", { points: `${x2},${y2} ${x2 - 4},${y2 - way * ARROW_PX} ${x2 + 4},${y2 - way * ARROW_PX}` }),
    );
  }
}
