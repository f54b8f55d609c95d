/** @file The map's modules, with the links between them and the routes that each serves. */
/** @import {GraphReply, Module, Route} from "../types.js" */
import { baseName } from "../format.js";

/** @typedef {Module & {key: string, name: string, routes: Route[]}} MapModule */
/** @typedef {{from: MapModule, to: MapModule, type: "uses" | "requests" | "delivers"}} MapLink */
/** @typedef {{reply: GraphReply, modules: MapModule[], links: MapLink[], routes: Route[]}} ProjectMap */

/** @type {(root: string, path: string) => string} */
export const absolute = (root, path) => (path.startsWith("/") ? path : path === "." ? root : `${root}/${path}`);

/**
 * The shortest ending of a path that no other has.
 * @param {string} key
 * @param {string[]} keys
 */
function shortName(key, keys) {
  const parts = key.split("/");
  const endings = parts.map((_, index) => parts.slice(-index - 1).join("/"));
  return (
    endings.find((ending) => keys.every((other) => other === key || !other.endsWith(`/${ending}`))) ?? baseName(key)
  );
}

/**
 * @param {MapModule} from
 * @param {MapModule[]} modules
 * @returns {MapLink[]}
 */
function linksFrom(from, modules) {
  const { depends_on, requests = [], delivers_to = [] } = from;
  const uses = depends_on.filter((path) => !requests.includes(path) && !delivers_to.includes(path));
  /** @type {(paths: string[], type: MapLink["type"]) => MapLink[]} */
  const typed = (paths, type) =>
    modules
      .filter((to) => to !== from && paths.some((path) => absolute(from.root, path) === to.key))
      .map((to) => ({ from, to, type }));
  return [...typed(uses, "uses"), ...typed(requests, "requests"), ...typed(delivers_to, "delivers")];
}

/**
 * @param {GraphReply} reply
 * @param {Route[]} routes
 * @returns {ProjectMap}
 */
export function projectMap(reply, routes) {
  const found = reply.modules ?? [];
  const keys = found.map(({ root, path }) => absolute(root, path));
  /** @type {MapModule[]} */
  const modules = found.map((module, index) => ({
    ...module,
    key: keys[index],
    name: shortName(keys[index], keys),
    routes: [],
  }));
  const innermostFirst = modules.toSorted((a, b) => b.key.length - a.key.length);
  for (const route of routes) {
    const file = absolute(route.handler.root, route.handler.path);
    innermostFirst.find(({ key }) => `${file}/`.startsWith(`${key}/`))?.routes.push(route);
  }
  return { reply, modules, routes, links: modules.flatMap((module) => linksFrom(module, modules)) };
}
