// A whole import, beside libvips making the same picture.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { scratchFolder } from "../support/scratch.js";
import { median, release, report, shared, timed } from "./measure.js";

const folder = scratchFolder();
const output = join(folder, "out.jpg");
const ours = (path) => timed(release("examples/import"), [path, output]);
const vips = (path) => timed("vipsthumbnail", [path, "--size", "2000x2000", "--export-profile", "srgb", "-o", output]);

const photos = shared("photos");
if (photos) {
  for (const name of [
    "phone_12mp_orient6.jpg",
    "pixel6pro_12mp_ultrahdr_p3.jpg",
    "iphone13promax_12mp_rot.heic",
    "iphone7_12mp.heic",
  ]) {
    const runs = Array.from({ length: 9 }, () => [ours, vips].map((run) => run(join(photos, name))));
    const figures = (of) => ({
      ours: median(runs.map(([run]) => run[of])),
      peer: median(runs.map(([, run]) => run[of])),
    });
    report(`${name}, CPU`, { ...figures("cpu"), unit: "ms", atMost: 1 });
    report(`${name}, wait`, { ...figures("wall"), unit: "ms" });
    report(`${name}, memory`, { ours: figures("megabytes").ours, unit: "MB", atMost: 100 });
  }

  const phones = ["phone_12mp_orient6.jpg", "pixel6pro_12mp_ultrahdr_p3.jpg"];
  for (const [kind, names] of Object.entries({
    JPEGs: phones,
    "JPEGs and HEICs": [...phones, "iphone13promax_12mp_rot.heic", "iphone7_12mp.heic"],
  })) {
    const forty = Array.from({ length: 40 }, (_, at) => join(photos, names[at % names.length]));
    const batch = (...flags) => timed(release("examples/batch"), [scratchFolder(), ...flags, ...forty]);
    const runs = Array.from({ length: 3 }, () => [batch(), batch("--one-by-one")]);
    const [ours, peer] = [0, 1].map((at) => median(runs.map((pair) => pair[at].wall)));
    report(`40 ${kind} at once against one by one`, { ours, peer, unit: "ms", atMost: 0.65 });
    const cores = availableParallelism();
    const busy = (at) => median(runs.map((pair) => pair[at].cpu / pair[at].wall));
    report(`40 ${kind}, cores kept busy at once`, { ours: busy(0), peer: cores, unit: "cores" });
    report(`40 ${kind}, cores kept busy one by one`, { ours: busy(1), peer: cores, unit: "cores" });
    report(`40 ${kind}, memory`, { ours: Math.max(...runs.map(([run]) => run.megabytes)), unit: "MB", atMost: 200 });
  }

  const huge = join(folder, "200mp.jpg");
  execFileSync("vips", ["resize", join(photos, "phone_12mp_orient6.jpg"), huge, "4.08"]);
  for (const [name, path] of [
    ["a 200 MP JPEG", huge],
    ["a 200 MP HEIC", join(photos, "samsung_s24_200mp.heic")],
  ]) {
    const { megabytes, wall } = ours(path);
    report(`${name}, memory`, { ours: megabytes, unit: "MB", atMost: 150 });
    report(`${name}, wait`, { ours: wall, unit: "ms" });
  }
}
