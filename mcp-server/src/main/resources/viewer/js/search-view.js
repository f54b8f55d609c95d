/** @file The search box's results: code, documents and video in one list. */
/** @import {Moment, Place, Replies, View} from "./types.js" */
import { callTool, fetchOverviews } from "./api.js";
import { hitCard, momentCard, walkWithArrows } from "./cards.js";
import { button, byId, fill, h, markCurrent, onSubmit } from "./dom.js";
import { chosenRoot, rootsWithVideo } from "./folders.js";
import { counted, words } from "./format.js";
import { icon } from "./icons.js";
import { Inspector } from "./inspector.js";
import { overview } from "./overview.js";
import { go } from "./route.js";
import { TextBox } from "./text-box.js";
import { empty, failure, loader, note, notes, placeEntry } from "./widgets.js";

const PAGE = 20;
const MOMENTS_BESIDE_TEXT = 3;
/** To mark every word of a pasted report would mark nearly all. */
const MAX_MARKED_WORDS = 64;
const TYPING_PAUSE_MS = 250;
const SCOPES = { "": "All", code: "Code", docs: "Docs", config: "Config", video: "Video" };
const MATCHING = { "": "Meaning", exact: "Exact", regex: "Regex" };

/** @typedef {{q: string, scope: string, match: string, path: string}} Query */

/**
 * @param {Query} query
 * @param {number} limit
 * @param {AbortSignal} signal
 */
async function findPassages({ q, scope, match, path }, limit, signal) {
  const options = { kind: scope, path, limit, exact: match === "exact", regex: match === "regex" };
  return scope === "video"
    ? undefined
    : callTool("search_code_intent", { query: q, root: chosenRoot(), ...options }, signal);
}

/**
 * @param {Query} query
 * @param {number} limit
 * @param {AbortSignal} signal
 */
async function findMoments({ q, scope, match, path }, limit, signal) {
  /** @param {Record<string, unknown>} options */
  const find = (options) => callTool("find_video_moments", { query: q, path, ...options }, signal);
  if (scope === "video") {
    return [await find({ root: chosenRoot(), limit })];
  }
  const roots = scope || match ? [] : rootsWithVideo();
  const replies = await Promise.all(roots.map((root) => find({ root, limit: MOMENTS_BESIDE_TEXT })));
  return replies.filter(({ confidence }) => confidence === "high");
}

/**
 * Whether a passage of a transcript already shows a moment.
 * @param {Place} hit
 * @param {Moment} moment
 */
function overlaps({ root, path, start_s = Infinity, end_s = 0 }, moment) {
  return root === moment.root && path === moment.path && start_s < moment.end_s && end_s > moment.start_s;
}

/** @param {Query} query */
function markedWords({ q, match }) {
  const terms = match === "exact" ? [q] : (q.match(/[\p{L}\p{N}_]{4,}/gu) ?? []);
  if (terms.length > MAX_MARKED_WORDS) {
    return undefined;
  }
  const pattern = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return pattern && match !== "regex" ? new RegExp(`(${pattern})`, match ? "" : "i") : undefined;
}

