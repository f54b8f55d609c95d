/** @file Choices that outlast a launch. They are cookies, because other storage is lost when the port changes. */

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {"theme" | "editor"} name */
export const recall = (name) => new RegExp(`(?:^|; )cairn-${name}=(\\w+)`).exec(document.cookie)?.[1];

/**
 * @param {"theme" | "editor"} name
 * @param {string} value
 */
export function remember(name, value) {
  document.cookie = `cairn-${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`;
}
