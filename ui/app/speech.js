// This module speaks with the system's voices, if it has any. Android's WebView has none, so there the shell speaks.

import { callAside } from "./core.js";
import { nearest } from "./languages.js";

/** @type {Promise<string[]> | undefined} */
let shellLanguages;

/** A voice that is not on the device would send the player's own words away, so none is ever used. */
const localVoices = () => speechSynthesis.getVoices().filter(({ localService }) => localService !== false);

export async function spokenLanguages() {
  if (window.speechSynthesis) return [...new Set(localVoices().map(({ lang }) => lang))];
  // A player may install a voice while the app runs, so the shell is asked again whenever the app returns.
  shellLanguages ??= callAside("voices", {});
  return shellLanguages;
}
document.addEventListener("visibilitychange", () => {
  shellLanguages = undefined;
});

/** @param {string} language */
const tagFor = async (language) => nearest(language, await spokenLanguages());

/** @param {string} language */
export const hasVoice = async (language) => (await tagFor(language)) !== undefined;

/**
 * A system lists its voices some time after it is first asked.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchVoices(onChange, signal) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", onChange, { signal });
}

/**
 * Speaks a text, cutting short whatever was being said.
 * @param {string} text
 * @param {string} language
 */
export async function speak(text, language) {
  const tag = await tagFor(language);
  if (!tag) return;
  if (!window.speechSynthesis) return callAside("speak", { text, language: tag });
  const voice = localVoices().find(({ lang }) => lang === tag);
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: tag, voice }));
}
