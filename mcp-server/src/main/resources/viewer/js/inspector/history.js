/** @file The commits that changed a symbol or a file, and the files that change with it. */
/** @import {Commit, Place} from "../types.js" */
/** @import {Pane} from "./inspector.js" */
import { callTool } from "../api.js";
import { button, fill, h } from "../dom.js";
import { commitPlace, counted, documentType } from "../format.js";
import { badge, citation, notes, placeEntry, section } from "../widgets.js";
import { region } from "./window.js";

const PAGE = 50;

/**
 * @param {Commit} commit
 * @param {(place: Place) => void} open
 */
function commitEntry(commit, open) {
  const place = commitPlace(commit);
  const body = commit.message.slice(commit.subject.length).trim();
  return button(
    { class: "entry commit" },
    () => open(place),
    h(
      "span",
      { class: "row" },
      h("strong", { class: "clip" }, commit.subject),
      commit.moved && badge("type", "moved here"),
    ),
    citation(place),
    body && h("span", { class: "clamp muted" }, body),
  );
}

/**
 * @param {Place} place
 * @param {(place: Place) => void} open
 * @param {AbortSignal} signal
 * @returns {Promise<Pane>}
 */
export async function historyPane({ root, path, id, start_line, end_line }, open, signal) {
  const lines = start_line ? `${path}:${start_line}-${end_line ?? start_line}` : path;
  const request = { root, relation: "history", target: documentType(path) ? path : id || lines, limit: PAGE };
  const reply = await callTool("expand_graph", request, signal);
  const { commits = [], changed_with = [], total } = reply;
  const list = h(
    "div",
    { class: "entries" },
    commits.map((commit) => commitEntry(commit, open)),
  );
  const more = button({}, showOlder, "Show older commits");
  more.hidden = commits.length >= total;

  async function showOlder() {
    more.disabled = true;
    const older = await callTool("expand_graph", { ...request, offset: list.children.length }, signal).catch(() => {});
    list.append(...(older?.commits ?? []).map((commit) => commitEntry(commit, open)));
    more.disabled = false;
    more.hidden = list.children.length >= total;
  }

  const companions = changed_with.map((file) => placeEntry(file, counted(file.count, "commit"), () => open(file)));
  const scroller = fill(
    region("History"),
    notes(reply.notes),
    h("h3", {}, total > 0 ? counted(total, "commit") : "No commit has changed this"),
    list,
    more,
    section("Often changed with", companions),
  );
  scroller.classList.add("stack");
  return { content: [scroller] };
}
