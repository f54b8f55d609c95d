/** @file Turns a search into requests, and decides what comes first. */
/** @import {Moment, Place, Replies} from "../types.js" */
import { callTool } from "../api.js";
import { chosenRoot, rootsWithVideo } from "../folders.js";
import { commitPlace } from "../format.js";

const MOMENTS_BESIDE_TEXT = 3;
const MAX_MOMENTS = 200;

/** @typedef {{q: string, scope: string, match: string, path: string, like: string, speaker: string, limit: number}} Query */
/** @typedef {{results: Moment[], confidence: string, notes: string[], failures: unknown[]}} Moments */

/**
 * Plain text stands for any part of a name, in either case. A glob, a whole path or a citation stays as it is.
 * @param {Query} query
 */
function pathFilter({ path, scope }) {
  const text = path.trim();
  if (!text || scope === "dependency" || /[*?{]|^[/~]|^\.\/|:/.test(text)) {
    return text;
  }
  const part = text
    .replace(/[[\]\\]/g, "?")
    .replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
  return text.includes("/") ? `**/*${part}*` : `*${part}*`;
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Replies["search_code_intent"] | undefined>}
 */
export async function findPassages(query, signal) {
  const { q, scope, match, limit } = query;
  if (scope === "video") {
    return undefined;
  }
  const options = { kind: scope, path: pathFilter(query), limit, exact: match === "exact", regex: match === "regex" };
  const reply = await callTool("search_code_intent", { query: q, root: chosenRoot(), ...options }, signal);
  const literal = match ? { query: q, regex: match === "regex" } : undefined;
  const results = reply.results.map((hit) =>
    "subject" in hit ? commitPlace(/** @type {any} */ (hit)) : { ...hit, literal },
  );
  return { ...reply, results };
}

/**
 * What the Video scope asks for, and so what it exports.
 * @param {Query} query
 */
export const momentsRequest = (query) => ({
  ...(query.like ? { like: query.like } : { query: query.q, speaker: query.speaker.trim() }),
  path: pathFilter(query),
  root: chosenRoot(),
  limit: Math.min(query.limit, MAX_MOMENTS),
});

/**
 * Beside passages, only sure moments are shown, and one folder's failure does not hide another's.
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Moments>}
 */
export async function findMoments(query, signal) {
  const isAlone = query.scope === "video";
  const beside = query.scope || query.match ? [] : rootsWithVideo();
  const requests = isAlone
    ? [momentsRequest(query)]
    : beside.map((root) => ({ query: query.q, path: pathFilter(query), root, limit: MOMENTS_BESIDE_TEXT }));
  const outcomes = await Promise.allSettled(requests.map((request) => callTool("find_video_moments", request, signal)));
  const replies = outcomes
    .flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []))
    .filter(({ confidence }) => isAlone || confidence === "high");
  return {
    results: replies.flatMap(({ results }) => results).sort((a, b) => (isAlone ? 0 : b.score - a.score)),
    confidence: replies[0]?.confidence ?? "none",
    notes: replies.flatMap(({ notes }) => notes ?? []),
    failures: outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : [])),
  };
}

/**
 * Whether a passage of a transcript shows the same as a moment.
 * @param {Place} hit
 * @param {Moment} moment
 */
export function overlaps({ root, path, start_s = Infinity, end_s = 0 }, moment) {
  return root === moment.root && path === moment.path && start_s < moment.end_s && end_s > moment.start_s;
}

/**
 * The two rankings share no scale. A sure moment leads unless the best passage is sure too, and has more of the words.
 * @param {string} query
 * @param {Moment} moment
 * @param {Replies["search_code_intent"]} passages
 */
export function isBetter(query, moment, { results: [best], confidence }) {
  const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{N}]+/gu))];
  /** @param {(string | undefined)[]} texts */
  const held = (texts) => {
    const text = texts.join(" ").toLowerCase();
    return words.filter((word) => text.includes(word)).length;
  };
  if (!best || confidence !== "high" || overlaps(best, moment)) {
    return true;
  }
  const said = held([moment.summary, ...(moment.evidence ?? []).map(({ value }) => value)]);
  return best.symbol?.split(".").at(-1) !== query.trim() && said >= held([best.snippet, best.symbol, best.heading]);
}
