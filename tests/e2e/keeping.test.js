// No game is lost to a locked or unreadable database, or to a slip of the player. In Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { towerMoves } from "../support/winning.js";

test("unreadable saves are set aside, and the player is told", async (context) => {
  const data = scratchFolder();
  writeFileSync(join(data, "parfour.db"), "garbage ".repeat(1000));
  const phone = await Browser.during(context, { data, skipsIntroductions: false });
  await phone.says(".toast", /kept as parfour-unreadable-1\.db/);
});

test("while another program locks the saves the player is told, and then that all is saved", async (context) => {
  const phone = await Browser.during(context);
  await phone.deal("hanoi:3");
  const other = spawn("sqlite3", [join(phone.data, "parfour.db")]);
  context.after(() => other.kill());
  other.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 1;\n");
  await once(other.stdout, "data");
  await phone.press(...towerMoves(3).flat().map(String));
  await phone.says(".toast", /not saved yet/);
  other.stdin.end();
  await phone.says(".toast", /Everything is saved again/);
  await phone.says(".win-best", /./);
  assert.equal((await phone.invoke("records", { game: "hanoi" })).sizes[0].wins, 1);
});

test("the oldest unfinished games go only when the player says so", async (context) => {
  const phone = await Browser.during(context);
  for (let game = 0; game < 24; game++) {
    await phone.invoke("open_game", { code: "hanoi:4" });
    await phone.invoke("play", { game: "hanoi", notation: "1-2" });
  }
  await phone.go("#/hanoi");
  for (const label of ["Menu", "Records and earlier games", "Remove the oldest (3)"]) await phone.choose(label);
  await phone.says("dialog:last-of-type", /will be removed for good/);
  assert.equal((await phone.invoke("earlier_games", { game: "hanoi" })).length, 23);
  await phone.choose("Remove the oldest (3)");
  await until(async () => (await phone.invoke("earlier_games", { game: "hanoi" })).length === 20);
});

test("a game replaced by mistake is brought back, at once or later", async (context) => {
  const phone = await Browser.during(context);
  const { id } = await phone.deal("hanoi:4");
  await phone.press("1", "2");
  await phone.choose("New game");
  await phone.choose("Bring it back");
  await phone.says(".moves b", /^1$/);
  await phone.press("n", "n", "n");
  await phone.choose("Menu");
  await phone.choose("Records and earlier games");
  await phone.has(".menu-item small");
  await phone.still();
  await phone.tap(".earlier li:last-child button");
  await phone.says(".moves b", /^1$/);
  assert.equal((await phone.view("hanoi")).id, id);
});
