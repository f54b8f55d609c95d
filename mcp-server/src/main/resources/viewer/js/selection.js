/** @file The place that a view has open, as a part of the address. */
/** @import {Parameters, Step} from "./route.js" */
/** @import {Place} from "./types.js" */
import { markCurrent } from "./dom.js";
import { Inspector } from "./inspector/inspector.js";
import { amend } from "./route.js";

/** @typedef {(place: Place, step?: Step) => void} Choose */

const NAMES = ["in", "file", "id", "lines", "time", "page", "commit", "pane", "part"];

/** @type {Parameters} */
export const NOTHING_OPEN = Object.fromEntries(NAMES.map((name) => [name, undefined]));

/** @type {(first?: number, last?: number) => string | undefined} */
const range = (first, last) => (first === undefined ? undefined : `${first}-${last ?? first}`);

/** @type {(text: string | null) => (number | undefined)[]} */
const ends = (text) => (/^[\d.]+-[\d.]+$/.test(text ?? "") ? (text ?? "").split("-").map(Number) : []);

/**
 * What tells a place from others, and stays the same when its file is edited.
 * @param {Place} place
 */
export const keyOf = ({ root, path, commit, id, start_s, start_line }) =>
  JSON.stringify([root, commit ?? [path, id || (start_s ?? start_line)]]);

/** @param {Place} place */
export const parametersOf = ({ root, path, commit, id, start_line, end_line, start_s, end_s, page }) => ({
  ...NOTHING_OPEN,
  in: root,
  ...(commit ? { commit } : { file: path, id, page, lines: range(start_line, end_line), time: range(start_s, end_s) }),
});

/**
 * @param {URLSearchParams} parameters
 * @returns {Place | undefined}
 */
function placeIn(parameters) {
  const [root, path = "", id, commit, page] = ["in", "file", "id", "commit", "page"].map(
    (name) => parameters.get(name) ?? undefined,
  );
  const [[start_line, end_line], [start_s, end_s]] = ["lines", "time"].map((name) => ends(parameters.get(name)));
  return root
    ? { root, path, id, commit, page: Number(page) || undefined, start_line, end_line, start_s, end_s }
    : undefined;
}

export class Selection {
  /** @type {Map<string, Place>} An address holds only where a place is. These have its snippet and evidence too. */
  #known = new Map();
  /** @type {Place | undefined} */
  #chosen;
  #inspector;
  #list;
  element;

  /**
   * @param {string} hint What to do while nothing is open.
   * @param {{list?: HTMLElement, details?: HTMLElement}} around The cards to mark, and what stands by the source.
   */
  constructor(hint, { list, details }) {
    this.#list = list;
    this.#inspector = new Inspector(hint, details, (place, view) => {
      this.#known.set(keyOf(place), place);
      amend({ ...parametersOf(place), ...view });
    });
    this.element = this.#inspector.element;
  }

  /** @param {Place[]} places */
  know(places) {
    places.forEach((place) => this.#known.set(keyOf(place), place));
  }

  /** @type {(place: Place, step?: Step, others?: Parameters) => void} */
  choose = (place, step, others) => {
    this.know([place]);
    this.#chosen = place;
    amend({ ...parametersOf(place), ...others }, step);
  };

  /**
   * A moment starts to play only if it has just been chosen, and not after Back or Reload.
   * @param {URLSearchParams} parameters
   * @param {Place} [otherwise] For an address that names no place.
   */
  show(parameters, otherwise) {
    const named = placeIn(parameters);
    const place = named ? (this.#known.get(keyOf(named)) ?? named) : otherwise;
    const play = place === this.#chosen;
    this.#chosen = undefined;
    if (place) {
      this.#inspector.show(place, { play, pane: parameters.get("pane") ?? "", part: Number(parameters.get("part")) });
    } else {
      this.#inspector.clear();
    }
    return this.mark(place);
  }

  /**
   * Returns the card that holds a place.
   * @param {Place} [place]
   */
  mark(place = this.#inspector.place) {
    const key = place && keyOf(place);
    const holders = [...(this.#list?.querySelectorAll("[data-place]") ?? [])];
    const card = holders.find((holder) => holder.getAttribute("data-place") === key)?.closest(".card") ?? undefined;
    markCurrent(this.#list?.querySelectorAll(".card") ?? [], card);
    return card;
  }

  clear() {
    this.#inspector.clear();
  }
}
