// Adds each language's words to the desktop entry and the AppStream text, and lists the installer's languages.

const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");

const shell = join(__dirname, "../src-tauri");
const locales = join(__dirname, "../ui/locales");
const read = (...path) => readFileSync(join(...path), "utf8");

/** Those for which Tauri has the Windows installer's words, by the names that NSIS gives them. */
const NSIS = {
  en: "English",
  ar: "Arabic",
  de: "German",
  es: "Spanish",
  fr: "French",
  ja: "Japanese",
  ko: "Korean",
  "pt-BR": "PortugueseBR",
  ru: "Russian",
  "zh-Hans": "SimpChinese",
};

const tags = readdirSync(locales)
  .filter((file) => file.endsWith(".json"))
  .map((file) => basename(file, ".json"));
const wordsOf = (tag) => JSON.parse(read(locales, `${tag}.json`));

/** A desktop names a region where a tag names a script: `zh_CN`, not `zh-Hans`. */
function posix(tag) {
  const { language, region } = new Intl.Locale(tag).maximize();
  return tag === language ? tag : `${language}_${region}`;
}

/** Repeats each line that has a message's key in braces, for English and then for each other language. */
function translate(name, inLanguage, escaped = (text) => text) {
  const text = read(shell, "bundle", name).replace(/^.*\{((?:listing|privacy)\.\w+)\}.*$/gm, (line, key) => {
    const filled = (tag) => line.replace(`{${key}}`, () => escaped(wordsOf(tag)[key]));
    const others = tags.filter((tag) => tag !== "en" && wordsOf(tag)[key]);
    return [filled("en"), ...others.map((tag) => inLanguage(filled(tag), posix(tag)))].join("\n");
  });
  writeFileSync(join(shell, "gen", name), text);
  return `gen/${name}`;
}

mkdirSync(join(shell, "gen"), { recursive: true });
const metainfo = "app.parfour.puzzles.metainfo.xml";
const linux = {
  desktopTemplate: translate("parfour.desktop", (line, locale) => line.replace("=", `[${locale}]=`)),
  files: {
    [`/usr/share/metainfo/${metainfo}`]: translate(
      metainfo,
      (line, locale) => line.replace(">", ` xml:lang="${locale}">`),
      (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    ),
  },
};
const languages = Object.keys(NSIS)
  .filter((tag) => tags.includes(tag))
  .map((tag) => NSIS[tag]);
const config = { bundle: { linux: { deb: linux, rpm: linux }, windows: { nsis: { languages } } } };
writeFileSync(join(shell, "gen/listing.json"), JSON.stringify(config));
