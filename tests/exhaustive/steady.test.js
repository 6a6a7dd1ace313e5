// No stepper on the tour moves under the finger, and nor does any other control of a sheet of options.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { movingControls } from "../support/steady.js";
import { faultsOn, furnish, tour } from "../support/tour.js";

async function phoneWithFurniture(context, viewport) {
  const phone = await Browser.during(context, { viewport });
  const furniture = await furnish(phone);
  await phone.configure({ motion: "reduced" });
  return [phone, furniture];
}

test("no control moves under the finger", async (context) => {
  const [phone, furniture] = await phoneWithFurniture(context, { width: 360, height: 640 });
  assert.deepEqual(await faultsOn(tour(phone, furniture), () => movingControls(phone)), []);
});

test("the check sees a sheet that follows the height of its preview", async (context) => {
  const [phone, furniture] = await phoneWithFurniture(context, { width: 390, height: 844 });
  const faults = await faultsOn(tour(phone, furniture, "en", ["sliding-setup"]), async () => {
    await phone.run(() => {
      document.querySelector(".options").style.height = "fit-content";
      document.querySelector(".framer-room").style.height = "calc(20px * var(--rows))";
      const rows = document.querySelectorAll("[type=range]")[1];
      document.addEventListener("click", () => document.body.style.setProperty("--rows", rows.value));
    });
    return movingControls(phone);
  });
  assert.match(faults.join(), /Rows: more moves/);
});
