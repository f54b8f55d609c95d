/** @file A part of a long text, which grows on request while the lines in view stay where they are. */
import { button, fill, h } from "../dom.js";
import { counted } from "../format.js";
import { failure } from "../widgets.js";

const CONTEXT_LINES = 500;
const GROWTH = 4;
const SCROLL_MARGIN_PX = 76;

/** @typedef {{content: (HTMLElement | undefined)[], above: number, below: number}} Part How many lines it leaves out. */

/** @param {string} label */
export const region = (label) => h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": label });

/** @type {(scroller: HTMLElement, element: Element) => number} */
const depthOf = (scroller, element) => element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;

/**
 * @param {HTMLElement} scroller
 * @param {Element | null | undefined} line
 */
export function scrollToLine(scroller, line) {
  scroller.scrollTop += line ? depthOf(scroller, line) - SCROLL_MARGIN_PX : 0;
}

/**
 * @param {string} label
 * @param {(before: number, after: number) => Promise<Part> | Part} read Gives so many lines on each side.
 */
export async function growingWindow(label, read) {
  const scroller = region(label);
  const context = { above: CONTEXT_LINES, below: CONTEXT_LINES };

  /** @param {Part} part */
  function draw(part) {
    /** @param {"above" | "below"} side */
    const more = (side) =>
      part[side] > 0 &&
      button({ class: "more" }, () => grow(side), `Show more: ${counted(part[side], "line")} ${side}`);
    fill(scroller, more("above"), part.content, more("below"));
  }

  /** @param {"above" | "below"} side */
  async function grow(side) {
    context[side] *= GROWTH;
    try {
      const part = await read(context.above, context.below);
      const anchor = [...scroller.querySelectorAll("[data-line]")].find((line) => depthOf(scroller, line) >= 0);
      const depth = anchor ? depthOf(scroller, anchor) : 0;
      draw(part);
      const same = scroller.querySelector(`[data-line="${anchor?.getAttribute("data-line")}"]`);
      scroller.scrollTop += same ? depthOf(scroller, same) - depth : 0;
      scroller.focus({ preventScroll: true });
    } catch (error) {
      scroller[side === "above" ? "prepend" : "append"](failure(error));
    }
  }

  draw(await read(context.above, context.below));
  return scroller;
}
