// Orca, listening to the real window. With no speech server it is silent, and its debug log has what it says.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./page.js";
import { profile, scratchFolder } from "./scratch.js";

/** Orca speaks within a few milliseconds of an event, and a live region within a few hundred. */
const QUIET_MS = 350;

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
    /** What has been said since the last call, once Orca has fallen quiet. */
    async listen() {
      for (let length = -1; length !== text().length; await sleep(QUIET_MS)) length = text().length;
      const all = said();
      const news = all.slice(heard);
      heard = all.length;
      return news.filter(Boolean);
    },
    async stop() {
      orca.kill();
      await once(orca, "exit");
    },
  };
}
