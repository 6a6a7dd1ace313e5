// Every screen is looked at, in Chromium's pixels. The Arabic tour of `access` looks at a phone on its side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { STRAINING } from "../support/locales.js";
import { unseenThings } from "../support/sight.js";
import { faultsOn, furnish, tour } from "../support/tour.js";

for (const [width, height, language] of [
  [320, 568, STRAINING.longest],
  [390, 844, STRAINING.tall],
]) {
  test(`all that should show is painted whole in Chromium at ${width}x${height}, in ${language}`, async (context) => {
    const phone = await Browser.during(context, { viewport: { width, height } });
    const furniture = await furnish(phone);
    await phone.configure({ language, theme: "light", motion: "reduced" });
    assert.deepEqual(await faultsOn(tour(phone, furniture, language), () => unseenThings(phone)), []);
  });
}
