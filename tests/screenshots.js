// Remakes the README's pictures from the real window.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { App } from "./support/app.js";
import { until } from "./support/page.js";
import { ROOT, scratchFolder } from "./support/scratch.js";
import { furnish, tour } from "./support/tour.js";

const PICTURES = {
  phone: {
    theme: "light",
    size: [390, 720],
    columns: 5,
    stops: ["home-photo", "hanoi-lesson", "drill-marks", "jigsaw", "memory"],
  },
  desktop: { theme: "dark", size: [1120, 700], columns: 2, stops: ["album", "path", "stages", "jigsaw"] },
};

const [shots, output] = [scratchFolder(), join(ROOT, "docs/images")];
mkdirSync(output, { recursive: true });
const app = await App.launch();
try {
  await app.skipIntroductions();
  const wins = await furnish(app);
  for (const [name, { theme, size, columns, stops }] of Object.entries(PICTURES)) {
    await app.configure({ theme });
    await app.resize(...size);
    for await (const stop of tour(app, wins, "en", stops)) {
      await app.actions().move({ x: 0, y: 0, duration: 0 }).perform();
      await app.run(() => document.activeElement.blur());
      await until(() => app.run(() => !document.querySelector(".thumbnail:not([height])")));
      await app.screenshot(join(shots, `${stop}.png`));
    }
    const layout = ["-tile", `${columns}x`, "-geometry", "+6+6", "-background", "none", "-quality", "90"];
    execFileSync("montage", [
      ...stops.map((stop) => join(shots, `${stop}.png`)),
      ...layout,
      join(output, `${name}.webp`),
    ]);
  }
} finally {
  await app.kill();
}
