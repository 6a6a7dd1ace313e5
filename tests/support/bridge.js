// The app's commands with no page, and the system calls by which they reach the disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SEEDED, scratchFolder, TARGET } from "./scratch.js";

const CALLS = "pwrite64,fsync,fdatasync,rename,renameat,renameat2";

/** The process groups that are still running. A failed test may not have ended its own. */
const running = new Set();
process.on("exit", () => {
  for (const group of running) process.kill(-group, "SIGKILL");
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Starts the bridge, under strace if `isTraced`. With a `cache` folder it acts as a phone. */
export async function startBridge({ data = scratchFolder(), cache, build = "debug", isTraced = false } = {}) {
  const log = join(scratchFolder(), "calls");
  const command = [join(TARGET, build, "examples/bridge"), data, ...(cache ? [cache] : [])];
  if (isTraced) command.unshift("strace", "-f", "-y", "-ttt", "-s0", "--seccomp-bpf", "-e", CALLS, "-o", log);
  const child = spawn(command[0], command.slice(1), {
    env: SEEDED,
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  running.add(child.pid);
  child.on("exit", () => running.delete(child.pid));
  const [address] = await once(createInterface(child.stdout), "line");
  return {
    data,
    address,
    async invoke(name, args = {}) {
      const response = await fetch(`${address}/${name}`, { method: "POST", body: JSON.stringify(args) });
      if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
      return response.headers.get("content-type")?.includes("json") ? response.json() : response.arrayBuffer();
    },
    /** Each call so far, with its thread, its time in seconds and the last path that it names. */
    calls() {
      const lines = readFileSync(log, "utf8").matchAll(/^(\d+) +([\d.]+) (\w+)\(.*[<"](\/[^>"]*)[>"]/gm);
      return [...lines].map(([, thread, time, name, path]) => ({ thread, time: Number(time), name, path }));
    },
    async kill() {
      if (!running.has(child.pid)) return;
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    },
  };
}

export const isSync = ({ name }) => name.endsWith("sync");
export const isOfLog = ({ path }) => path.endsWith("parfour.db-wal");
