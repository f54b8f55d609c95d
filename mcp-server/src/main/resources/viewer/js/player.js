/** @file A video that opens at a moment, with its evidence and transcript. */
/** @import {Place} from "./types.js" */
import { fetchVideo, frameAddress, mediaAddress } from "./api.js";
import { button, h, markCurrent } from "./dom.js";
import { clock } from "./format.js";
import { badge, note } from "./widgets.js";

/**
 * @param {Place} moment
 * @param {boolean} play Whether to start at once.
 * @param {AbortSignal} signal
 */
export async function player(moment, play, signal) {
  const { width, transcript = [] } = await fetchVideo(moment, signal);
  const video = h("video", { class: width ? "player" : "player sound", controls: "", preload: "metadata" });
  video.autoplay = play;
  video.src = `${mediaAddress(moment)}#t=${moment.start_s}`;

  /** @type {(seconds: number, ...content: (HTMLElement | string)[]) => HTMLElement} */
  const cue = (seconds, ...content) =>
    button(
      { class: "entry spoken" },
      () => (video.currentTime = seconds),
      h("span", { class: "time" }, clock(seconds)),
      content,
    );

  const evidence = (moment.evidence ?? []).map(({ type, value, start_s, confidence, provider, model }) => {
    const origin = `${model || provider}${confidence === undefined ? "" : `, ${Math.round(confidence * 100)}%`}`;
    return cue(start_s, badge("file", type), h("span", {}, value), h("span", { class: "count fixed push" }, origin));
  });
  const cues = transcript.map(({ start_s, text }) => cue(start_s, text));
  video.addEventListener("timeupdate", () =>
    markCurrent(cues, cues[transcript.findLastIndex(({ start_s }) => start_s <= video.currentTime)]),
  );

  /** @type {(title: string, entries: HTMLElement[]) => HTMLElement[]} */
  const section = (title, entries) =>
    entries.length > 0 ? [h("h3", {}, title), h("div", { class: "entries" }, entries)] : [];
  const below = h("div", { class: "scroll stack" }, section("Evidence", evidence), section("Transcript", cues));
  video.addEventListener("error", () => {
    video.replaceWith(
      width ? h("img", { class: "player", alt: "The moment's first frame", src: frameAddress(moment) }) : "",
    );
    below.prepend(
      note(`This browser cannot play the file. Open it in a media player at ${clock(moment.start_s ?? 0)}.`),
    );
  });
  return [video, below];
}
