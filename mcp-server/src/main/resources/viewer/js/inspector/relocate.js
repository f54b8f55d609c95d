/** @file Finds a result again in a file that may have been edited since. */
/** @import {Place} from "../types.js" */
import { callTool } from "../api.js";

/**
 * @param {Place} place
 * @param {NonNullable<Place["literal"]>} literal
 * @param {AbortSignal} signal
 * @returns {Promise<Place>}
 */
async function byText(place, { query, regex = false, near }, signal) {
  const { root, path } = place;
  const request = { query, regex, exact: !regex, root, path: `${root}/${path}`, depth: 0 };
  const hit = (await callTool("search_code_intent", request, signal)).results.find((found) => found.path === path);
  const all = hit?.lines ?? [];
  const lines = near ? all.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near)).slice(0, 1) : all;
  const { id, symbol, heading, page, rows, tables } = (near ? undefined : hit) ?? {};
  return { ...place, id, symbol, heading, page, rows, tables, lines, start_line: lines[0], end_line: lines[0] };
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Place>}
 */
async function byId(place, signal) {
  const now = await callTool("read_chunk", { id: place.id, root: place.root }, signal);
  const { path, start_line, end_line, text, symbol, heading, page, dependency } = now;
  const offset = (place.snippet_line ?? place.start_line ?? 0) - start_line;
  const isUnmoved = place.snippet && offset >= 0 && text.split("\n").slice(offset).join("\n").startsWith(place.snippet);
  const named = { symbol, heading, dependency, ...place, path };
  return isUnmoved ? named : { ...named, start_line, end_line, page, snippet_line: undefined, match_line: undefined };
}

/**
 * Wherever its text or its id has gone. `lines` is empty if the text is no longer there.
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function relocate(place, signal) {
  if (place.literal && !place.dependency) {
    return byText(place, place.literal, signal);
  }
  return place.id && !place.lines ? byId(place, signal) : place;
}

/**
 * The lines to open at, and which of them to highlight.
 * @param {Place} place
 */
export function citedLines({ lines, start_line, end_line }) {
  const first = lines?.[0] ?? start_line ?? 1;
  const last = lines ? first : (end_line ?? first);
  /** @param {number} line */
  const isCited = (line) => (lines ? lines.includes(line) : Boolean(start_line) && line >= first && line <= last);
  return { first, last, isCited };
}
