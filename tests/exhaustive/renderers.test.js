// Every screen is looked at, in the pixels of the real window with both of WebKit's renderers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "../support/app.js";
import { STRAINING } from "../support/locales.js";
import { unseenThings } from "../support/sight.js";
import { faultsOn, furnish, tour } from "../support/tour.js";

for (const [renderer, size, isDmabufOff, language] of [
  ["painted on the CPU", [360, 640], "1", STRAINING.wide],
  ["with its compositor", [844, 390], "0", "en"],
]) {
  test(`all that should show is painted whole in the real window, ${renderer}, in ${language}`, async (context) => {
    const app = await App.during(context, { env: { WEBKIT_DISABLE_DMABUF_RENDERER: isDmabufOff } });
    await app.resize(...size);
    await app.configure({ language, motion: "reduced" });
    assert.deepEqual(await faultsOn(tour(app, await furnish(app), language), () => unseenThings(app)), []);
  });
}
