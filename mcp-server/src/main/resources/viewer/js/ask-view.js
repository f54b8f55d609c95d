/** @file A question, its answer, and the sources that the answer cites. */
/** @import {Place, Replies, View} from "./types.js" */
import { callTool } from "./api.js";
import { hitCard, keyHints, visit, walkWithArrows } from "./cards.js";
import { button, fill, h, onSubmit } from "./dom.js";
import { chosenRoot } from "./folders.js";
import { duration } from "./format.js";
import { markdown } from "./markdown.js";
import { changeOf, go } from "./route.js";
import { Selection } from "./selection.js";
import { TextBox } from "./text-box.js";
import { empty, loader, note, notes } from "./widgets.js";

/**
 * Makes buttons of citations such as [1] and [1, 2].
 * @param {string} text
 * @param {Map<number, HTMLElement>} cards By the source's number.
 */
function withCitations(text, cards) {
  return text.split(/\[(\d+(?:, ?\d+)*)]/).flatMap((part, index) => {
    if (index % 2 === 0) {
      return [part];
    }
    return part
      .split(",")
      .map(Number)
      .map((n) =>
        cards.has(n)
          ? button({ class: "cite", "aria-label": `Source ${n}` }, () => visit(cards.get(n)), String(n))
          : `[${n}]`,
      );
  });
}

/** @implements {View} */
export class AskView {
  #question = new TextBox(
    h("input", { type: "text", "aria-label": "Question", placeholder: "Ask how or why something works" }),
  );
  #video = h("input", { type: "checkbox" });
  #list = h("div", { class: "scroll stack" });
  #selection = new Selection("Choose a citation or a source to read it here.", { list: this.#list });
  #isOtherQuestion = changeOf("q", "video");
  #parameters = new URLSearchParams();
  /** @type {Place | undefined} */
  #best;
  #load = loader(this.#list);

  /** @param {HTMLElement} element */
  constructor(element) {
    const fields = [
      this.#question.element,
      h("label", { title: "Analyses the videos first, which may download models" }, this.#video, "Use video frames"),
      h("button", { class: "primary" }, "Ask"),
    ];
    const form = onSubmit(h("form", { class: "toolbar question" }, fields), () =>
      go("ask", { q: this.#question.value.trim(), video: this.#video.checked ? "1" : "" }),
    );
    fill(element, h("div", { class: "pane" }, form, this.#list, keyHints()), this.#selection.element);
    walkWithArrows(this.#list, this.#question.element);
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {boolean} afresh
   */
  open(parameters, afresh) {
    this.#parameters = parameters;
    if (!this.#isOtherQuestion(parameters) && !afresh) {
      this.#selection.show(parameters, this.#best)?.scrollIntoView({ block: "nearest" });
      return;
    }
    const question = parameters.get("q") ?? "";
    this.#question.value = question;
    this.#video.checked = parameters.has("video");
    this.#best = undefined;
    this.#selection.clear();
    this.#question.element.focus();
    this.#load(async (signal) => {
      if (question) {
        fill(this.#list, note("Looking for the answer…"));
        const request = { question, root: chosenRoot(), include_video: this.#video.checked };
        await this.#showAnswer(await callTool("ask", request, signal), signal);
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

  /**
   * @param {Replies["ask"]} reply
   * @param {AbortSignal} signal
   */
  async #showAnswer(
    { answer, generated, declined, confidence, model, reason, sources, elapsed_ms, notes: remarks },
    signal,
  ) {
    const { choose } = this.#selection;
    const cards = new Map(sources.map((source) => [source.n, hitCard(source, { number: source.n, choose })]));
    // Otherwise the answer is the sources themselves, which the cards show.
    const hasProse = generated || declined;
    const prose = hasProse ? await markdown(answer, (text) => withCitations(text, cards)) : [];
    signal.throwIfAborted();
    fill(
      this.#list,
      notes(remarks),
      hasProse && [h("h3", {}, "Answer"), h("div", { class: "answer" }, prose)],
      generated && h("p", { class: "count" }, `Written by ${model} in ${duration(elapsed_ms)}`),
      !hasProse && reason && note(reason),
      !declined && confidence === "low" && note("Confidence is low. Check the sources."),
      cards.size > 0 && h("h3", {}, "Sources"),
      [...cards.values()],
    );
    this.#selection.know(sources);
    this.#best = sources[0];
    this.#selection.show(this.#parameters, this.#best);
  }
}
