/** @file Draws the map: modules as boxes that hold their routes, and links as arrows. */
/** @import {Route} from "../types.js" */
/** @import {Frame} from "./arrows.js" */
/** @import {Cell} from "./layout.js" */
/** @import {MapLink, MapModule, ProjectMap} from "./model.js" */
import { button, fill, h, markCurrent, svg } from "../dom.js";
import { counted } from "../format.js";
import { routeEntry } from "../widgets.js";
import { arrow } from "./arrows.js";
import { cellsOf, impliedLinks, inDependencyOrder } from "./layout.js";

const COLUMN_PX = 190;
const MAX_ROUTES = 2;

/** @typedef {{module: (module: MapModule) => void, route: (route: Route, module: MapModule) => void}} Actions */

/**
 * @param {MapModule} module
 * @param {Actions} actions
 */
function moduleBox(module, actions) {
  const { name, within, path, files, summary, routes } = module;
  const others = routes.length - MAX_ROUTES;
  const box = h(
    "article",
    { class: "module", title: path },
    button(
      { class: "plain module-name", "aria-label": `Module ${name}` },
      () => actions.module(module),
      h(
        "strong",
        {},
        name.split(/(?<=[.a-z])(?=[A-Z])/).flatMap((part) => [part, h("wbr")]),
      ),
      h("span", { class: "count push", title: counted(files, "file") }, String(files)),
    ),
    within && h("span", { class: "count clip" }, `in ${within}`),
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
  /** @type {MapModule | undefined} */
  #selected;
  #map;
  #order;
  #implied;

  /**
   * @param {ProjectMap} map
   * @param {Actions} actions
   */
  constructor(map, actions) {
    this.#map = map;
    this.#order = inDependencyOrder(map.modules, map.links);
    this.#implied = impliedLinks(this.#order, map.links);
    this.#boxes = new Map(this.#order.map((module) => [module, moduleBox(module, actions)]));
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
    const cells = cellsOf(
      this.#order,
      links.filter((link) => !this.#implied.has(link)),
      columns,
    );
    this.element.style.setProperty("--columns", String(columns));
    for (const [module, { row, column }] of cells) {
      this.#boxes.get(module)?.style.setProperty("grid-area", `${row + 1} / ${column + 1}`);
    }
    const frames = this.#measure(cells);
    for (const link of links) {
      const [start, end] = [frames.get(link.from), frames.get(link.to)];
      if (start && end) {
        const drawn = arrow(link.type, start, end, [...frames.values()]);
        drawn.classList.toggle("implied", this.#implied.has(link));
        this.#arrows.set(link, drawn);
      }
    }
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
   * @param {Map<MapModule, Cell>} cells
   * @returns {Map<MapModule, Frame>}
   */
  #measure(cells) {
    const frames = [...this.#boxes].map(([module, { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }]) => {
      const { row = 0, column = 0 } = cells.get(module) ?? {};
      return { module, row, column, left, top, right: left + offsetWidth, bottom: top + offsetHeight };
    });
    /** @param {number} row */
    const floorOf = (row) => Math.max(...frames.filter((frame) => frame.row === row).map(({ bottom }) => bottom));
    return new Map(frames.map((frame) => [frame.module, { ...frame, floor: floorOf(frame.row) }]));
  }
}
