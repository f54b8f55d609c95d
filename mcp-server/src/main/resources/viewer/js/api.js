/** @file Requests to the server. Addresses are relative, so each carries the page's token. */
/** @import {Overview, Place, Replies, Video} from "./types.js" */

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(address, options) {
  let response;
  try {
    response = await fetch(address, options);
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw new Error("The viewer has stopped. Run `cairn ui` again, and open the address that it prints.", { cause });
  }
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

/** @type {(address: string, signal: AbortSignal) => Promise<any>} */
const get = async (address, signal) => (await request(address, { signal })).json();

/** @type {(address: string, parameters: Record<string, unknown>, signal?: AbortSignal) => Promise<any>} */
async function post(address, parameters, signal) {
  const headers = { "Content-Type": "application/json" };
  return (await request(address, { method: "POST", headers, body: JSON.stringify(parameters), signal })).json();
}

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {Record<string, unknown>} parameters
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Name]>}
 */
export const callTool = (name, parameters, signal) => post(`tools/${name}`, parameters, signal);

/**
 * @param {Record<string, unknown>} parameters A search for moments, with the file's format and timing.
 * @param {AbortSignal} signal
 * @returns {Promise<{name: string, text: string, notes: string[]}>}
 */
export const exportMoments = (parameters, signal) => post("export", parameters, signal);

/** @param {string} root */
export const forgetFolder = (root) => post("forget", { root });

/**
 * @param {string | undefined} root
 * @param {AbortSignal} signal
 * @returns {Promise<Overview[]>}
 */
export const fetchOverviews = (root, signal) => get(`overview?${new URLSearchParams(root ? { root } : {})}`, signal);

/** @param {Place} place */
const fileQuery = ({ root, path }) => new URLSearchParams({ root, path });

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Video>}
 */
export const fetchVideo = (place, signal) => get(`video?${fileQuery(place)}`, signal);

/**
 * A page of a PDF, as a picture.
 * @param {Place} place
 * @param {number} page
 * @param {AbortSignal} signal
 */
export const fetchPage = async (place, page, signal) =>
  (await request(`page?${fileQuery(place)}&page=${page}`, { signal })).blob();

/** @param {Place} place */
export const mediaAddress = (place) => `media?${fileQuery(place)}`;

/**
 * Throws if the file cannot be read.
 * @param {Place} place
 */
export const probeMedia = (place) => request(mediaAddress(place), { headers: { Range: "bytes=0-0" } });

/** @param {Place} place */
export const frameAddress = (place) => `frame?${fileQuery(place)}&seconds=${place.start_s}`;
