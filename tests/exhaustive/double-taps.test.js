// Every kind of control on the tour is tapped twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { tapEachTwice } from "../support/double-taps.js";
import { furnish, stops } from "../support/tour.js";

test("two taps on any control do what one does", async (context) => {
  const phone = await Browser.during(context);
  const { faults, count } = await tapEachTwice(phone, stops(phone, await furnish(phone)));
  context.diagnostic(`${count} controls`);
  assert.deepEqual(faults, []);
  assert.ok(count > 100);
});
