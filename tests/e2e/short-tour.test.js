// The checks of the exhaustive tours, on a few stops in English. `STOPS="menu daily"` names other stops.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { axeFaults, layoutFaults } from "../support/access.js";
import { Browser } from "../support/browser.js";
import { tapEachTwice } from "../support/double-taps.js";
import { unseenThings } from "../support/sight.js";
import { faultsOn, furnish, stops, tour } from "../support/tour.js";

const NAMED = process.env.STOPS?.split(" ");
const SHORT_TOUR = [
  "hanoi-won",
  "sliding",
  "swap-setup",
  "album",
  "jigsaw",
  "memory",
  "home",
  "settings",
  "daily",
  "review",
];

let phone;
let furniture;
before(async () => {
  phone = await Browser.launch();
  furniture = await furnish(phone);
  await phone.configure({ motion: "reduced" });
});
after(() => phone.finish());

test("the main screens pass axe, fit a small phone and are painted whole", async () => {
  const faults = await faultsOn(tour(phone, furniture, "en", NAMED ?? SHORT_TOUR), async () => [
    ...(await axeFaults(phone)),
    ...(await layoutFaults(phone)),
    ...(await unseenThings(phone)),
  ]);
  assert.deepEqual(faults, []);
});

test("two taps on a game's controls do what one does", async () => {
  const { faults } = await tapEachTwice(phone, stops(phone, furniture, "en", NAMED ?? ["hanoi"]));
  assert.deepEqual(faults, []);
});

test("the check of double taps sees a second tap that is late enough to count", async () => {
  const { faults } = await tapEachTwice(phone, stops(phone, furniture, "en", ["hanoi"]), [500]);
  assert.match(faults.join("\n"), /New game.*"commands":\["new_game"\]/);
});
