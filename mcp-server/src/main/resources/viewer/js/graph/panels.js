/** @file The graph's filters, and a node's details. */
/** @import {GraphModel, GraphNode, Link} from "./model.js" */
/** @import {Mention, Place} from "../types.js" */
import { button, h } from "../dom.js";
import { baseName, counted, number, titleOf, words } from "../format.js";
import { badge, dot, placeEntry, routeEntry, section } from "../widgets.js";

const MAX_LISTED_LINKS = 100;

const LINES = {
  requests: "HTTP request",
  delivers: "event",
  injects: "injection",
  dispatch: "dispatch",
  name_only: "guess by name",
};

const RELATIONS = {
  callers: "Callers",
  callees: "Callees",
  references: "References",
  implementations: "Implementations",
  supertypes: "Supertypes",
  imports: "Imports",
  importers: "Importers",
  docs: "Docs",
  entities: "Entities",
  outline: "Members",
  impact: "Impact",
};

/** @type {Record<string, string>} How an edge reads from its far end. */
const PASSIVE = {
  calls: "called by",
  uses: "used by",
  requests: "requested by",
  delivers: "delivered by",
  injects: "injected into",
  imports: "imported by",
  extends: "extended by",
  implements: "implemented by",
  overrides: "overridden by",
  documents: "described in",
  contains: "member of",
  names: "named in",
  mentions: "mentioned in",
};

/**
 * What the lines that are drawn mean.
 * @param {Link[]} links
 */
export const legend = (links) =>
  Object.entries(LINES)
    .filter(([value]) => links.some(({ type, resolution }) => type === value || resolution === value))
    .map(([value, name]) => h("span", { class: `legend ${value}` }, name));

/**
 * A switch for each node group, edge type and unproven resolution in the graph.
 * @param {GraphModel} model
 * @param {(hidden: string[]) => void} hide
 */
export function filters(model, hide) {
  const { hidden } = model;
  /** @type {(title: string, values: string[]) => HTMLElement[]} */
  const switches = (title, values) => {
    const chips = [...Map.groupBy(values, (value) => value)].map(([value, { length }]) =>
      button(
        { class: "chip", "aria-pressed": String(!hidden.has(value)) },
        () => hide(hidden.has(value) ? [...hidden].filter((other) => other !== value) : [...hidden, value]),
        title === "Nodes" && dot(value),
        words(value),
        h("span", { class: "count" }, number(length)),
      ),
    );
    return chips.length > 0 ? [h("h3", {}, title), ...chips] : [];
  };
  const links = [...model.links.values()];
  const unproven = links.map(({ resolution }) => resolution).filter((resolution) => resolution !== "resolved");
  return [
    ...switches(
      "Nodes",
      [...model.nodes.values()].map(({ group }) => group),
    ),
    ...switches("Edges", [...links.map(({ type }) => type), ...unproven]),
  ];
}

/**
 * @param {Link} link
 * @param {GraphNode} node
 * @param {(node: GraphNode) => void} select
 */
function linkEntry({ from, to, type, resolution, sites }, node, select) {
  const other = from === node ? to : from;
  const lines = [...sites.values()].map((site) => `${site.from.path}:${site.line}`);
  const routes = new Set([...sites.values()].flatMap(({ route }) => route ?? []));
  return button(
    { class: "entry", title: lines.join("\n") },
    () => select(other),
    h(
      "span",
      { class: "relation clip" },
      from === node ? words(type) : Object.hasOwn(PASSIVE, type) ? PASSIVE[type] : `${words(type)} from`,
    ),
    dot(other.group),
    h("span", { class: "clip grow" }, titleOf(other.place)),
    other.outside && badge(other.group, other.outside),
    routes.size > 0 && h("code", { class: "count clip" }, [...routes].join(", ")),
    resolution !== "resolved" && badge("file", words(resolution)),
    sites.size > 1 && h("span", { class: "count fixed" }, counted(sites.size, "site")),
  );
}

/**
 * A mention's text may be cut or masked, so its longest plain piece finds it again.
 * @param {Mention} mention
 * @returns {Place}
 */
export function mentionPlace({ root, path, line, text }) {
  const [query] = text
    .split(/…|\[masked]|\s{2,}|\t/)
    .map((piece) => piece.trim())
    .sort((a, b) => b.length - a.length);
  return { root, path, start_line: line, end_line: line, literal: { query, near: line } };
}

/**
 * The lines with the node's name that no edge explains.
 * @param {GraphNode} node
 * @param {(place: Place) => void} open
 */
function mentionList({ mentions }, open) {
  if (!mentions?.total) {
    return [];
  }
  const entries = mentions.shown
    .slice(0, MAX_LISTED_LINKS)
    .map((mention) =>
      button(
        { class: "entry", title: `${mention.path}:${mention.line}` },
        () => open(mentionPlace(mention)),
        h("code", { class: "clip grow" }, mention.text),
        h("span", { class: "count fixed" }, `${baseName(mention.path)}:${mention.line}`),
      ),
    );
  const part = entries.length < mentions.total ? `, the likeliest ${entries.length}` : "";
  return [h("h3", {}, counted(mentions.total, "mention") + part), h("div", { class: "entries mentions" }, entries)];
}

/**
 * @param {GraphModel} model
 * @param {GraphNode} node
 * @param {{expand: (relation: string) => void, select: (node: GraphNode) => void, open: (place: Place) => void}} actions
 */
export function details(model, node, { expand, select, open }) {
  const { id, kind, signature, dependency } = node.place;
  const links = model.linksOf(node);
  const expanders = Object.entries(RELATIONS).map(([relation, name]) =>
    button(
      { class: "chip", value: relation },
      () => expand(relation),
      name,
      node.counts[relation] > 0 && h("span", { class: "count" }, number(node.counts[relation])),
    ),
  );
  const mentions = mentionList(node, open);
  const toMentions =
    node.mentions?.total &&
    button(
      { class: "chip" },
      () => mentions[0].scrollIntoView(),
      "Mentions",
      h("span", { class: "count" }, number(node.mentions.total)),
    );
  return h(
    "div",
    { class: "stack" },
    h("p", {}, kind && badge(node.group, kind), " ", signature && h("code", {}, signature)),
    id &&
      !dependency &&
      h("div", { class: "row wrap", role: "group", "aria-label": "Expand" }, expanders, toMentions || ""),
    section(
      "Handles",
      (node.routes ?? []).map((route) =>
        routeEntry(route, () => open({ root: route.handler.root, path: route.path, start_line: route.line })),
      ),
    ),
    links.length > 0 && h("h3", {}, counted(links.length, "edge")),
    h(
      "div",
      { class: "entries" },
      links.slice(0, MAX_LISTED_LINKS).map((link) => linkEntry(link, node, select)),
    ),
    links.length > MAX_LISTED_LINKS &&
      h("p", { class: "count" }, `These are the first ${MAX_LISTED_LINKS}. The JSON export has all.`),
    mentions,
    section(
      "Tests to run",
      (node.tests ?? []).map((test) => placeEntry(test, "", () => open(test))),
    ),
  );
}
