/** @file What the map says of the whole, or of one module. */
/** @import {Choose} from "../selection.js" */
/** @import {MappedFolder, Place, Route} from "../types.js" */
/** @import {MapLink, MapModule, ProjectMap} from "./model.js" */
import { button, h } from "../dom.js";
import { baseName, counted, number } from "../format.js";
import { icon } from "../icons.js";
import { addressOf } from "../route.js";
import { placeEntry, routeEntry, section } from "../widgets.js";
import { absolute } from "./model.js";

const MAX_LANGUAGES = 5;
const OUTWARD = { uses: "uses", requests: "requests", delivers: "sends events to" };
const INWARD = { uses: "used by", requests: "requested by", delivers: "gets events from" };

/** @typedef {{choose: Choose, select: (module: MapModule) => void}} Actions */

/** @type {(root: string, path: string) => string} */
export const mapAddress = (root, path) => addressOf("map", { root, target: path === "." ? "" : `${path}/` });

/** @type {(routes: Route[], choose: Choose) => HTMLElement[]} */
const routeList = (routes, choose) =>
  section(
    counted(routes.length, "route"),
    routes.map((route) => routeEntry(route, () => choose(route.handler), true)),
  );

/** @type {(title: string, places: (Place & {role?: string, detail?: string})[], choose: Choose) => HTMLElement[]} */
const placeList = (title, places, choose) =>
  section(
    title,
    places.map((place) =>
      placeEntry({ ...place, signature: place.detail ?? place.signature }, place.role ?? "", () => choose(place)),
    ),
  );

/** @param {MappedFolder} folder */
function folderSummary({ root, path, files, lines, summary, languages }) {
  const mostWritten = Object.entries(languages).slice(0, MAX_LANGUAGES);
  return h(
    "div",
    { class: "stack" },
    h("h1", { class: "clip" }, baseName(absolute(root, path))),
    summary && h("p", {}, summary),
    h(
      "p",
      { class: "muted" },
      [
        counted(files, "file"),
        counted(lines, "line"),
        ...mostWritten.map(([name, count]) => `${name} ${number(count)}`),
      ].join(" · "),
    ),
  );
}

/**
 * @param {ProjectMap} map
 * @param {Actions} actions
 */
export function wholeDetails({ reply, modules, routes }, { choose, select }) {
  const cycles = (reply.cycles ?? []).map((paths) => {
    const members = paths.flatMap(
      (path) => modules.find((module) => path === module.path || path === module.key) ?? [],
    );
    const names = [...members, ...members.slice(0, 1)].map(({ name }) => name).join(" → ");
    return button({ class: "entry", title: names }, () => select(members[0]), h("span", { class: "clip" }, names));
  });
  return [
    ...(reply.folders ?? []).map(folderSummary),
    ...placeList("Entry points", reply.entry_points ?? [], choose),
    ...section("Cycles", cycles),
    ...placeList("Models", reply.models ?? [], choose),
    ...routeList(routes, choose),
  ];
}

/**
 * @param {MapModule} module
 * @param {ProjectMap} map
 * @param {Actions} actions
 */
export function moduleDetails(module, { reply, links, modules }, { choose, select }) {
  const { name, key, root, path, files, summary, symbols, routes } = module;
  /** @param {MapLink} link */
  const linkEntry = ({ from, to, type }) =>
    button(
      { class: "entry" },
      () => select(from === module ? to : from),
      h("span", { class: "relation clip" }, (from === module ? OUTWARD : INWARD)[type]),
      h("span", { class: "clip" }, (from === module ? to : from).name),
    );
  /** @type {(place: Place, folder: string) => boolean} */
  const liesIn = (place, folder) => `${absolute(place.root, place.path)}/`.startsWith(`${folder}/`);
  const inner = modules.filter((other) => other.key.startsWith(`${key}/`));
  const starts = (reply.entry_points ?? []).filter(
    (place) => liesIn(place, key) && !inner.some((other) => liesIn(place, other.key)),
  );
  const isFile = files === 1 && (symbols.length > 0 ? symbols[0].path === path : /\.\w+$/.test(path));
  const isWhole = reply.folders?.length === 1 && absolute(reply.folders[0].root, reply.folders[0].path) === key;
  const inside = isFile
    ? button({}, () => choose({ root, path }), icon("code"), "Source")
    : !isWhole && h("a", { class: "button", href: mapAddress(root, path) }, icon("map"), "Look inside");
  return [
    h("div", { class: "row" }, h("h1", { class: "clip grow" }, name), inside),
    h("p", { class: "muted" }, `${path === "." ? baseName(root) : path} · ${counted(files, "file")}`),
    summary && h("p", {}, summary),
    ...section("Depends on", links.filter(({ from }) => from === module).map(linkEntry)),
    ...section("Depended on by", links.filter(({ to }) => to === module).map(linkEntry)),
    ...placeList("Central symbols", symbols, choose),
    ...placeList("Entry points", starts, choose),
    ...routeList(routes, choose),
  ];
}
