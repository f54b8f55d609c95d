/** @file A text file around a place, and a commit's changes. */
/** @import {Place} from "../types.js" */
/** @import {Pane} from "./inspector.js" */
import { callTool } from "../api.js";
import { fill } from "../dom.js";
import { headerAbove, listing } from "../listing.js";
import { citedLines } from "./relocate.js";
import { growingWindow, region, scrollToLine } from "./window.js";

const PROSE = ["markdown", "asciidoc", "text", "rst", "html"];

/**
 * The line to scroll to: the snippet's, or else the first after a doc comment.
 * @param {HTMLElement} code
 * @param {Place} place
 */
function keyLine(code, { snippet_line, lines }) {
  const cited = [...code.querySelectorAll(".cited")];
  const found =
    snippet_line && !lines
      ? cited.find((row) => Number(row.getAttribute("data-line")) === snippet_line)
      : cited.find((row) => lines || (row.textContent?.trim() && !row.querySelector(".hljs-comment")));
  return found ?? cited.at(0);
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Pane>}
 */
export async function sourcePane(place, signal) {
  const { root, path } = place;
  const { first, last, isCited } = citedLines(place);
  const scroller = await growingWindow("Source", async (before, after) => {
    const skipped = Math.max(0, first - before - 1);
    const end_line = Math.min(last, first + after) + after;
    // From the top, because colours go wrong in a text that starts inside a comment or a string.
    const file = await callTool("read_chunk", { root, path, start_line: 1, end_line }, signal);
    const { language } = file;
    const code = listing(file.text, { language, skipped, isCited, numberOf: (index) => skipped + index + 1 });
    code.classList.toggle("prose", Boolean(file.extracted) || PROSE.includes(language));
    return { content: [headerAbove(place, first), code], above: skipped, below: file.total_lines - file.end_line };
  });
  return { content: [scroller], onShown: () => scrollToLine(scroller, keyLine(scroller, place)) };
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Pane>}
 */
export async function commitPane({ commit, root }, signal) {
  const { text, language } = await callTool("read_chunk", { id: commit, root }, signal);
  return { content: [fill(region("Commit"), listing(text, { language, numberOf: (index) => index + 1 }))] };
}
