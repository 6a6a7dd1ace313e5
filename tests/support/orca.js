// Orca, listening to the real window. With no speech server it is silent, and its debug log has what it says.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "./page.js";
import { profile, scratchFolder } from "./scratch.js";

const MARK = "End of speech";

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
    /** What has been said about `app` since the last call, once that includes `expected` and no more is to come. */
    async listen(app, expected) {
      const news = () => said().slice(heard).filter(Boolean);
      await until(() => expected.test(news().join(" "))).catch(() => assert.match(news().join(" "), expected));
      // Orca speaks in order, so a mark that is announced after the page has settled comes last.
      const mark = `${MARK} ${heard}`;
      await app.settled();
      await app.invoke("announce", { text: mark });
      await until(() => news().includes(mark), "Orca to say the mark");
      const all = news().filter((words) => words !== mark);
      heard = said().length;
      return all;
    },
    async stop() {
      orca.kill();
      await once(orca, "exit");
    },
  };
}
