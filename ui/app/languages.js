// This module lists the languages, and chooses one for the player.

/** Each key names a file in `locales/`, and each value is the language's own name for itself. */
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

export const RIGHT_TO_LEFT = ["ar"];

/**
 * Adds a tag's likely script and region. Systems also report odd tags, such as `C` and `en_US.UTF-8`.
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
 * Finds a tag with the language and script of `wanted`, preferring one that has its region too.
 * @param {string} wanted
 * @param {readonly string[]} tags
 */
export function nearest(wanted, tags) {
  const { language, script, region } = inFull(wanted) ?? {};
  const near = tags.filter((tag) => language && inFull(tag)?.language === language && inFull(tag)?.script === script);
  return near.find((tag) => inFull(tag)?.region === region) ?? near.at(0);
}

/**
 * Chooses the first of the player's languages that the app has in the same script.
 * @param {readonly string[]} preferred
 * @param {string[]} offered
 */
export function chooseLanguage(preferred, offered = Object.keys(LANGUAGES)) {
  for (const tag of preferred) {
    // The usual tags are matched without `Intl`, whose first use slows the launch.
    const plain = [tag, tag.replace(/-[A-Z]{2}$/, "")].find((name) => offered.includes(name));
    const found = plain ?? nearest(tag, offered);
    if (found) return found;
  }
  return FALLBACK;
}

/**
 * Dates and numbers follow the player's region, but always use the Gregorian calendar and the digits 0 to 9.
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
