/** @file Grows a graph by steps that an address can hold, so that the same steps give the same graph again. */
/** @import {GraphReply} from "../types.js" */
/** @import {GraphNode} from "./model.js" */
import { callTool } from "../api.js";
import { number, titleOf } from "../format.js";
import { GraphModel } from "./model.js";

export const SUMMARY_EDGES = 40;
const RELATION_EDGES = 1000;
const SUMMARY_LIBRARY_EDGES = 12;

/** Some of each relation. */
export const SUMMARY = "all";
export const REMOVAL = "remove";
/** What a summary leaves out: mentions, and calls into libraries. It is slower, so it follows as a step of its own. */
const REST = "rest";

/** @type {(node: GraphNode, action: string) => string} An action is a relation, or one of the above. */
export const stepOf = (node, action) => `${node.ref}.${action}`;

export class Exploration {
  model;
  /** The node that it started from. */
  first;
  /** What the last step has to say. */
  remark = "";
  /** @type {string[]} */
  notes = [];
  /** @type {unknown} */
  failure;
  /** @type {string[]} */
  #done = [];
  #isPath;

  /**
   * @param {GraphReply} reply A summary, or a path.
   * @param {boolean} isPath
   */
  constructor(reply, isPath) {
    const place = isPath && reply.edges.length > 0 ? reply.edges[0].from : reply.targets[0];
    this.#isPath = isPath;
    this.model = new GraphModel(place.root);
    this.first = this.model.node(place);
    this.#grow(reply, isPath ? undefined : this.first, SUMMARY);
  }

  /** @param {string[]} steps */
  #plan(steps) {
    const all = steps.flatMap((step) => (step.endsWith(`.${SUMMARY}`) ? [step, step.replace(/\w+$/, REST)] : [step]));
    return this.#isPath ? all : [stepOf(this.first, REST), ...all];
  }

  /**
   * Whether some steps only add to those taken.
   * @param {string[]} steps
   */
  leadsTo(steps) {
    const plan = this.#plan(steps);
    return this.#done.every((step, index) => step === plan[index]);
  }

  /**
   * Takes the steps that are left. One that fails, or whose node is no longer there, does not hold up the rest.
   * @param {string[]} steps
   * @param {(node: GraphNode) => void} onStep
   * @param {AbortSignal} signal
   */
  async follow(steps, onStep, signal) {
    for (const step of this.#plan(steps).slice(this.#done.length)) {
      const [ref, action] = step.split(".");
      const node = this.model.byRef(ref);
      try {
        await (node && this.#take(node, action, signal));
      } catch (error) {
        signal.throwIfAborted();
        this.failure = error;
      }
      signal.throwIfAborted();
      this.#done.push(step);
      if (node) {
        onStep(node);
      }
    }
  }

  /**
   * @param {GraphNode} node
   * @param {string} action
   * @param {AbortSignal} signal
   */
  async #take(node, action, signal) {
    /** @type {(relation: string | undefined, limit: number) => Promise<GraphReply>} */
    const ask = (relation, limit) =>
      callTool("expand_graph", { target: node.place.id, root: node.place.root, relation, limit }, signal);
    if (action === REMOVAL) {
      this.model.remove(node);
    } else if (action === SUMMARY) {
      this.#grow(await ask(undefined, SUMMARY_EDGES), node, action);
    } else if (action !== REST) {
      this.#grow(await ask(action, RELATION_EDGES), node, action);
    } else if (node.place.id && node.place.symbol && node.place.kind !== "setting") {
      const [references, callees] = await Promise.all([
        ask("references", SUMMARY_EDGES),
        ask("callees", RELATION_EDGES),
      ]);
      const edges = callees.edges.filter(({ to }) => to.dependency).slice(0, SUMMARY_LIBRARY_EDGES);
      this.model.add({ edges }, node);
      node.mentions = { shown: references.mentions ?? [], total: references.mentions_total ?? 0 };
      node.counts.callees = Math.max(node.counts.callees ?? 0, callees.total);
      if (this.remark.startsWith("Nothing") && edges.length + node.mentions.total > 0) {
        this.remark = "";
      }
    }
  }

  /**
   * @param {GraphReply} reply
   * @param {GraphNode | undefined} node
   * @param {string} action
   */
  #grow(reply, node, action) {
    this.model.add(reply, node);
    if (node) {
      node.expanded = true;
      node.routes = action === "impact" ? node.routes : (reply.routes ?? node.routes);
      node.tests = reply.tests ?? node.tests;
      Object.assign(node.counts, action === SUMMARY ? reply.counts : {});
      if (reply.mentions) {
        node.mentions = { shown: reply.mentions, total: reply.mentions_total ?? 0 };
      }
    }
    const found = reply.edges.length + (reply.symbols?.length ?? 0) + (reply.entities?.length ?? 0);
    const cut = `Showing ${number(found)} of ${number(reply.total)} sites${action === SUMMARY ? "; choose a relation for more" : ""}.`;
    const none = node ? `Nothing found for ${titleOf(node.place)}.` : "No path joins the two.";
    const isEmpty = found === 0 && !reply.other_edges && !reply.mentions_total;
    this.remark = isEmpty ? none : found < reply.total ? cut : "";
    this.notes = reply.notes ?? [];
    this.failure = undefined;
  }
}
