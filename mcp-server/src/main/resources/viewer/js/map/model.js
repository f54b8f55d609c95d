/** @file The map's modules, with the links between them and the routes that each serves. */
/** @import {GraphReply, Module, Place, Route} from "../types.js" */
import { baseName } from "../format.js";

/** @typedef {Module & {key: string, name: string, within: string, routes: Route[]}} MapModule */
/** @typedef {{from: MapModule, to: MapModule, type: "uses" | "requests" | "delivers"}} MapLink */
/** @typedef {{reply: GraphReply, modules: MapModule[], links: MapLink[], routes: Route[]}} ProjectMap */

/** @type {(root: string, path: string) => string} */
export const absolute = (root, path) => (path.startsWith("/") ? path : path === "." ? root : `${root}/${path}`);

/**
 * The folders above each module, without those that all share.
 * @param {string[]} paths
 */
function foldersAbove(paths) {
  const parents = paths.map((path) => path.split("/").slice(0, -1));
  const shared = parents.map((parts) =>
    parts.findIndex((part, depth) => parents.some((other) => other[depth] !== part)),
  );
  return parents.map((parts, index) => {
    const own = shared[index] < 0 ? [] : parts.slice(shared[index]);
    return (own.length > 2 ? [own[0], "…", own.at(-1)] : own).join("/");
  });
}

/**
 * The innermost module that holds a place.
 * @param {MapModule[]} modules
 * @param {Place} place
 */
export function moduleOf(modules, { root, path }) {
  const holders = modules.filter(({ key }) => `${absolute(root, path)}/`.startsWith(`${key}/`));
  return holders.sort((a, b) => b.key.length - a.key.length).at(0);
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
  const above = foldersAbove(
    found.map(({ root, path }) => (reply.folders?.length === 1 ? path : `${baseName(root)}/${path}`)),
  );
  /** @type {MapModule[]} */
  const modules = found.map((module, index) => ({
    ...module,
    key: keys[index],
    name: baseName(keys[index]),
    within: above[index],
    routes: [],
  }));
  routes.forEach((route) => moduleOf(modules, route.handler)?.routes.push(route));
  return { reply, modules, routes, links: modules.flatMap((module) => linksFrom(module, modules)) };
}
