/** @file Markdown as elements. The library only parses: HTML stays text, and no link or picture leads anywhere. */
/** @import {MarkedToken, Token, Tokens} from "marked" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

const LIBRARY = new URL("../vendor/marked/lib/marked.esm.js", import.meta.url).href;

/** @typedef {(text: string) => Child[]} Plain What becomes of text outside code. */

/**
 * @param {Token[]} tokens
 * @param {Plain} plain
 * @returns {Child[]}
 */
const nodes = (tokens, plain) => tokens.flatMap((token) => node(/** @type {MarkedToken} */ (token), plain));

/**
 * @param {Tokens.Table} table
 * @param {Plain} plain
 */
function table({ header, rows }, plain) {
  /** @type {(cells: Tokens.TableCell[], tag: "th" | "td") => HTMLElement} */
  const row = (cells, tag) =>
    h(
      "tr",
      {},
      cells.map(({ tokens }) => h(tag, {}, nodes(tokens, plain))),
    );
  return h(
    "table",
    { class: "cells" },
    row(header, "th"),
    rows.map((cells) => row(cells, "td")),
  );
}

/**
 * @param {MarkedToken} token
 * @param {Plain} plain
 * @returns {Child | Child[]}
 */
function node(token, plain) {
  switch (token.type) {
    case "paragraph":
      return h("p", {}, nodes(token.tokens, plain));
    case "heading":
      return h("h4", {}, nodes(token.tokens, plain));
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return h(token.type, {}, nodes(token.tokens, plain));
    case "list": {
      const items = token.items.map((item) =>
        h("li", {}, item.task && (item.checked ? "☑ " : "☐ "), nodes(item.tokens, plain)),
      );
      return token.ordered ? h("ol", { start: token.start }, items) : h("ul", {}, items);
    }
    case "table":
      return table(token, plain);
    case "code":
      return h("pre", {}, token.text);
    case "codespan":
      return h("code", {}, token.text);
    case "br":
    case "hr":
      return h(token.type);
    case "link":
      if (!token.raw.startsWith("[") || /^\d+$/.test(token.text)) {
        return plain(token.raw);
      }
      return [...nodes(token.tokens, plain), h("span", { class: "muted" }, ` (${token.href})`)];
    case "text":
      return token.tokens ? nodes(token.tokens, plain) : plain(token.text);
    case "escape":
      return token.text;
    case "space":
      return [];
    default:
      return plain(token.raw);
  }
}

/**
 * @param {string} text
 * @param {Plain} plain
 */
export async function markdown(text, plain) {
  /** @type {import("marked")} */
  const { lexer } = await import(LIBRARY);
  return nodes(lexer(text, { gfm: true, breaks: true }), plain);
}
