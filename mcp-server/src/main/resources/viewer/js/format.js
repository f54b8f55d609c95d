/** @file Words for numbers, times and places. */
/** @import {Commit, Hit, Place} from "./types.js" */

const KINDS_BY_GROUP = {
  type: ["class", "interface", "enum", "struct", "trait", "type", "object", "extension"],
  function: ["function", "method", "constructor", "macro"],
  value: ["field", "property", "constant", "variable"],
  document: ["section", "page", "document", "text"],
  video: ["moment"],
  entity: ["entity"],
};

/** The files whose text is extracted, so that their lines mean nothing to a reader or an editor. */
const DOCUMENTS = {
  pdf: /\.(pdf|ait?)$/i,
  slide: /\.(ppt[xm]?|ppsx?|potx|odp|otp)$/i,
  sheet: /\.(xls[xm]?|xltx|ods|ots)$/i,
  picture: /\.(png|jpe?g|gif|bmp|tiff?|webp)$/i,
  text: /\.(do[ct][xm]|doc|odt|ott|rtf|epub|eml|msg|mht|mhtml|drawio|dio)$/i,
};

/** @param {string} path */
export const isMedia = (path) =>
  /\.(mp[234g]|m4[abv]|mov|mxf|mk[av]|avi|webm|m2ts?|mpeg|vob|og[agv]|wm[av]|flv|3gp|dv|wav|flac|opus|aac|aiff?|caf)$/i.test(
    path,
  );

/** @param {string} path */
export const documentType = (path) => Object.entries(DOCUMENTS).find(([, name]) => name.test(path))?.[0];

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} milliseconds */
export const duration = (milliseconds) =>
  milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

/** @param {number} bytes */
export function size(bytes) {
  const [unit, name] = bytes < 1e3 ? [1, "B"] : bytes < 1e6 ? [1e3, "kB"] : [1e6, "MB"];
  return `${number(Math.round(bytes / unit))} ${name}`;
}

/** @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(rest)}` : `${minutes}:${pad(rest)}`;
}

/** @param {string} name Such as called_by. */
export const words = (name) => name.replaceAll("_", " ");

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1) || path;

/** @param {Place} place */
export const isMoment = (place) => place.start_s !== undefined;

/** @param {Place} place */
export const titleOf = (place) =>
  place.commit ? (place.snippet?.split("\n")[0] ?? "Commit") : place.symbol || place.heading || baseName(place.path);

/**
 * @param {Commit} commit
 * @returns {Hit}
 */
export const commitPlace = ({ root, commit, date, author, message }) => ({
  root,
  path: "",
  commit,
  date,
  author,
  snippet: message,
});

/**
 * What kind of thing a place is, in a reader's word.
 * @param {Place} place
 */
export const kindOf = ({ path, kind }) =>
  ["slide", "sheet", "picture"].find((type) => type === documentType(path)) ?? kind;

/**
 * What follows the path in a citation.
 * @param {Place} place
 */
export function position({ path, start_s, end_s, page, rows, start_line, end_line }) {
  if (start_s !== undefined) {
    return ` ${clock(start_s)}–${clock(end_s ?? start_s)}`;
  }
  if (page) {
    return ` ${documentType(path) === "slide" ? "slide" : "page"} ${page}`;
  }
  if (rows) {
    return rows.first === rows.last ? ` row ${rows.first}` : ` rows ${rows.first}-${rows.last}`;
  }
  if (!start_line || documentType(path)) {
    return "";
  }
  return end_line && end_line !== start_line ? `:${start_line}-${end_line}` : `:${start_line}`;
}

/**
 * The family of kinds that gives a place its colour.
 * @param {Place} place
 */
export function groupOf(place) {
  const group = Object.entries(KINDS_BY_GROUP).find(([, kinds]) => kinds.includes(place.kind ?? ""));
  return group?.[0] ?? (place.heading || place.page ? "document" : "file");
}
