/** @file The pane beside a view, which shows one place: its source, document, history or video. */
/** @import {Place} from "../types.js" */
/** @import {IconName} from "../icons.js" */
import { button, fill, h, refill } from "../dom.js";
import { editorLink } from "../editor.js";
import { documentType, isMoment, titleOf } from "../format.js";
import { icon } from "../icons.js";
import { go, graphAddress } from "../route.js";
import { citation, empty, loader, note } from "../widgets.js";
import { documentPane } from "./document.js";
import { historyPane } from "./history.js";
import { playerPane } from "./player.js";
import { relocate } from "./relocate.js";
import { commitPane, sourcePane } from "./source.js";

/** @typedef {{content: HTMLElement[], onShown?: () => unknown}} Pane */
/** @typedef {(place: Place, view?: {pane?: string, part?: number}) => void} Open */

/** @type {(label: string, key: string) => Record<string, string>} */
const shortcut = (label, key) => ({ title: `${label} (${key})`, "aria-keyshortcuts": key });

/** @type {(picture: IconName, text: string) => (Element | string)[]} */
const labelled = (picture, text) => [icon(picture), h("span", { class: "label" }, text)];

/** @param {Place} place */
function copyPath({ root, path }) {
  const control = button(
    { title: "Copy the file's path, to open it in its own program" },
    () => navigator.clipboard.writeText(`${root}/${path}`).then(() => fill(control, labelled("copy", "Copied"))),
    labelled("copy", "Copy path"),
  );
  return control;
}

export class Inspector {
  #head = h("header", { class: "toolbar" });
  #body = h("div", { class: "pane inspector-body", tabindex: -1 });
  element = h("aside", { class: "inspector", "aria-label": "Selection" });
  /** @type {Place | undefined} */
  place;
  #load = loader(this.#body);
  #hint;
  #open;

  /**
   * @param {string} hint What to do while nothing is shown.
   * @param {HTMLElement | undefined} details What the view has to say beside the source.
   * @param {Open} open Goes to another place, or to another pane or part of this one.
   */
  constructor(hint, details, open) {
    this.#hint = hint;
    this.#open = open;
    fill(this.element, this.#head, details, this.#body);
    this.#body.addEventListener("focus", () => this.#body.ariaBusy === "true" || this.#focusContent());
    this.clear();
  }

  clear() {
    this.place = undefined;
    this.element.classList.add("idle");
    fill(this.#head);
    this.#load(() => void fill(this.#body, empty("code", "Nothing selected", this.#hint)));
  }

  /**
   * @param {Place} place
   * @param {{play: boolean, pane: string, part: number}} view
   */
  show(place, { play, pane, part }) {
    if (!this.place) {
      fill(this.#body);
    }
    this.place = place;
    this.element.classList.remove("idle");
    this.#showHead(place, place, pane);
    this.#load(async (signal) => {
      if (isMoment(place)) {
        this.#present(await playerPane(place, play, signal), signal);
      } else if (place.commit) {
        this.#present(await commitPane(place, signal), signal);
      } else {
        const now = await relocate(place, signal);
        const text = await this.#textPane(place, now, { pane, part }, signal);
        if (now.lines?.length === 0) {
          text.content.unshift(note("The file has changed, and no longer has this match."));
        }
        this.#present(text, signal);
        this.#showHead(place, now, pane);
      }
    });
  }

  /**
   * @param {Place} place As the address names it.
   * @param {Place} now
   * @param {{pane: string, part: number}} view
   * @param {AbortSignal} signal
   */
  #textPane(place, now, { pane, part }, signal) {
    if (pane === "history") {
      return historyPane(now, this.#open, signal);
    }
    return documentType(now.path)
      ? documentPane(now, part, (other) => this.#open(place, { part: other }), signal)
      : sourcePane(now, signal);
  }

  /**
   * @param {Pane} pane
   * @param {AbortSignal} signal
   */
  #present({ content, onShown }, signal) {
    signal.throwIfAborted();
    const hadFocus = this.#body.contains(document.activeElement);
    if (!refill(this.#body, content) && hadFocus) {
      this.#focusContent();
    }
    onShown?.();
  }

  #focusContent() {
    const content = this.#body.querySelector("video, [role=region]");
    if (content instanceof HTMLElement) {
      content.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Place} place As the address names it.
   * @param {Place} now
   * @param {string} pane
   */
  #showHead(place, now, pane) {
    const title = h("div", { class: "title" }, h("h2", { class: "clip" }, titleOf(now)), citation(now));
    refill(this.#head, title, now.commit ? [] : this.#actions(place, now, pane));
  }

  /**
   * @param {Place} place
   * @param {Place} now
   * @param {string} pane
   */
  #actions(place, now, pane) {
    const type = documentType(now.path);
    const similar =
      (isMoment(now) || type === "picture") &&
      button(
        { class: "similar", ...shortcut("Find shots that look like this", "L") },
        () => go("search", { scope: "video", like: this.#example(now) }),
        labelled("similar", "Similar shots"),
      );
    if (isMoment(now)) {
      return [similar, copyPath(now)];
    }
    const isHistory = pane === "history";
    const history = button(
      { "aria-label": "History", "aria-pressed": String(isHistory), ...shortcut("The commits that changed this", "H") },
      () => this.#open(place, { pane: isHistory ? "" : "history" }),
      labelled("history", "History"),
    );
    const graph = h(
      "a",
      {
        class: "button",
        href: graphAddress(now),
        "aria-label": "Show in the graph",
        ...shortcut("Show in the graph", "G"),
      },
      labelled("graph", "Graph"),
    );
    const original = type ? copyPath(now) : !now.root.endsWith(".jar") && editorLink(now);
    return [similar, ...(now.dependency ? [] : [graph, history]), original];
  }

  /**
   * The frame that the player has been moved to, or else the moment's middle, since its ends may lie in other shots.
   * @param {Place} place
   */
  #example({ root, path, start_s, end_s = start_s }) {
    if (start_s === undefined || end_s === undefined) {
      return `${root}/${path}`;
    }
    const now = this.#body.ariaBusy === "true" ? undefined : this.#body.querySelector("video")?.currentTime;
    const seconds = now && Math.abs(now - start_s) > 0.5 ? now : (start_s + end_s) / 2;
    return `${root}/${path}@${Math.floor(seconds * 10) / 10}`;
  }
}
