/** @file Numbered lines of coloured source. */
/** @import {Token} from "./syntax.js" */
/** @import {Place} from "./types.js" */
import { h } from "./dom.js";
import { tokenLines } from "./syntax.js";

/**
 * @param {string} text
 * @param {RegExp} [marked] With one group, around the whole.
 */
export const withMarks = (text, marked) =>
  marked ? text.split(marked).map((part, index) => (index % 2 ? h("mark", {}, part) : part)) : [text];

/**
 * @param {Token} token
 * @param {RegExp} [marked]
 */
function tokenNode({ text, scope }, marked) {
  const parts = withMarks(text, marked);
  return scope ? [h("span", { class: scope }, parts)] : parts;
}

/**
 * The header of the table that a line is in, if that lies above the line.
 * @param {Place} place
 * @param {number} line
 */
export function headerAbove({ tables }, line) {
  const table = tables?.find(({ header_line, end_line }) => header_line < line && line <= end_line);
  return table && tableHeader(table.header);
}

/** @param {string} header */
export const tableHeader = (header) => h("div", { class: "listing table-header" }, h("div", { class: "line" }, header));

/**
 * @param {string} text
 * @param {object} options
 * @param {string} options.language
 * @param {number} [options.skipped] How many lines at the start are only there to get the colours right.
 * @param {(index: number) => number} options.numberOf
 * @param {(line: number) => boolean} [options.isCited]
 * @param {RegExp} [options.marked]
 */
export function listing(text, { language, skipped = 0, numberOf, isCited, marked }) {
  const rows = tokenLines(text, language)
    .slice(skipped)
    .map((tokens, index) =>
      h(
        "div",
        { class: isCited?.(numberOf(index)) ? "line cited" : "line", "data-line": numberOf(index) },
        h(
          "span",
          {},
          tokens.flatMap((token) => tokenNode(token, marked)),
        ),
      ),
    );
  return h("div", { class: "listing" }, rows);
}
