// Orca, listening to the real window. With no speech server it is silent, and its debug log has what it says.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./page.js";
import { profile, scratchFolder } from "./scratch.js";

/** Longer than the page waits before it announces. */
const QUIET_MS = 250;

export async function startOrca() {
  const home = scratchFolder();
  const log = join(home, "orca.log");
  // On a terminal, Python writes the log a line at a time.
  const command = `orca --debug-file /dev/tty --user-prefs ${join(home, "orca")}`;
  const env = { ...profile(home), GSETTINGS_BACKEND: "memory" };
  const orca = spawn("script", ["--quiet", "--flush", "--command", `exec ${command}`, log], {
    env,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const text = () => readFileSync(log, { encoding: "utf8", flag: "a+" });
  const said = () =>
    [...text().matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|None|$)/gm)].map(([, words]) => words.trim());
  await until(() => said().length > 0, "Orca");
  let heard = 0;
  return {
    /** What has been said since the last call, once that includes `expected` and Orca has fallen quiet. */
    async listen(expected = /^/) {
      const news = () => said().slice(heard).filter(Boolean);
      await until(() => expected.test(news().join(" "))).catch(() => assert.match(news().join(" "), expected));
      for (let length = -1; length !== text().length; await sleep(QUIET_MS)) length = text().length;
      const all = news();
      heard = said().length;
      return all;
    },
    async stop() {
      orca.kill();
      await once(orca, "exit");
    },
  };
}
