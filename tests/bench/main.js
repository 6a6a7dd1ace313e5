// `./run bench [NAME...]` prints each figure beside its peer's from the same run, and its target.

const BENCHES = ["moves", "photos", "coach", "window", "input", "album", "data", "jigsaw"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHES;

if (!chosen.every((name) => BENCHES.includes(name))) {
  console.error(`The benchmarks are ${BENCHES.join(", ")}.`);
  process.exit(2);
}
for (const name of chosen) {
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
