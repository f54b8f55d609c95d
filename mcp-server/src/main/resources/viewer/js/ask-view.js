/** @file A question, its answer, and the sources that the answer cites. */
/** @import {Place, Replies, Source, View} from "./types.js" */
import { callTool } from "./api.js";
import { hitCard, visit, walkWithArrows } from "./cards.js";
import { button, fill, h, markCurrent, onSubmit } from "./dom.js";
import { chosenRoot } from "./folders.js";
import { duration } from "./format.js";
import { Inspector } from "./inspector.js";
import { go } from "./route.js";
import { TextBox } from "./text-box.js";
import { empty, loader, note, notes } from "./widgets.js";

/** A fenced block, a span of code, or a citation. The rest of a model's Markdown stays as it was written. */
const SPECIAL = /(```[^]*?```|`[^`\n]+`|\[\d+\])/;

/**
 * @param {string} answer
 * @param {Map<number, HTMLElement>} cards By the source's number.
 */
function answerParts(answer, cards) {
  return answer.split(SPECIAL).map((part, index) => {
    if (index % 2 === 0) {
      return part;
    }
    if (part.startsWith("```")) {
      return h("pre", {}, part.slice(3, -3).replace(/^\w*\n/, ""));
    }
    const inner = part.slice(1, -1);
    if (part.startsWith("`")) {
      return h("code", {}, inner);
    }
    const card = cards.get(Number(inner));
    return card ? button({ class: "cite", "aria-label": `Source ${inner}` }, () => visit(card), inner) : part;
  });
}

/** @implements {View} */
export class AskView {
  #question = new TextBox(
    h("input", { type: "text", "aria-label": "Question", placeholder: "Ask how or why something works" }),
  );
  #video = h("input", { type: "checkbox" });
  #list = h("div", { class: "scroll stack" });
  #inspector = new Inspector("Choose a citation or a source to read it here.");
  #load = loader(this.#list);

  /** @param {HTMLElement} element */
  constructor(element) {
    const fields = [
      this.#question.element,
      h("label", {}, this.#video, "Use video frames"),
      h("button", { class: "primary" }, "Ask"),
    ];
    const form = onSubmit(h("form", { class: "toolbar question" }, fields), () =>
      go("ask", { q: this.#question.value.trim(), video: this.#video.checked ? "1" : "" }),
    );
    fill(element, h("div", { class: "pane" }, form, this.#list), this.#inspector.element);
    walkWithArrows(this.#list, this.#question.element);
  }

  /** @param {URLSearchParams} parameters */
  open(parameters) {
    const question = parameters.get("q") ?? "";
    this.#question.value = question;
    this.#video.checked = parameters.has("video");
    this.#inspector.clear();
    this.#question.element.focus();
    this.#load(async (signal) => {
      if (question) {
        fill(this.#list, note("Looking for the answer…"));
        this.#showAnswer(
          await callTool("ask", { question, root: chosenRoot(), include_video: this.#video.checked }, signal),
        );
      } else {
        fill(
          this.#list,
          empty(
            "ask",
            "Ask a question",
            "The answer cites its sources. Without a chat model, you get the best passages.",
          ),
        );
      }
    });
  }

  /** @param {Replies["ask"]} reply */
  #showAnswer({ answer, generated, declined, confidence, model, reason, sources, elapsed_ms, notes: remarks }) {
    const cards = new Map(sources.map((source) => [source.n, this.#card(source)]));
    // Otherwise the answer is the sources themselves, which the cards show.
    const hasProse = generated || declined;
    fill(
      this.#list,
      notes(remarks),
      hasProse && [h("h3", {}, "Answer"), h("div", { class: "answer" }, answerParts(answer, cards))],
      generated && h("p", { class: "count" }, `Written by ${model} in ${duration(elapsed_ms)}`),
      !hasProse && reason && note(reason),
      !declined && confidence === "low" && note("Confidence is low. Check the sources."),
      cards.size > 0 && h("h3", {}, "Sources"),
      [...cards.values()],
    );
    if (sources.length > 0) {
      markCurrent(cards.values(), cards.get(sources[0].n));
      this.#inspector.show(sources[0], { play: false });
    }
  }

  /** @param {Source} source */
  #card(source) {
    return hitCard(source, { number: source.n, show: (place) => void this.#inspector.show(place) });
  }
}
