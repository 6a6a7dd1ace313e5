// Writes the licences of every crate that the app is built from, for the installers to carry.

const { execFileSync } = require("node:child_process");
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1e8 });
const target = process.argv[2] ? ["--target", process.argv[2]] : [];
const tree = cargo("tree", "--package", "parfour", "--edges", "normal,no-proc-macro", "--prefix", "none", ...target);
const linked = new Set(tree.match(/^\S+ v\S+/gm));
const crates = JSON.parse(cargo("metadata", "--format-version", "1")).packages.filter(
  ({ name, version, source }) => source && linked.has(`${name} v${version}`),
);

/** Many crates share a text, which is then given once. */
const users = new Map();
for (const { name, manifest_path } of crates) {
  const folder = dirname(manifest_path);
  for (const file of readdirSync(folder, { withFileTypes: true })) {
    if (!file.isFile() || !/^(licen[cs]e|copying|notice|unlicense|copyright)/i.test(file.name)) continue;
    const text = readFileSync(join(folder, file.name), "utf8").trim();
    users.set(text, new Set(users.get(text)).add(name));
  }
}

const list = crates.map(
  ({ name, version, license, repository }) => `${name} ${version}: ${license}, ${repository ?? ""}`,
);
const texts = [...users].map(([text, names]) => `${"=".repeat(80)}\n${[...names].join(", ")}\n\n${text}\n`);
const output = join(__dirname, "../src-tauri/gen/THIRD-PARTY-LICENSES.txt");
mkdirSync(dirname(output), { recursive: true });
writeFileSync(
  output,
  [
    "Par Four is built from these crates, unchanged. Each one's source is at the address beside it.",
    "It is based in part on the work of the Independent JPEG Group.\n",
    ...list,
    "",
    ...texts,
  ].join("\n"),
);
