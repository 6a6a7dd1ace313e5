// The app's page in Chromium, the engine of Android and Windows, over the real Rust commands.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Page } from "./page.js";
import { ROOT, scratchFolder, TARGET } from "./scratch.js";

/** Delays each command and file by up to this long, to bring out races that a slow machine would meet. */
const LAG_MS = Number(process.env.LAG_MS ?? 0);

/** Stands in for Tauri's transport, and for nothing else. */
function connect() {
  const channels = [];
  class Channel {
    constructor(onMessage) {
      const id = channels.push(onMessage) - 1;
      this.toJSON = () => `__CHANNEL__:${id}`;
    }
  }
  const post = (name, args) => fetch(`/bridge/${name}`, { method: "POST", body: JSON.stringify(args) });
  async function invoke(command, args) {
    const response = await post(command, args);
    if (Object.values(args).some((value) => value instanceof Channel)) {
      for (const [id, message] of await (await post("messages", {})).json()) channels[id]?.(message);
    }
    if (!response.ok) throw await response.json();
    return response.headers.get("content-type")?.includes("json") ? response.json() : response.arrayBuffer();
  }
  window.__TAURI__ = {
    core: { invoke, Channel },
    event: { listen: async (name, handler) => addEventListener(name, handler) },
  };
}

export class Browser extends Page {
  /** `device` is Playwright's options for a context; a touch phone by default. `cache` gives it a share sheet. */
  static async launch({ data = scratchFolder(), cache, skipsIntroductions = true, ...device } = {}) {
    const bridge = spawn(join(TARGET, "debug/examples/bridge"), cache ? [data, cache] : [data], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    process.on("exit", () => bridge.kill());
    const [address] = await once(createInterface(bridge.stdout), "line");
    const executablePath = execSync("command -v google-chrome || command -v chromium", { encoding: "utf8" }).trim();
    const engine = await chromium.launch({ executablePath });
    const phone = {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      permissions: ["clipboard-write"],
    };
    const tab = await (await engine.newContext({ ...phone, ...device })).newPage();
    await tab.addInitScript(connect);
    await tab.route("**", async (route) => {
      const { pathname } = new URL(route.request().url());
      if (LAG_MS) await sleep(Math.random() * LAG_MS);
      if (pathname.startsWith("/bridge/")) return route.continue({ url: address + pathname.slice("/bridge".length) });
      return route.fulfill({ path: join(ROOT, "ui", pathname) });
    });
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error));
    await tab.goto(`${address}/index.html`);
    const browser = Object.assign(new Browser(), { bridge, address, data, engine, tab, errors });
    browser.devtools = await tab.context().newCDPSession(tab);
    if (skipsIntroductions) await browser.skipIntroductions();
    return browser;
  }

  async kill() {
    await this.engine.close();
    this.bridge.kill();
  }

  /** Ends it, and fails if its page has thrown. */
  async finish() {
    await this.kill();
    assert.deepEqual(this.errors, []);
  }

  /** What the next file dialog answers with. */
  supplyFiles(...paths) {
    return fetch(`${this.address}/files`, { method: "POST", body: JSON.stringify(paths) });
  }

  /** As another app's share sheet does. */
  async handOver(...urls) {
    await fetch(`${this.address}/opened`, { method: "POST", body: JSON.stringify(urls) });
    await this.run(() => dispatchEvent(new Event("photos-waiting")));
  }

  /** Sets Rust's calendar, as in `2027-03-10T23:59:00+01:00`. */
  setDate(time) {
    return fetch(`${this.address}/date`, { method: "POST", body: JSON.stringify(time) });
  }

  /** As when the phone's screen goes off, and comes on again. */
  setHidden(isHidden) {
    return this.run((isHidden) => {
      Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  run(script, ...args) {
    return this.tab.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  async reload() {
    await this.tab.reload();
    await this.has("main");
  }

  /** For a second finger, after `grab`. `points` are all the fingers that are down afterwards. */
  touch(type, ...points) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  sendTap({ x, y }) {
    return this.tab.touchscreen.tap(x, y);
  }

  /** Taps that are stamped `gap` milliseconds apart, however slow the machine is. */
  async tapRepeatedly(points, gap) {
    await this.afresh(() => points[0]);
    const start = Date.now();
    for (const [at, point] of points.entries()) {
      await sleep(start + at * gap - Date.now());
      for (const [type, touchPoints] of Object.entries({ touchStart: [point], touchEnd: [] })) {
        await this.devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: (start + at * gap) / 1000,
        });
      }
    }
    this.lifted(points.at(-1));
  }

  /** Adds photos to the library, and gives their ids. */
  async addPhotos(...paths) {
    await this.supplyFiles(...paths);
    await this.invoke("pick_photos", { title: "", photos: "", all: "" });
    const { added } = await this.run(() =>
      __TAURI__.core.invoke("import_photos", { progress: new __TAURI__.core.Channel(() => {}) }),
    );
    return added.map(({ id }) => id);
  }

  async sendGrab(from, to) {
    await this.touch("Start", from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await this.touch("Move", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
  }

  sendRelease() {
    return this.touch("End");
  }

  async press(...keys) {
    for (const key of keys) await this.tab.keyboard.press(key);
  }

  resize(width, height) {
    return this.tab.setViewportSize({ width, height });
  }

  async pixels() {
    await this.still();
    const { data } = await this.devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
    const input = Buffer.from(data, "base64");
    return execFileSync("convert", ["png:-", "-depth", "8", "rgb:-"], { input, maxBuffer: 1e8 });
  }

  async screenshot(path) {
    await this.still();
    await this.tab.screenshot({ path });
  }
}
