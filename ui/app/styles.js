import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Adds a style sheet once, after those that are there.
 * @param {string} href
 */
export function loadStyles(href) {
  const link = (/** @type {(event: unknown) => void} */ onload, /** @type {(event: unknown) => void} */ onerror) =>
    document.head.append(Object.assign(el("link", { rel: "stylesheet", href }), { onload, onerror }));
  if (!loading.has(href)) loading.set(href, new Promise(link));
  return loading.get(href);
}

/** The home screen needs none of these, so a launch does not wait for them. */
export const loadLaterStyles = () => loadStyles("styles/later.css");

/**
 * A screen's or a sheet's module, once it would not show unstyled.
 * @template Module
 * @param {Promise<Module>} importing
 */
export const withLaterStyles = async (importing) => (await Promise.all([importing, loadLaterStyles()]))[0];
