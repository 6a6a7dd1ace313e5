// The languages on offer, and which of them a player gets.

/** Each in its own words, under the name of its file in `locales/`. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pl: "Polski",
  "pt-BR": "Português (Brasil)",
  ru: "Русский",
  ar: "العربية",
  hi: "हिन्दी",
  ko: "한국어",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

export const FALLBACK = "en";

const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Thaa"];

/**
 * With its likely script and region. A system can name such things as `C` and `en_US.UTF-8`.
 * @param {string} tag
 */
function inFull(tag) {
  try {
    return new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-")).maximize();
  } catch {
    return null;
  }
}

/**
 * One of `tags` in the language and script of `wanted`, and if possible of its region.
 * @param {string} wanted
 * @param {readonly string[]} tags
 */
export function nearest(wanted, tags) {
  const { language, script, region } = inFull(wanted) ?? {};
  const near = tags.filter((tag) => language && inFull(tag)?.language === language && inFull(tag)?.script === script);
  return near.find((tag) => inFull(tag)?.region === region) ?? near.at(0);
}

/**
 * The first of the player's languages that there is, in a script that they read.
 * @param {readonly string[]} preferred
 * @param {string[]} offered
 */
export function chooseLanguage(preferred, offered = Object.keys(LANGUAGES)) {
  for (const tag of preferred) {
    const found = offered.includes(tag) ? tag : nearest(tag, offered);
    if (found) return found;
  }
  return FALLBACK;
}

/**
 * How dates and numbers are written: as in the player's region, but with the calendar and digits of the boards.
 * @param {string} language
 * @param {readonly string[]} preferred
 */
export function localeOf(language, preferred) {
  const own = preferred.find((tag) => tag.includes("-") && nearest(tag, [language]));
  return String(
    new Intl.Locale(inFull(own ?? language)?.minimize().baseName ?? language, {
      calendar: "gregory",
      numberingSystem: "latn",
    }),
  );
}

/** @param {string} language */
export const isRightToLeft = (language) => RIGHT_TO_LEFT.includes(inFull(language)?.script ?? "");
