import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Adds a style sheet after the existing ones, unless it has been added before.
 * @param {string} href
 */
export function loadStyles(href) {
  const link = (/** @type {(event: unknown) => void} */ onload, /** @type {(event: unknown) => void} */ onerror) =>
    document.head.append(Object.assign(el("link", { rel: "stylesheet", href }), { onload, onerror }));
  if (!loading.has(href)) loading.set(href, new Promise(link));
  return loading.get(href);
}

/** The home screen needs none of these styles, so the launch does not wait for them. */
export const loadLaterStyles = () => loadStyles("styles/later.css");

/**
 * Waits for a module and for the later styles, so that its screen or sheet never shows unstyled.
 * @template Module
 * @param {Promise<Module>} importing
 */
export const withLaterStyles = async (importing) => (await Promise.all([importing, loadLaterStyles()]))[0];
