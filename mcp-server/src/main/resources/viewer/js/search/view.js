/** @file The search box's results: code, documents, commits and video in one list. */
/** @import {Place, Replies, View} from "../types.js" */
/** @import {Moments, Query} from "./find.js" */
import { fetchOverviews } from "../api.js";
import { keyHints, walkWithArrows } from "../cards.js";
import { button, byId, fill, h, onSubmit, refill } from "../dom.js";
import { chosenRoot, refreshFolders } from "../folders.js";
import { icon } from "../icons.js";
import { overview } from "../overview.js";
import { amend, changeOf, go, parameter } from "../route.js";
import { keyOf, Selection } from "../selection.js";
import { TextBox } from "../text-box.js";
import { empty, loader, note } from "../widgets.js";
import { exportForm } from "./export.js";
import { findMoments, findPassages, momentsRequest } from "./find.js";
import { layOut } from "./results.js";

const PAGE = 20;
const TYPING_PAUSE_MS = 250;
/** A search that has been looked at for longer is kept in the history, however the typing goes on. */
const UNFINISHED_MS = 2000;
const TYPING = "typing";
const FIELDS = ["q", "scope", "match", "path", "like", "speaker"];
const MATCHING = { "": "Meaning", exact: "Exact", regex: "Regex" };
const SCOPES = {
  "": "All",
  code: "Code",
  docs: "Docs",
  config: "Config",
  video: "Video",
  history: "Commits",
  dependency: "Libraries",
};

/** @type {(before: string, after: string) => boolean} */
const finishesWord = (before, after) => after.startsWith(before) && !/\s/.test(after.slice(before.length));

