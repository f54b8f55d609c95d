/** @file Saves the moments that are shown, for an editing program or a spreadsheet. */
import { exportMoments } from "../api.js";
import { download, fill, h, onSubmit } from "../dom.js";
import { icon } from "../icons.js";
import { loader, notes } from "../widgets.js";

const FORMATS = {
  fcpxml: "FCPXML",
  xmeml: "Premiere XML",
  otio: "OTIO",
  edl: "EDL",
  csv: "CSV",
};

/** @param {() => Record<string, unknown>} request Gives the search that is shown. */
export function exportForm(request) {
  const format = h(
    "select",
    { "aria-label": "Format" },
    Object.entries(FORMATS).map(([value, name]) => h("option", { value }, name)),
  );
  const handles = h("input", { type: "number", min: 0, step: "any", placeholder: "0 s" });
  const rate = h("input", { placeholder: "Auto" });
  const messages = h("div", { class: "stack" });
  const load = loader(messages);
  format.addEventListener("change", () => (handles.disabled = rate.disabled = format.value === "csv"));
  const form = h(
    "form",
    { class: "row wrap", "aria-label": "Export" },
    format,
    h("label", { title: "Seconds to add before and after each moment" }, "Handles", handles),
    h("label", { title: "The frame rate, such as 25, 23.976 or 30000/1001. Default: the footage's" }, "FPS", rate),
    h("button", { class: "push" }, icon("download"), "Export"),
  );
  onSubmit(form, () =>
    load(async (signal) => {
      const timing = format.value === "csv" ? {} : { handles: Number(handles.value), fps: rate.value };
      const file = await exportMoments({ ...request(), format: format.value, ...timing }, signal);
      download(file.name, new Blob([file.text], { type: "application/octet-stream" }));
      fill(messages, notes(file.notes));
    }),
  );
  return h("div", { class: "stack export", hidden: "" }, form, messages);
}
