/** @file What the map says of the whole, or of one module. */
/** @import {Choose} from "../selection.js" */
/** @import {GraphReply, MappedFolder, Place, Route} from "../types.js" */
/** @import {MapLink, MapModule, ProjectMap} from "./model.js" */
import { button, h } from "../dom.js";
import { baseName, counted, isMedia, number, titleOf } from "../format.js";
import { icon } from "../icons.js";
import { addressOf } from "../route.js";
import { placeEntry, routeEntry, section } from "../widgets.js";
import { absolute, moduleOf } from "./model.js";

const MAX_LANGUAGES = 5;
const SHORT_LIST = 6;
const OUTWARD = { uses: "uses", requests: "requests", delivers: "publishes to" };
const INWARD = { uses: "used by", requests: "requested by", delivers: "consumes from" };

/** @typedef {{choose: Choose, select: (module: MapModule) => void}} Actions */

/** @type {(root: string, path: string) => string} */
export const mapAddress = (root, path) => addressOf("map", { root, target: path === "." ? "" : `${path}/` });

/**
 * A long list would push the others out of sight, so it starts short.
 * @param {string} title
 * @param {HTMLElement[]} entries
 */
function shortList(title, entries) {
  const rest = entries.length > SHORT_LIST + 1 ? entries.slice(SHORT_LIST) : [];
  const more = button({ class: "entry muted" }, showRest, `Show ${number(rest.length)} more`);
  function showRest() {
    more.replaceWith(...rest);
    rest[0].focus();
  }
  return section(title, rest.length > 0 ? [...entries.slice(0, SHORT_LIST), more] : entries);
}

/** @type {(routes: Route[], choose: Choose) => HTMLElement[]} */
const routeList = (routes, choose) =>
  shortList(
    counted(routes.length, "route"),
    routes.map((route) => routeEntry(route, () => choose(route.handler), true)),
  );

/** @type {(title: string, places: Place[], choose: Choose) => HTMLElement[]} */
const placeList = (title, places, choose) =>
  shortList(
    title,
    places.map((place) => placeEntry(place, "", () => choose(place))),
  );

/**
 * Many have the same name, so each says which module it starts.
 * @param {NonNullable<GraphReply["entry_points"]>} starts
 * @param {MapModule[]} modules
 * @param {Choose} choose
 */
const entryPointList = (starts, modules, choose) =>
  shortList(
    "Entry points",
    starts.map((start) =>
      button(
        { class: "entry", title: [start.path, start.detail].join("\n").trim() },
        () => choose(start),
        h("span", { class: "relation clip" }, start.role),
        h("span", { class: "clip" }, (start.role === "script" && start.detail) || titleOf(start)),
        h("span", { class: "count fixed push" }, moduleOf(modules, start)?.name),
      ),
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
        ...mostWritten.map(([name, count]) => `${name}\u00a0${number(count)}`),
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
    ...routeList(routes, choose),
    ...entryPointList(reply.entry_points ?? [], modules, choose),
    ...shortList("Cycles", cycles),
    ...placeList("Models", reply.models ?? [], choose),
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
  const starts = (reply.entry_points ?? []).filter((start) => moduleOf(modules, start) === module);
  const isFile = files === 1 && (symbols.length > 0 ? symbols[0].path === path : /\.\w+$/.test(path));
  const isWhole = reply.folders?.length === 1 && absolute(reply.folders[0].root, reply.folders[0].path) === key;
  const inside = isFile
    ? button({}, () => choose({ root, path, start_s: isMedia(path) ? 0 : undefined }), "Show the file")
    : !isWhole && h("a", { class: "button", href: mapAddress(root, path) }, icon("map"), "Look inside");
  return [
    h("div", { class: "row" }, h("h1", { class: "clip grow" }, name), inside),
    h("p", { class: "muted" }, `${path === "." ? baseName(root) : path} · ${counted(files, "file")}`),
    summary && h("p", {}, summary),
    ...routeList(routes, choose),
    ...shortList("Depends on", links.filter(({ from }) => from === module).map(linkEntry)),
    ...shortList("Depended on by", links.filter(({ to }) => to === module).map(linkEntry)),
    ...placeList("Central symbols", symbols, choose),
    ...entryPointList(starts, [], choose),
  ];
}
