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
  return response.json();
}

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {Record<string, unknown>} parameters
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Name]>}
 */
export function callTool(name, parameters, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(`tools/${name}`, { method: "POST", headers, body: JSON.stringify(parameters), signal });
}

/**
 * @param {string | undefined} root
 * @param {AbortSignal} signal
 * @returns {Promise<Overview[]>}
 */
export const fetchOverviews = (root, signal) =>
  request(`overview?${new URLSearchParams(root ? { root } : {})}`, { signal });

/** @param {Place} place */
const fileQuery = ({ root, path }) => new URLSearchParams({ root, path });

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {Promise<Video>}
 */
export const fetchVideo = (place, signal) => request(`video?${fileQuery(place)}`, { signal });

/** @param {Place} place */
export const mediaAddress = (place) => `media?${fileQuery(place)}`;

/** @param {Place} place */
export const frameAddress = (place) => `frame?${fileQuery(place)}&seconds=${place.start_s}`;
