/** @file How Cytoscape draws nodes and edges, in the theme's colours. */
import { colour } from "../theme.js";
import { NODE_HEIGHT, NODE_WIDTH } from "./layout.js";

const GROUP_COLOURS = {
  type: "amber",
  function: "blue",
  value: "violet",
  document: "green",
  video: "red",
  entity: "accent",
  file: "muted",
  library: "muted",
  other_folder: "accent",
};

const EDGE_COLOURS = { requests: "violet", delivers: "amber", injects: "green" };

/**
 * @param {string} base
 * @param {string} added
 * @param {number} share
 */
function mix(base, added, share) {
  const [from, to] = [base, added].map((name) => (colour(name).match(/\d+/g) ?? []).map(Number));
  return `rgb(${from.map((channel, index) => Math.round(channel + (to[index] - channel) * share))})`;
}

export function graphStyle() {
  const accent = colour("accent");
  const line = mix("page", "faint", 0.6);
  const rules = {
    node: {
      shape: "round-rectangle",
      "corner-radius": "6",
      width: NODE_WIDTH,
      height: NODE_HEIGHT,
      "border-width": 1,
      label: "data(label)",
      color: colour("text"),
      "font-family": "Inter, system-ui, sans-serif",
      "font-size": 12,
      "text-valign": "center",
      "text-wrap": "ellipsis",
      "text-max-width": `${NODE_WIDTH - 12}px`,
      "min-zoomed-font-size": 5,
      "overlay-opacity": 0,
    },
    ...Object.fromEntries(
      Object.entries(GROUP_COLOURS).map(([group, name]) => [
        `node[group="${group}"]`,
        { "background-color": mix("surface", name, 0.08), "border-color": mix("surface", name, 0.4) },
      ]),
    ),
    'node[group="library"], node[group="other_folder"]': {
      height: NODE_HEIGHT + 4,
      "border-style": "dashed",
      "border-color": colour("faint"),
      "font-size": 11,
      "text-wrap": "wrap",
      "text-max-width": "1000px",
    },
    "node.expanded": { "font-weight": 600, "border-width": 1.5 },
    "node.current": { "background-color": accent, "border-color": accent, color: colour("on-accent") },
    edge: {
      width: 1,
      "line-color": line,
      "target-arrow-color": line,
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.7,
      "overlay-opacity": 0,
    },
    "edge:simple": {
      "curve-style": "unbundled-bezier",
      "edge-distances": "node-position",
      "control-point-weights": "data(weights)",
      "control-point-distances": "data(distances)",
      "source-endpoint": "50% 0",
      "target-endpoint": "-50% 0",
    },
    "edge:loop": {
      "curve-style": "bezier",
      "control-point-step-size": 18,
      "loop-direction": "0deg",
      "loop-sweep": "70deg",
    },
    'edge[resolution="dispatch"]': { "line-style": "dashed" },
    'edge[resolution="name_only"]': { "line-style": "dotted" },
    "edge.current": { "line-color": accent, "target-arrow-color": accent, "z-index": 1 },
    ...Object.fromEntries(
      Object.entries(EDGE_COLOURS).map(([type, name]) => [
        `edge[type="${type}"]`,
        {
          width: 1.6,
          "line-color": colour(name),
          "target-arrow-color": colour(name),
          label: type,
          color: colour(name),
          "font-size": 10,
          "min-zoomed-font-size": 6,
          "text-background-color": colour("page"),
          "text-background-opacity": 1,
          "z-index": 2,
        },
      ]),
    ),
    ".filtered": { display: "none" },
  };
  return /** @type {import("cytoscape").StylesheetJson} */ (
    Object.entries(rules).map(([selector, style]) => ({ selector, style }))
  );
}
