/** @file The text that is extracted from a document, with its headings and tables as a reader sees them. */
import { h } from "./dom.js";
import { withMarks } from "./listing.js";

export const PAGE_BREAK = "\f";

const HEADING = /^(#{1,9}) (.+)/;
/** A sheet's row starts with its number. */
const ROW = /^(?:(\d+) )?\|(.*)\|$/;
const UNDER_HEADER = /^(\|-)+\|$/;

/** @param {string} line */
export const sheetName = (line) => /^# (.+)/.exec(line)?.[1];

/**
 * The header of the table that a line is in, if that lies above the line.
 * @param {string[]} lines
 * @param {number} index
 */
export function headerBefore(lines, index) {
  for (let above = index; above > 0 && ROW.test(lines[above]); above--) {
    if (UNDER_HEADER.test(lines[above])) {
      return lines[above - 1];
    }
  }
  return undefined;
}

/**
 * @param {string} line
 * @param {"th" | "td"} tag
 * @param {RegExp} [marked]
 */
function cells(line, tag, marked) {
  const [, number, inner = line] = ROW.exec(line) ?? [];
  const values = inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll("\\|", "|").trim());
  return [
    number !== undefined && h("th", { class: "row-number", scope: "row" }, number),
    ...values.map((value) => h(tag, {}, withMarks(value, marked))),
  ];
}

/**
 * @param {string[]} lines
 * @param {object} options
 * @param {number} [options.first] The number of the first line.
 * @param {string} [options.header] Of the table that the lines start in.
 * @param {(line: number) => boolean} [options.isCited]
 * @param {RegExp} [options.marked]
 */
export function documentText(lines, { first = 1, header, isCited, marked }) {
  const text = h("div", { class: "document-text" });
  /** @type {HTMLElement | undefined} */
  let table;
  lines.forEach((line, index) => {
    const own = { "data-line": first + index, class: isCited?.(first + index) ? "cited" : undefined };
    const heading = HEADING.exec(line);
    if (!ROW.test(line)) {
      table = undefined;
      if (line.trim()) {
        text.append(h(heading ? "h4" : "p", own, withMarks(heading?.[2] ?? line, marked)));
      }
    } else if (!UNDER_HEADER.test(line)) {
      const isHeader = line === header || UNDER_HEADER.test(lines[index + 1] ?? "");
      if (!table) {
        table = text.appendChild(h("table", { class: "cells" }));
        if (header && !isHeader && text.children.length === 1) {
          table.append(h("tr", {}, cells(header, "th")));
        }
      }
      table.append(h("tr", own, cells(line, isHeader ? "th" : "td", marked)));
    }
  });
  return text;
}
