// The app's page in Chromium, the engine of Android and Windows, over the real Rust commands.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { watchActivity } from "./activity.js";
import { startBridge } from "./bridge.js";
import { addLag, LAG_MS } from "./lag.js";
import { DOUBLE_TAP, INTRODUCED, Page } from "./page.js";
import { Requests } from "./requests.js";
import { servePage } from "./server.js";
import { connect } from "./transport.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  permissions: ["clipboard-read", "clipboard-write"],
};

/** The date chooses the daily deals, so it is the same in every run. */
const TODAY = "2026-06-17T12:00:00+00:00";

/** One Chromium serves all the tests of a file. Each launch has its own context and its own bridge. */
let engine;
after(async () => (await engine)?.close());

function launchEngine() {
  // The headless shell is the same engine without the browser around it, and takes less CPU time.
  const find = "command -v chromium-headless-shell || command -v google-chrome || command -v chromium";
  return chromium.launch({ executablePath: execSync(find, { encoding: "utf8" }).trim() });
}

export class Browser extends Page {
  /** How far the time stamps of touches run ahead of the real time. */
  #aheadMs = 0;
  #lastStamp = 0;

  /** `device` is Playwright's options for a context; a touch phone by default. `cache` gives it a share sheet. */
  static async launch({ data, cache, skipsIntroductions = true, ...device } = {}) {
    engine ??= launchEngine();
    const bridge = await startBridge({ data, cache });
    await bridge.invoke("date", TODAY);
    for (const [name, value] of Object.entries(skipsIntroductions ? INTRODUCED : {})) {
      await bridge.invoke("change_setting", { name, value });
    }
    const server = await servePage(bridge);
    const tab = await (await (await engine).newContext({ ...PHONE, ...device })).newPage();
    if (LAG_MS) await tab.addInitScript(addLag, LAG_MS);
    await tab.addInitScript(`(${connect})(); (${watchActivity})();`);
    const [errors, requests] = [[], new Requests(tab)];
    tab.on("pageerror", (error) => errors.push(error));
    await tab.goto(`${server.address}/index.html`);
    const devtools = await tab.context().newCDPSession(tab);
    const { data: folder } = bridge;
    const browser = Object.assign(new Browser(), { bridge, server, data: folder, tab, devtools, errors, requests });
    await browser.has("main");
    return browser;
  }

  /** A browser that lasts as long as the test `context`. */
  static async during(context, options) {
    const browser = await Browser.launch(options);
    context.after(() => browser.finish());
    return browser;
  }

  async kill() {
    await this.tab.context().close();
    this.server.close();
    await this.bridge.kill();
  }

  /** Ends it, and fails if its page has thrown. */
  async finish() {
    await this.kill();
    assert.deepEqual(this.errors, []);
  }

  /** Sets the paths that the next file dialog answers with. */
  supplyFiles(...paths) {
    return this.bridge.invoke("files", paths);
  }

  /** Hands files to the app, as another app's share sheet does. */
  async handOver(...urls) {
    await this.bridge.invoke("opened", urls);
    await this.run(() => dispatchEvent(new Event("photos-waiting")));
  }

  /** Sets Rust's calendar, as in `2027-03-10T23:59:00+01:00`. */
  setDate(time) {
    return this.bridge.invoke("date", time);
  }

  /** Tells the page that the phone's screen has gone off, or has come on again. */
  setHidden(isHidden) {
    return this.run((isHidden) => {
      Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** Goes straight to the DevTools protocol, which costs less than Playwright's `evaluate`. */
  async run(script, ...args) {
    const { result, exceptionDetails } = await this.devtools.send("Runtime.evaluate", {
      expression: `(${script})(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
      userGesture: true,
    });
    if (exceptionDetails) throw new Error(result.description ?? JSON.stringify(result.value));
    return result.value;
  }

  /** Also waits for files and slow commands, so that a tap never lands on a screen that is about to be replaced. */
  hasCaughtUp() {
    return this.requests.areNoneDuring(() => super.hasCaughtUp());
  }

  async reload() {
    // A page that is being left may not live to send what it saves on hiding, so it is hidden first.
    await this.setHidden(true);
    await this.caughtUp();
    await this.tab.reload({ waitUntil: "commit" });
    this.requests.forget();
    await this.tab.waitForLoadState();
    await this.has("main");
  }

  clipboard() {
    return this.run(() => navigator.clipboard.readText());
  }

  #dispatchTouch(type, points, stamp) {
    this.#lastStamp = stamp;
    return this.devtools.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
      timestamp: stamp / 1000,
    });
  }

  /** The page tells a double tap by its time stamps, so a later stamp stands in for a wait. */
  #freshStamp() {
    this.#aheadMs = Math.max(this.#aheadMs, this.#lastStamp + DOUBLE_TAP.ms - Date.now());
    return Date.now() + this.#aheadMs;
  }

  /** No press needs to wait for the last one to be forgotten, because each gets a fresh stamp. */
  lifted() {}

  /** Moves, adds or lifts fingers after `grab`. `points` are all the fingers that are down afterwards. */
  async touch(type, ...points) {
    await this.#dispatchTouch(type, points, Date.now() + this.#aheadMs);
    await this.#awaitInput();
  }

  /** Taps a point. With `gap`, the tap is stamped so many milliseconds after the last, however slow the machine is. */
  async sendTap(point, gap) {
    const stamp = gap === undefined ? this.#freshStamp() : this.#lastStamp + gap;
    await Promise.all([this.#dispatchTouch("Start", [point], stamp), this.#dispatchTouch("End", [], stamp)]);
    await this.#awaitInput();
  }

  /**
   * A click follows its touch a little later, and a move waits for the next frame.
   * Input is handled in order, so this idle key comes back after both.
   */
  #awaitInput() {
    return this.devtools.send("Input.dispatchKeyEvent", { type: "keyUp" });
  }

  /** Taps each point, with stamps that are `gap` milliseconds apart. */
  async tapRepeatedly(points, gap) {
    for (const [at, point] of points.entries()) await this.sendTap(point, at === 0 ? undefined : gap);
  }

  /** Adds photos to the library, and gives their ids. */
  async addPhotos(...paths) {
    await this.supplyFiles(...paths);
    await this.invoke("pick_photos", { title: "", photos: "", all: "" });
    return (await this.invoke("import_photos")).result.added.map(({ id }) => id);
  }

  async sendGrab(from, to) {
    await this.#dispatchTouch("Start", [from], this.#freshStamp());
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await this.touch("Move", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
  }

  sendRelease() {
    return this.touch("End");
  }

  async sendKeys(keys) {
    for (const key of keys) await this.tab.keyboard.press(key);
  }

  async type(text) {
    await this.caughtUp();
    await this.tab.keyboard.type(text);
  }

  resize(width, height) {
    return this.tab.setViewportSize({ width, height });
  }

  /** Four bytes a pixel, row by row. */
  async pixels() {
    await this.still();
    const { data } = await this.devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
    return PNG.sync.read(Buffer.from(data, "base64"), { checkCRC: false }).data;
  }

  async screenshot(path) {
    await this.still();
    await this.tab.screenshot({ path });
  }
}