/** @implements {View} */
export class SearchView {
  #box = new TextBox(byId("query", HTMLInputElement));
  #path = h("input", { class: "grow", placeholder: "File name or glob", "aria-label": "File filter" });
  #like = h("input", { class: "grow", placeholder: "Looks like: a picture's path", "aria-label": "Looks like" });
  #speaker = h("input", { class: "speaker", placeholder: "Speaker", "aria-label": "Speaker" });
  #match = h(
    "select",
    { "aria-label": "Match by" },
    Object.entries(MATCHING).map(([value, name]) => h("option", { value }, name)),
  );
  #scopes = Object.entries(SCOPES).map(([value, name]) =>
    button({ class: "quiet", value }, () => this.#search({ scope: value }), name),
  );
  #list = h("div", { class: "scroll stack" });
  #export = exportForm(() => momentsRequest(this.#query));
  #selection = new Selection("Search by what the code does or by name, or paste a bug report.", { list: this.#list });
  #load = loader(this.#list);
  #isOtherSearch = changeOf(...FIELDS);
  #isOtherLimit = changeOf("limit");
  #parameters = new URLSearchParams();
  /** @type {Query} */
  #query = { q: "", scope: "", match: "", path: "", like: "", speaker: "", limit: PAGE };
  /** @type {Place | undefined} */
  #best;
  #typing = 0;
  #typedAt = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    const scopes = h("div", { class: "row scopes", role: "group", "aria-label": "Search in" }, this.#scopes);
    const fields = h("div", { class: "row grow fields" }, this.#path, this.#match, this.#speaker, this.#like);
    const pane = h(
      "div",
      { class: "pane" },
      h("div", { class: "toolbar" }, scopes, fields),
      this.#list,
      this.#export,
      keyHints(),
    );
    fill(element, pane, this.#selection.element);
    onSubmit(byId("search-form", HTMLFormElement), () => this.#search()).prepend(icon("search"));
    this.#match.addEventListener("change", () => this.#search());
    this.#like.addEventListener("change", () => {
      this.#box.value = this.#like.value ? "" : this.#box.value;
      this.#search();
    });
    for (const field of [this.#box.element, this.#path, this.#speaker]) {
      field.addEventListener("input", () => {
        clearTimeout(this.#typing);
        this.#typing = window.setTimeout(() => this.#searchAsTyped(), TYPING_PAUSE_MS);
      });
    }
    addEventListener("popstate", () => clearTimeout(this.#typing));
    walkWithArrows(this.#list, this.#box.element);
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {boolean} afresh
   */
  open(parameters, afresh) {
    this.#parameters = parameters;
    const isNew = this.#isOtherSearch(parameters) || afresh;
    if (!this.#isOtherLimit(parameters) && !isNew) {
      this.#selection.show(parameters, this.#best)?.scrollIntoView({ block: "nearest" });
      return;
    }
    const [q, named, match, path, like, speaker] = FIELDS.map((name) => parameters.get(name) ?? "");
    const scope = Object.hasOwn(SCOPES, named) ? named : "";
    const query = { q, scope, match, path, like, speaker, limit: Number(parameters.get("limit")) || PAGE };
    this.#query = query;
    this.#showFields(query);
    this.#export.hidden ||= isNew;
    this.#load((signal) => (q.trim() || like ? this.#showResults(query, isNew, signal) : this.#showOverview(signal)));
  }

  /**
   * The box takes text while the page loads, which opening the first view would erase.
   * @param {() => void} openFirstView
   */
  keepTyped(openFirstView) {
    const typed = this.#box.value;
    openFirstView();
    if (typed && typed !== this.#box.value) {
      this.#box.value = typed;
      this.#search();
    }
  }

  /** @param {Query} query */
  #showFields({ q, scope, match, path, like, speaker }) {
    [this.#box.value, this.#match.value, this.#path.value] = [q, match, path];
    [this.#like.value, this.#speaker.value] = [like, speaker];
    this.#like.scrollLeft = this.#like.scrollWidth;
    this.#scopes.forEach((choice) => (choice.ariaPressed = String(choice.value === scope)));
    this.#match.hidden = scope === "video";
    this.#like.hidden = scope !== "video";
    this.#speaker.hidden = scope !== "video" || Boolean(like);
  }

  /** @param {string} scope */
  #entered(scope) {
    const q = this.#box.value;
    const video = { like: q.trim() ? "" : this.#like.value.trim(), speaker: this.#speaker.value };
    return { q, scope, path: this.#path.value, ...(scope === "video" ? video : { match: this.#match.value }) };
  }

  #search({ scope = this.#query.scope } = {}) {
    clearTimeout(this.#typing);
    go("search", this.#entered(scope));
  }

  /** Only the rest of a word takes the place of its start in the history. */
  #searchAsTyped() {
    const entered = this.#entered(this.#query.scope);
    const replace =
      history.state === TYPING &&
      performance.now() - this.#typedAt < UNFINISHED_MS &&
      Object.entries(entered).every(([name, value]) => finishesWord(parameter(name), value));
    this.#typedAt = performance.now();
    go("search", entered, { replace });
    history.replaceState(TYPING, "");
  }

  /** @param {AbortSignal} signal */
  async #showOverview(signal) {
    this.#best = undefined;
    this.#selection.show(this.#parameters);
    if (this.#query.scope === "video") {
      const hint =
        "Say what is said, shown or written. The first search analyses the videos, which may download models.";
      fill(this.#list, empty("play", "Find a moment", hint));
      return;
    }
    fill(this.#list, note("Reading the index…"));
    const folders = await fetchOverviews(chosenRoot(), signal);
    fill(
      this.#list,
      folders.map((folder) => overview(folder, this.#selection.choose)),
    );
  }

  /**
   * @param {Query} query
   * @param {boolean} isNew False if the same search is only made longer or shorter.
   * @param {AbortSignal} signal
   */
  async #showResults(query, isNew, signal) {
    const pending = findMoments(query, signal);
    try {
      const passages = await findPassages(query, signal);
      // Passages do not wait for moments, whose models may take seconds to load.
      if (passages && isNew) {
        this.#present(query, passages, undefined, true);
      }
      const moments = await pending;
      signal.throwIfAborted();
      if (!passages || !isNew || moments.results.length + moments.failures.length > 0 || !passages.results.length) {
        this.#present(query, passages, moments, isNew && !passages);
      }
    } catch (error) {
      signal.throwIfAborted();
      this.#best = undefined;
      this.#selection.clear();
      throw error;
    }
    if (query.scope === "video") {
      refreshFolders();
    }
  }

  /**
   * @param {Query} query
   * @param {Replies["search_code_intent"] | undefined} passages
   * @param {Moments | undefined} moments
   * @param {boolean} isFirst Whether the list showed another search until now.
   */
  #present(query, passages, moments, isFirst) {
    const { content, related, places } = layOut(query, passages, moments, this.#selection.choose);
    const isFull = (passages ?? moments)?.results.length === query.limit;
    const more = isFull && button({}, () => amend({ limit: query.limit + PAGE }, { replace: true }), "Show more");
    const wasMarked = Boolean(this.#list.querySelector(".card[aria-current]"));
    const top = isFirst ? 0 : this.#list.scrollTop;
    refill(this.#list, content, more, related);
    this.#list.scrollTop = top;
    this.#list.ariaBusy = "false";
    this.#export.hidden = query.scope !== "video" || places.length === 0;
    this.#selection.know(places);
    const [before, best] = [this.#best, places[0]].map((place) => place && keyOf(place));
    this.#best = places[0];
    const isMarked = Boolean(this.#selection.mark());
    // Late moments may bring a better preview, or the evidence of the one that the address names.
    if (isFirst || (this.#parameters.has("in") ? isMarked && !wasMarked : best !== before)) {
      const card = this.#selection.show(this.#parameters, this.#best);
      if (this.#parameters.has("in")) {
        card?.scrollIntoView({ block: "nearest" });
      }
    }
  }
}
