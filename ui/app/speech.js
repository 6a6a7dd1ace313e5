// This module speaks with the system's voices, if it has any.

import { nearest } from "./languages.js";

/** @param {string} language */
function voiceFor(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const tag = nearest(
    language,
    voices.map(({ lang }) => lang),
  );
  return voices.find(({ lang }) => lang === tag);
}

/** @param {string} language */
export const hasVoice = (language) => voiceFor(language) !== undefined;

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
export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: voice.lang }));
}
