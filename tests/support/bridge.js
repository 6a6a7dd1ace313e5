// The app's commands with no page, and the system calls by which they reach the disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchFolder, TARGET } from "./scratch.js";

const CALLS = "pwrite64,fsync,fdatasync,rename,renameat,renameat2";

/** Starts the bridge, under strace if `isTraced`. */
export async function startBridge({ data = scratchFolder(), build = "debug", isTraced = false } = {}) {
  const log = join(scratchFolder(), "calls");
  const command = [join(TARGET, build, "examples/bridge"), data];
  if (isTraced) command.unshift("strace", "-f", "-y", "-ttt", "-s0", "--seccomp-bpf", "-e", CALLS, "-o", log);
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "inherit"], detached: true });
  const [address] = await once(createInterface(child.stdout), "line");
  return {
    data,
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
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    },
  };
}

export const isSync = ({ name }) => name.endsWith("sync");
export const isOfLog = ({ path }) => path.endsWith("parfour.db-wal");
