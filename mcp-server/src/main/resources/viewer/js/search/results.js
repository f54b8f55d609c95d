/** @file Lays out the passages and moments that a search found. */
/** @import {Choose} from "../selection.js" */
/** @import {Place, Replies} from "../types.js" */
/** @import {Moments, Query} from "./find.js" */
import { hitCard, momentCard } from "../cards.js";
import { h } from "../dom.js";
import { counted, words } from "../format.js";
import { addressOf } from "../route.js";
import { empty, failure, note, notes, placeEntry, section } from "../widgets.js";
import { isBetter, overlaps } from "./find.js";

/** To mark every word of a pasted report would mark nearly all. */
const MAX_MARKED_WORDS = 64;
const PASSAGES_BEFORE_MOMENTS = 3;

/** @param {Query} query */
function markedWords({ q, match }) {
  const terms = match === "exact" ? [q] : (q.match(/[\p{L}\p{N}_]{4,}/gu) ?? []);
  if (terms.length > MAX_MARKED_WORDS) {
    return undefined;
  }
  const pattern = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return pattern && match !== "regex" ? new RegExp(`(${pattern})`, match ? "" : "i") : undefined;
}

/**
 * @param {Query} query
 * @param {Moments} moments
 * @param {Choose} choose
 */
function momentList({ q, scope, path, like }, { results, confidence }, choose) {
  const all =
    !scope &&
    h("a", { class: "push", href: addressOf("search", { q, path, scope: "video" }) }, "All moments, and export");
  return results.length === 0
    ? []
    : [
        h("h3", { class: "row" }, like ? "Similar shots" : "Video moments", all),
        confidence === "low" && note("Nothing matched well. These are the nearest moments."),
        ...results.map((moment) => momentCard(moment, { choose })),
      ];
}

/**
 * @param {Query} query
 * @param {Replies["search_code_intent"] | undefined} passages
 * @param {Moments | undefined} moments Left out until they have come.
 * @param {Choose} choose
 * @returns {{content: (HTMLElement | false)[], related: HTMLElement[], places: Place[]}} The best place is first.
 */
export function layOut(query, passages, moments, choose) {
  const found = moments?.results ?? [];
  const hits = (passages?.results ?? []).filter((hit) => !found.some((moment) => overlaps(hit, moment)));
  const momentsLead = !passages || (found.length > 0 && isBetter(query.q, found[0], passages));
  const cut = found.length === 0 ? hits.length : momentsLead ? 0 : PASSAGES_BEFORE_MOMENTS;
  const marked = markedWords(query);
  const cards = hits.map((hit) => hitCard(hit, { choose, marked }));
  const best = query.scope === "history" ? "Commits" : "Best passages";
  const title =
    passages?.total === undefined || query.scope === "history" ? best : counted(passages.total, "matching file");
  const isWeak = passages?.confidence === "low";
  /** @type {(heading: string, some: HTMLElement[], warns: boolean) => (HTMLElement | false)[]} */
  const group = (heading, some, warns) =>
    some.length > 0
      ? [h("h3", {}, heading), warns && note("Nothing matched well. These are the nearest."), ...some]
      : [];
  const isEmpty = moments && moments.failures.length + found.length + hits.length === 0;
  const related = passages?.related ?? [];
  return {
    content: [
      ...notes([...(passages?.notes ?? []), ...(moments?.notes ?? [])]),
      ...(moments?.failures ?? []).map(failure),
      ...group(title, cards.slice(0, cut), isWeak),
      ...(moments ? momentList(query, moments, choose) : []),
      ...group(cut > 0 ? "More passages" : "Passages", cards.slice(cut), isWeak && cut === 0),
      Boolean(isEmpty) &&
        empty("search", "Nothing found", "Try other words, or fewer filters. The Index view lists skipped files."),
    ],
    related: section(
      "Related in the graph",
      related.map((place) => placeEntry(place, words(place.via), () => choose(place))),
    ),
    places: [...hits.slice(0, cut), ...found, ...hits.slice(cut)],
  };
}
