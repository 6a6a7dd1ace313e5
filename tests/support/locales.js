// The page's translations, as the tests read them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../ui/app/languages.js";
import { ROOT } from "./scratch.js";

export const locale = (language) => JSON.parse(readFileSync(join(ROOT, `ui/locales/${language}.json`), "utf8"));

const lengthOf = (language) =>
  Object.values(locale(language))
    .map((message) => message.other ?? message)
    .join("").length;
const [LONGEST] = Object.keys(LANGUAGES).sort((one, other) => lengthOf(other) - lengthOf(one));

/** The languages that strain a screen most, by length, script and direction. */
export const STRAINING = { longest: LONGEST, wide: "ja", tall: "hi", mirrored: "ar" };
