/** @file The pane beside a view, which shows one place: its source, or its video. */
/** @import {Place} from "./types.js" */
import { callTool } from "./api.js";
import { button, fill, h } from "./dom.js";
import { editorLink } from "./editor.js";
import { counted, isMoment, titleOf } from "./format.js";
import { icon } from "./icons.js";
import { headerAbove, listing } from "./listing.js";
import { player } from "./player.js";
import { graphAddress } from "./route.js";
import { citation, empty, failure, loader } from "./widgets.js";

const CONTEXT_LINES = 500;
const SCROLL_MARGIN_PX = 76;
const PROSE = ["markdown", "asciidoc", "text", "rst", "html"];

/**
 * The place itself while its lines still hold its snippet, or else wherever its id has gone.
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Place>}
 */
async function whereNow(place, signal) {
  if (!place.id || place.lines) {
    return place;
  }
  const { path, start_line, end_line, text } = await callTool("read_chunk", { id: place.id, root: place.root }, signal);
  const offset = (place.snippet_line ?? place.start_line ?? 0) - start_line;
  const isUnmoved = place.snippet && offset >= 0 && text.split("\n").slice(offset).join("\n").startsWith(place.snippet);
  return isUnmoved ? { ...place, path } : { ...place, path, start_line, end_line, snippet_line: undefined };
}

/**
 * The line to scroll to: the snippet's, or else the first after a doc comment.
 * @param {HTMLElement} code
 * @param {Place} place
 */
function keyLine(code, { snippet_line, lines }) {
  const cited = [...code.querySelectorAll("div")].filter((row) => row.classList.contains("cited"));
  const found = snippet_line
    ? cited.find((row) => Number(row.dataset.line) === snippet_line)
    : cited.find((row) => lines || (row.textContent?.trim() && !row.querySelector(".hljs-comment")));
  return found ?? cited.at(0);
}

/**
 * A commit's message and changes.
 * @param {Place} place
 * @param {AbortSignal} signal
 */
async function commitListing({ commit, root }, signal) {
  const { text, language } = await callTool("read_chunk", { id: commit, root }, signal);
  const code = listing(text, { language, numberOf: (index) => index + 1 });
  return h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "Commit" }, code);
}

export class Inspector {
  element = h("aside", { class: "pane inspector", "aria-label": "Selection" });
  #load = loader(this.element);
  #hint;
  #details;

  /**
   * @param {string} hint What to do while nothing is shown.
   * @param {HTMLElement} [details] Stands above the source, in place of the link to the graph.
   */
  constructor(hint, details) {
    this.#hint = hint;
    this.#details = details;
    this.clear();
  }

  clear() {
    this.#load(() => void fill(this.element, empty("code", "Nothing selected", this.#hint)));
  }

  /**
   * @param {Place} place
   * @param {{play?: boolean, context?: number}} options
   */
  show(place, { play = true, context = CONTEXT_LINES } = {}) {
    return this.#load(async (signal) => {
      try {
        if (isMoment(place)) {
          this.#present(place, await player(place, play, signal));
        } else if (place.commit) {
          this.#present(place, [await commitListing(place, signal)]);
        } else {
          await this.#showSource(await whereNow(place, signal), context, signal);
        }
      } catch (error) {
        signal.throwIfAborted();
        this.#present(place, [failure(error)]);
      }
    });
  }

  /**
   * @param {Place} place
   * @param {number} context
   * @param {AbortSignal} signal
   */
  async #showSource(place, context, signal) {
    const { root, path, lines } = place;
    const first = lines?.[0] ?? place.start_line ?? 1;
    const last = lines ? first : (place.end_line ?? first);
    const skipped = Math.max(0, first - context - 1);
    const end_line = Math.min(last, first + context) + context;
    // From the top, because colours go wrong in a text that starts inside a comment or a string.
    const file = await callTool("read_chunk", { root, path, start_line: 1, end_line }, signal);
    const code = listing(file.text, {
      language: file.language,
      skipped,
      numberOf: (index) => skipped + index + 1,
      isCited: (line) => (lines ? lines.includes(line) : line >= first && line <= last),
    });
    code.classList.toggle("prose", Boolean(file.extracted) || PROSE.includes(file.language));
    /** @type {(count: number, where: string) => HTMLElement | false} */
    const more = (count, where) =>
      count > 0 &&
      button(
        { class: "more" },
        () => this.show(place, { context: context * 4 }),
        `Show more: ${counted(count, "line")} ${where}`,
      );
    const scroller = h(
      "div",
      { class: "scroll", tabindex: 0, role: "region", "aria-label": "Source" },
      headerAbove(place, first),
      more(skipped, "above"),
      code,
      more(file.total_lines - file.end_line, "below"),
    );
    this.#present(place, [scroller]);
    scroller.scrollTop = (keyLine(code, place)?.offsetTop ?? 0) - SCROLL_MARGIN_PX;
  }

  /**
   * @param {Place} place
   * @param {HTMLElement[]} content
   */
  #present(place, content) {
    const isText = !isMoment(place) && !place.commit;
    const head = h(
      "header",
      { class: "toolbar" },
      h("div", { class: "title" }, h("h2", { class: "clip" }, titleOf(place)), citation(place)),
      isText && !this.#details && h("a", { class: "button", href: graphAddress(place) }, icon("graph"), "Graph"),
      isText && !place.root.endsWith(".jar") && editorLink(place),
    );
    const focused = document.activeElement;
    fill(this.element, head, this.#details, content);
    if (focused instanceof HTMLElement && this.#details?.contains(focused)) {
      focused.focus();
    }
  }
}
