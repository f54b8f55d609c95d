/** @file Splits text into lines of coloured tokens, with highlight.js. */

/** @typedef {{text: string, scope?: string}} Token */

const { hljs } = /** @type {{hljs: import("highlight.js").HLJSApi}} */ (/** @type {unknown} */ (globalThis));

/** Longer text, such as a minified file's, stays plain, because colouring it would stall the page. */
const MAX_COLOURED_CHARS = 300_000;

/** All that highlight.js writes: spans around escaped text. It is read here, and never given to the browser's parser. */
const PIECE = /<span class="([^"]*)">|(<\/span>)|([^<]+)/g;

/** @type {Record<string, string>} */
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };

/** @type {Record<string, string>} */
const NEAREST_GRAMMARS = { vue: "xml", svelte: "xml", env: "properties", mdx: "markdown" };

/**
 * @param {string} text
 * @param {string} language A name, or a file's extension.
 * @returns {Token[][]}
 */
export function tokenLines(text, language) {
  const grammar = Object.hasOwn(NEAREST_GRAMMARS, language) ? NEAREST_GRAMMARS[language] : language;
  if (text.length > MAX_COLOURED_CHARS || !hljs.getLanguage(grammar)) {
    return text.split("\n").map((line) => [{ text: line }]);
  }
  /** @type {Token[][]} */
  const lines = [[]];
  /** @type {string[]} */
  const scopes = [];
  for (const [, opened, closed, escaped] of hljs.highlight(text, { language: grammar }).value.matchAll(PIECE)) {
    if (opened !== undefined) {
      scopes.push(opened);
    } else if (closed) {
      scopes.pop();
    } else {
      const scope = scopes.at(-1);
      const [first, ...rest] = escaped.replace(/&[#\w]+;/g, (escape) => ESCAPES[escape]).split("\n");
      lines[lines.length - 1].push({ text: first, scope });
      rest.forEach((line) => lines.push([{ text: line, scope }]));
    }
  }
  return lines;
}
