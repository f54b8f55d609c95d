/** @file A video that opens at a moment, with its evidence and transcript. */
/** @import {Place} from "../types.js" */
/** @import {Pane} from "./inspector.js" */
import { fetchVideo, frameAddress, mediaAddress, probeMedia } from "../api.js";
import { button, fill, h, markCurrent } from "../dom.js";
import { clock } from "../format.js";
import { badge, messageOf, note, section } from "../widgets.js";
import { region } from "./window.js";

const MISSING = "This file is missing from the disk. Put it back, or connect its drive. What was found in it is kept.";

/**
 * A player's error does not tell a format that it cannot decode from a file that it did not get.
 * @param {Place} moment
 */
async function whyUnplayable(moment) {
  try {
    await probeMedia(moment);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * @param {Place} moment
 * @param {boolean} play Whether to start at once.
 * @param {AbortSignal} signal
 * @returns {Promise<Pane>}
 */
export async function playerPane(moment, play, signal) {
  const { width, missing, transcript = [] } = await fetchVideo(moment, signal);
  const video = h("video", { class: width ? "player" : "player sound", controls: "", preload: "metadata" });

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
  const cues = transcript.map(({ start_s, text, speaker }) => cue(start_s, speaker ? `${speaker}: ${text}` : text));
  video.addEventListener("timeupdate", () =>
    markCurrent(cues, cues[transcript.findLastIndex(({ start_s }) => start_s <= video.currentTime)]),
  );

  const below = fill(region("Evidence and transcript"), section("Evidence", evidence), section("Transcript", cues));
  below.classList.add("stack");
  if (missing) {
    return { content: [note(MISSING), below] };
  }
  video.addEventListener("error", async () => {
    const refusal = await whyUnplayable(moment);
    const frame =
      width && !refusal && h("img", { class: "player", alt: "The moment's first frame", src: frameAddress(moment) });
    const advice = `This browser cannot play the file. Open it in a media player at ${clock(moment.start_s ?? 0)}.`;
    const hadFocus = document.activeElement === video;
    video.replaceWith(frame || "", note(refusal ?? advice));
    if (hadFocus) {
      below.focus();
    }
  });
  video.autoplay = play;
  video.src = `${mediaAddress(moment)}#t=${moment.start_s}`;
  return { content: [video, below] };
}
