/** @file The nodes and links found so far. */
/** @import {Edge, Entity, GraphReply, Mention, Place, Route} from "../types.js" */
import { baseName, groupOf } from "../format.js";

/**
 * @typedef {object} GraphNode
 * @property {string} key
 * @property {string} ref Its short name in an address.
 * @property {Place} place
 * @property {string} group
 * @property {string} [outside] The package or the other folder that it lies in.
 * @property {boolean} expanded
 * @property {Record<string, number>} counts
 * @property {{shown: Mention[], total: number}} [mentions]
 * @property {Route[]} [routes] Those that it handles.
 * @property {Place[]} [tests] Those that its impact reaches.
 */

/** @typedef {{key: string, from: GraphNode, to: GraphNode, type: string, resolution: string, sites: Map<string, Edge>}} Link */

/** @param {string} key */
const hash = (key) => [...key].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2 ** 40, 0).toString(36);

/**
 * @param {Place} outer
 * @param {Place} inner
 */
const sameFile = (outer, inner) => outer.root === inner.root && outer.path === inner.path;

/**
 * @param {Place} outer
 * @param {Place} inner
 */
const encloses = (outer, inner) =>
  sameFile(outer, inner) &&
  (outer.start_line ?? 0) <= (inner.start_line ?? 0) &&
  (inner.end_line ?? 0) <= (outer.end_line ?? 0);

/**
 * The end of an edge that stands for the expanded node: itself, or else its member, its overload or its file.
 * @param {Edge} edge
 * @param {Place} expanded
 */
function ownEnd({ from, to, depth = 1 }, expanded) {
  const ends = depth === 1 ? [from, to] : [];
  return (
    ends.find((end) => end.id === expanded.id) ??
    ends.find((end) => encloses(expanded, end)) ??
    ends.find((end) => sameFile(expanded, end) && end.symbol === expanded.symbol) ??
    ends.find((end) => sameFile(expanded, end))
  );
}

export class GraphModel {
  /** @type {Map<string, GraphNode>} */
  nodes = new Map();
  /** @type {Map<string, Link>} */
  links = new Map();
  /** @type {Set<string>} Node groups, edge types and resolutions. */
  hidden = new Set();
  #root;

  /** @param {string} root The folder that the graph starts in. */
  constructor(root) {
    this.#root = root;
  }

  /** @param {string} ref */
  byRef(ref) {
    return [...this.nodes.values()].find((node) => node.ref === ref);
  }

  /** @param {Place} place */
  node(place) {
    const key = JSON.stringify([place.root, place.id || [place.path, place.symbol, place.start_s]]);
    const outside = place.dependency ?? (place.root === this.#root ? undefined : baseName(place.root));
    const group = place.dependency ? "library" : outside ? "other_folder" : groupOf(place);
    const node = this.nodes.get(key) ?? { key, ref: hash(key), place, group, outside, expanded: false, counts: {} };
    this.nodes.set(key, node);
    return node;
  }

  /**
   * @param {Pick<GraphReply, "edges" | "other_edges" | "symbols" | "entities">} reply
   * @param {GraphNode} [expanded] Left out for a path, whose ends are all shown as they are.
   */
  add({ edges, other_edges = [], symbols = [], entities = [] }, expanded) {
    for (const edge of [...edges, ...other_edges]) {
      const own = expanded && ownEnd(edge, expanded.place);
      const [from, to] = [edge.from, edge.to].map((end) => (expanded && end === own ? expanded : this.node(end)));
      this.#link(from, to, edge.type, edge.resolution).sites.set(`${edge.from.id} ${edge.to.id} ${edge.line}`, edge);
    }
    if (expanded) {
      const members = symbols.map((symbol) => this.node(symbol)).filter((member) => member !== expanded);
      members.forEach((member) => this.#link(expanded, member, "contains", "resolved"));
      entities.forEach((entity) => this.#addEntity(entity, expanded));
    }
  }

  /**
   * @param {Entity} entity
   * @param {GraphNode} passage
   */
  #addEntity({ name, description, defined_in, relations }, passage) {
    /** @type {(symbol: string, place?: Place) => GraphNode} */
    const named = (symbol, place = passage.place) => {
      const known = [...this.nodes.values()].find((node) => node.group === "entity" && node.place.symbol === symbol);
      return (
        known ??
        this.node({ ...place, id: "", kind: "entity", symbol, signature: symbol === name ? description : undefined })
      );
    };
    this.#link(passage, named(name, defined_in[0]), "mentions", "name_only");
    relations.forEach(({ from, type, to }) => this.#link(named(from), named(to), type, "name_only"));
  }

  /**
   * @param {GraphNode} from
   * @param {GraphNode} to
   * @param {string} type
   * @param {string} resolution
   */
  #link(from, to, type, resolution) {
    const key = [from.key, to.key, type, resolution].join();
    const link = this.links.get(key) ?? { key, from, to, type, resolution, sites: new Map() };
    this.links.set(key, link);
    return link;
  }

  /** @param {GraphNode} node */
  linksOf(node) {
    return [...this.links.values()].filter(({ from, to }) => from === node || to === node);
  }

  /** @param {GraphNode} node */
  remove(node) {
    this.linksOf(node).forEach(({ key }) => this.links.delete(key));
    this.nodes.delete(node.key);
  }

  /** What passes the filters. A node goes with the last of its links, unless it has been expanded. */
  visible() {
    const passes = (/** @type {GraphNode} */ node) => !this.hidden.has(node.group);
    const all = [...this.links.values()];
    const links = all.filter(
      ({ from, to, type, resolution }) =>
        passes(from) && passes(to) && !this.hidden.has(type) && !this.hidden.has(resolution),
    );
    const [linked, kept] = [all, links].map((some) => new Set(some.flatMap(({ from, to }) => [from, to])));
    const nodes = [...this.nodes.values()].filter(
      (node) => passes(node) && (node.expanded || kept.has(node) || !linked.has(node)),
    );
    return { nodes, links };
  }

  /** What is visible, as it is exported. */
  toJSON() {
    const { nodes, links } = this.visible();
    const index = new Map(nodes.map((node, position) => [node, position]));
    return {
      nodes: nodes.map(({ place }) => place),
      edges: links.map(({ from, to, type, resolution, sites }) => ({
        from: index.get(from),
        to: index.get(to),
        type,
        resolution,
        sites: [...sites.values()].map((site) => ({ path: site.from.path, line: site.line, route: site.route })),
      })),
    };
  }
}
