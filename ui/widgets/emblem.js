import { el, icon } from "../app/dom.js";

/**
 * An emblem fills the place of a picture that is a secret, or of a collection that has none.
 * @param {"gift" | "mail" | "folder"} name
 */
export const emblem = (name) => el("span", { class: `emblem emblem-${name}` }, icon(name));
