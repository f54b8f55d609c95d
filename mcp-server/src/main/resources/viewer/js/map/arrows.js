/** @file The course of an arrow from one box of the grid to another, which passes between the others. */
/** @import {MapLink} from "./model.js" */
import { svg } from "../dom.js";

/** @typedef {{row: number, column: number, left: number, right: number, top: number, bottom: number, floor: number}} Frame A box, and the bottom of its row. */
/** @typedef {{path: string, tip: number[], heading: number[]}} Course The path stops short of the tip. */

/** Each type of link has its own place on a box's side, so that two between the same modules can be told apart. */
const SLOTS = { uses: 0, requests: -1, delivers: 1 };
const SLOT_PX = 14;
const BACKWARD_PX = 48;
const LANES = 4;
const LANE_PX = 4;
const HEAD_PX = 6;
const ARCH_PX = 24;

/** @type {(fromX: number, fromY: number, toX: number, toY: number) => string} */
const bend = (fromX, fromY, toX, toY) => `C${fromX} ${(fromY + toY) / 2} ${toX} ${(fromY + toY) / 2} ${toX} ${toY}`;

/** @param {Frame} frame */
const middleOf = ({ left, right }) => (left + right) / 2;

/**
 * Straight to a neighbour, and else in an arch over the boxes between.
 * @param {Frame} start
 * @param {Frame} end
 * @param {number} slot
 * @returns {Course}
 */
function alongRow(start, end, slot) {
  const way = Math.sign(end.column - start.column);
  if (Math.abs(end.column - start.column) === 1) {
    const y = (start.top + Math.min(start.bottom, end.bottom)) / 2 + slot * 10 + way * 3;
    const [x1, x2] = way > 0 ? [start.right, end.left] : [start.left, end.right];
    return { path: `M${x1} ${y}H${x2 - way * HEAD_PX}`, tip: [x2, y], heading: [way, 0] };
  }
  const [x1, x2] = [middleOf(start) + way * 66, middleOf(end) - way * 30].map((x) => x + slot * 6);
  const [y, peak] = [end.top, end.top - ARCH_PX];
  return {
    path: `M${x1} ${y}C${x1} ${peak} ${x2} ${peak - HEAD_PX} ${x2} ${y - HEAD_PX}`,
    tip: [x2, y],
    heading: [0, 1],
  };
}

/**
 * @param {Frame} start
 * @param {Frame} end
 * @param {number} slot
 * @param {Frame[]} frames
 * @returns {Course}
 */
function acrossRows(start, end, slot, frames) {
  const way = Math.sign(end.row - start.row);
  const [x1, x2] = [start, end].map((frame) => middleOf(frame) + slot * SLOT_PX + (way > 0 ? 0 : BACKWARD_PX));
  const [y1, leaves] = way > 0 ? [start.bottom, start.floor] : [start.top, start.top];
  const [arrives, y2] = way > 0 ? [end.top - HEAD_PX, end.top] : [end.floor + HEAD_PX, end.bottom];
  const between = frames.filter(({ row }) => (row - start.row) * (row - end.row) < 0);
  let middle = bend(x1, leaves, x2, arrives);
  if (between.length > 0) {
    const margin = (2 + ((end.row + slot + LANES) % LANES)) * LANE_PX;
    const x = start.column > end.column ? end.right + margin : end.left - margin;
    const span = [Math.min(...between.map(({ top }) => top)), Math.max(...between.map(({ floor }) => floor))];
    const [enters, exits] = way > 0 ? span : span.reverse();
    middle = `${bend(x1, leaves, x, enters)}V${exits}${bend(x, exits, x2, arrives)}`;
  }
  return { path: `M${x1} ${y1}V${leaves}${middle}V${y2 - way * HEAD_PX}`, tip: [x2, y2], heading: [0, way] };
}

/**
 * @param {MapLink["type"]} type
 * @param {Frame} start
 * @param {Frame} end
 * @param {Frame[]} frames All of them.
 */
export function arrow(type, start, end, frames) {
  const course =
    start.row === end.row ? alongRow(start, end, SLOTS[type]) : acrossRows(start, end, SLOTS[type], frames);
  const [[x, y], [dx, dy]] = [course.tip, course.heading];
  const corners = [-4, 4].map((side) => `${x - dx * HEAD_PX + dy * side},${y - dy * HEAD_PX + dx * side}`);
  return svg(
    "g",
    { class: `link ${type}` },
    svg("path", { d: course.path }),
    svg("polygon", { points: `${x},${y} ${corners.join(" ")}` }),
  );
}
