// Every screen passes axe and fits a small phone. Each visit to a stop serves more than one check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFaults, layoutFaults } from "../support/access.js";
import { Browser } from "../support/browser.js";
import { STRAINING } from "../support/locales.js";
import { unseenThings } from "../support/sight.js";
import { faultsOn, furnish, tour } from "../support/tour.js";

/** Visits every stop with these settings, and gives the faults that `check` finds. */
async function faultsOnTour(context, settings, check) {
  const phone = await Browser.during(context, { locale: "en-US" });
  const furniture = await furnish(phone);
  await phone.configure({ ...settings, motion: "reduced" });
  return faultsOn(tour(phone, furniture, settings.language), () => check(phone));
}

const accessFaults = async (phone) => [...(await axeFaults(phone)), ...(await layoutFaults(phone))];

async function setTextSize(phone, size) {
  await phone.run((size) => document.documentElement.style.setProperty("font-size", size), size);
  await phone.settled();
}

test("every light screen in English passes axe and fits a small phone, and still fits at 200% text", async (context) => {
  const faults = await faultsOnTour(context, { language: "en", theme: "light" }, async (phone) => {
    const faults = await accessFaults(phone);
    await setTextSize(phone, "200%");
    faults.push(...(await layoutFaults(phone)).map((fault) => `${fault} at 200%`));
    await setTextSize(phone, "");
    return faults;
  });
  assert.deepEqual(faults, []);
});

test("every dark screen in Arabic passes axe and fits a small phone, and is painted whole at 568x320", async (context) => {
  const faults = await faultsOnTour(context, { language: STRAINING.mirrored, theme: "dark" }, async (phone) => {
    const faults = await accessFaults(phone);
    await phone.resize(568, 320);
    await phone.settled();
    faults.push(...(await unseenThings(phone)));
    await phone.resize(360, 640);
    return faults;
  });
  assert.deepEqual(faults, []);
});

for (const [index, language] of (process.env.LANGUAGES?.split(" ") ?? []).entries()) {
  const theme = index % 2 === 0 ? "light" : "dark";
  test(`every ${theme} screen in ${language} passes axe and fits a small phone`, async (context) => {
    assert.deepEqual(await faultsOnTour(context, { language, theme }, accessFaults), []);
  });
}
