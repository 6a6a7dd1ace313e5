// What a power cut can cost, judged by the order of the app's system calls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOfLog, isSync, startBridge } from "../support/bridge.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";

async function traced(context) {
  const bridge = await startBridge({ isTraced: true });
  context.after(() => bridge.kill());
  await bridge.invoke("date", "2026-06-17T12:00:00+00:00");
  return bridge;
}

/** The calls of `work`, once the log has been synced after its last write. */
async function callsOf(bridge, work) {
  const isSynced = () => isSync(bridge.calls().findLast(isOfLog));
  await until(isSynced, "the sync before");
  const start = bridge.calls().length;
  await work();
  await until(isSynced, "the sync after");
  return bridge.calls().slice(start);
}

test("a move is synced with no further command, and not by the thread that played it", async (context) => {
  const bridge = await traced(context);
  await bridge.invoke("view", { game: "hanoi" });
  const calls = await callsOf(bridge, async () => {
    await bridge.invoke("play", { game: "hanoi", notation: "1-2" });
    await bridge.invoke("pause", { game: "hanoi" });
  });
  assert.equal(calls[0].name, "pwrite64");
  assert.ok(calls.filter(isSync).every(({ thread }) => thread !== calls[0].thread));
});

test("a photo and its folder are synced before its row is written, and its row's removal before its file is moved", async (context) => {
  const bridge = await traced(context);
  let id;
  async function add(name) {
    await bridge.invoke("files", [saveAs(`${name}.jpg`, builtIn(name))]);
    await bridge.invoke("pick_photos", { title: "", photos: "", all: "" });
    [{ id }] = (await bridge.invoke("import_photos")).result.added;
  }
  // The day's first import also writes which picture is today's.
  await add("orbit");
  const adding = await callsOf(bridge, () => add("reef"));
  const isOfPhoto = ({ path }) => path.endsWith(`${id}.jpg`);
  const isMove = (call) => call.name.startsWith("rename") && isOfPhoto(call);
  const order = [
    adding.findIndex((call) => isSync(call) && isOfPhoto(call)),
    adding.findIndex(isMove),
    adding.findLastIndex((call) => isSync(call) && call.path.endsWith("/pictures")),
    adding.findIndex(isOfLog),
  ];
  assert.ok(
    order.every((place, at) => place > (order[at - 1] ?? -1)),
    order.join(),
  );

  const removing = await callsOf(bridge, () => bridge.invoke("remove", { things: [{ kind: "photo", id }] }));
  assert.ok(removing.some(isMove) && isSync(removing.slice(0, removing.findIndex(isMove)).findLast(isOfLog)));
});