/** @implements {View} */
export class SearchView {
  #box = new TextBox(byId("query", HTMLInputElement));
  #path = h("input", { class: "path-filter", placeholder: "Path or glob", "aria-label": "Only this path or glob" });
  #match = h(
    "select",
    { "aria-label": "Match by" },
    Object.entries(MATCHING).map(([value, name]) => h("option", { value }, name)),
  );
  #scopes = Object.entries(SCOPES).map(([value, name]) =>
    button({ class: "quiet", value }, () => this.#search({ scope: value }), name),
  );
  #list = h("div", { class: "scroll stack" });
  #inspector = new Inspector(
    "Search by what the code does or by name, or paste a bug report. The arrow keys walk the results.",
  );
  #load = loader(this.#list);
  #scope = "";
  #typing = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    const scopes = h("div", { class: "row scopes", role: "group", "aria-label": "Search in" }, this.#scopes);
    const toolbar = h("div", { class: "toolbar" }, scopes, this.#path, this.#match);
    fill(element, h("div", { class: "pane" }, toolbar, this.#list), this.#inspector.element);
    onSubmit(byId("search-form", HTMLFormElement), () => this.#search()).prepend(icon("search"));
    this.#match.addEventListener("change", () => this.#search());
    for (const field of [this.#box.element, this.#path]) {
      field.addEventListener("input", () => {
        clearTimeout(this.#typing);
        this.#typing = window.setTimeout(() => this.#search({ replace: !element.hidden }), TYPING_PAUSE_MS);
      });
    }
    walkWithArrows(this.#list, this.#box.element);
  }

  /** @param {URLSearchParams} parameters */
  open(parameters) {
    const [q, scope, match, path] = ["q", "scope", "match", "path"].map((name) => parameters.get(name) ?? "");
    [this.#box.value, this.#scope, this.#match.value, this.#path.value] = [q, scope, match, path];
    this.#scopes.forEach((choice) => (choice.ariaPressed = String(choice.value === scope)));
    this.#match.disabled = scope === "video";
    this.#load((signal) =>
      q.trim() ? this.#showResults({ q, scope, match, path }, PAGE, signal) : this.#showOverview(signal),
    );
  }

  /**
   * The box takes text while the page loads, which opening the first view would erase.
   * @param {() => void} openFirstView
   */
  keepTyped(openFirstView) {
    const typed = this.#box.value;
    openFirstView();
    if (typed) {
      this.#box.value = typed;
      this.#search({ replace: true });
    }
  }

  #search({ scope = this.#scope, replace = false } = {}) {
    clearTimeout(this.#typing);
    go("search", { q: this.#box.value, scope, match: this.#match.value, path: this.#path.value }, { replace });
  }

  /** @param {Place} place */
  #show = (place) => void this.#inspector.show(place);

  /** @param {AbortSignal} signal */
  async #showOverview(signal) {
    this.#inspector.clear();
    fill(this.#list, note("Reading the index…"));
    const folders = await fetchOverviews(chosenRoot(), signal);
    fill(
      this.#list,
      folders.map((folder) => overview(folder, this.#show)),
    );
  }

  /**
   * @param {Query} query
   * @param {number} limit
   * @param {AbortSignal} signal
   */
  async #showResults(query, limit, signal) {
    // Passages do not wait for moments, whose models may take seconds to load.
    const pending = findMoments(query, limit, signal);
    pending.catch(() => {});
    const passages = await findPassages(query, limit, signal);
    const slot = h("div", { hidden: "" });
    const more = button({}, () => this.#load((again) => this.#showResults(query, limit + PAGE, again)), "Show more");
    more.hidden = (passages?.results.length ?? 0) < limit;
    fill(this.#list, slot, passages && this.#passages(query, passages), more, passages && this.#related(passages));
    this.#list.ariaBusy = "false";
    if (limit === PAGE) {
      this.#list.scrollTop = 0;
      this.#preview(passages?.results[0]);
    }
    try {
      const replies = (await pending).map((reply) => ({
        ...reply,
        results: reply.results.filter((moment) => !passages?.results.some((hit) => overlaps(hit, moment))),
      }));
      const moments = replies.flatMap(({ results }) => results);
      slot.replaceWith(...this.#moments(replies));
      more.hidden &&= moments.length < limit;
      if (!passages?.results.length && moments.length === 0) {
        this.#list.append(
          empty("search", "Nothing found", "Try other words, or fewer filters. The Index view lists skipped files."),
        );
      } else if (!passages?.results.length && limit === PAGE) {
        this.#preview(moments[0]);
      }
    } catch (error) {
      slot.replaceWith(failure(error));
    }
  }

  /** @param {Place} [first] */
  #preview(first) {
    if (first) {
      markCurrent(this.#list.querySelectorAll(".card"), this.#list.querySelectorAll(".card")[0]);
      this.#inspector.show(first, { play: false });
    } else {
      this.#inspector.clear();
    }
  }

  /**
   * @param {Query} query
   * @param {Replies["search_code_intent"]} reply
   */
  #passages(query, { results, total, confidence, notes: remarks }) {
    const marked = markedWords(query);
    return [
      ...notes(remarks),
      results.length > 0 && h("h3", {}, total === undefined ? "Best passages" : counted(total, "matching file")),
      confidence === "low" && note("Nothing matched well. These are the nearest passages."),
      ...results.map((hit) => hitCard(hit, { show: this.#show, marked })),
    ];
  }

  /** @param {Replies["search_code_intent"]} reply */
  #related({ related = [] }) {
    const entries = related.map((place) => placeEntry(place, words(place.via), () => this.#show(place)));
    return entries.length > 0 ? [h("h3", {}, "Related in the graph"), h("div", { class: "entries" }, entries)] : [];
  }

  /** @param {Replies["find_video_moments"][]} replies */
  #moments(replies) {
    const cards = replies.flatMap(({ results }) => results).map((moment) => momentCard(moment, { show: this.#show }));
    return [
      ...notes(replies.flatMap((reply) => reply.notes ?? [])),
      ...(cards.length > 0 ? [h("h3", {}, "Video moments")] : []),
      ...(replies.some(({ confidence }) => confidence === "low")
        ? [note("Nothing matched well. These are the nearest moments.")]
        : []),
      ...cards,
    ];
  }
}
