// The real binary in its real webview, driven through WebKitWebDriver.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { addLag, LAG_MS } from "./lag.js";
import { PATIENCE_MS, Page, until } from "./page.js";
import { profile, ROOT, scratchFolder, TARGET } from "./scratch.js";

export function xdotool(...args) {
  return execFileSync("xdotool", args.map(String), { encoding: "utf8", timeout: PATIENCE_MS }).trim();
}

const isShown = (title) => spawnSync("xdotool", ["search", "--onlyvisible", "--name", `^${title}$`]).status === 0;

/** The X clipboard's content of one type, or nothing if it has no owner. */
export const clipboard = (type = "UTF8_STRING") =>
  spawnSync("xclip", ["-o", "-selection", "clipboard", "-t", type], { encoding: "utf8", timeout: 5000 }).stdout;

/** A process, and then all that it has started. */
export function familyOf(pid) {
  const children = spawnSync("pgrep", ["--parent", pid], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
  return [Number(pid), ...children.flatMap(familyOf)];
}

/** Runs in the page. Paints the first pixel in this shade of red, above any sheet. With no shade it removes the mark. */
function markCorner(red) {
  document.querySelector("#corner-mark")?.remove();
  if (red === null) return;
  const mark = Object.assign(document.createElement("div"), { id: "corner-mark", popover: "manual" });
  mark.style.cssText = `inset: 0 auto auto 0; margin: 0; border: 0; padding: 1px; background: rgb(${red} 0 255)`;
  document.documentElement.append(mark);
  mark.showPopover();
}

export class App extends Page {
  #window;
  #marks = 0;

  static async launch({ home = scratchFolder(), args = [], binary = join(TARGET, "debug/parfour"), env = {} } = {}) {
    const port = await findFreePort("127.0.0.1");
    const url = `http://127.0.0.1:${port}`;
    const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      cwd: home,
      env: { ...profile(home), TAURI_WEBVIEW_AUTOMATION: "true", ...env },
      stdio: "ignore",
    });
    const app = Object.assign(new App(), { server, home });
    try {
      await until(() => fetch(`${url}/status`).catch(() => null), "WebKitWebDriver");
      const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary, args } };
      // The driver would wait for ever for an app that does not start.
      const watchdog = setTimeout(() => app.kill(), 60_000).unref();
      app.driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(url)
        .withCapabilities(capabilities)
        .build();
      clearTimeout(watchdog);
      await app.driver.manage().setTimeouts({ script: 300_000 });
      await app.has("main");
      if (LAG_MS) await app.run(addLag, LAG_MS);
      return app;
    } catch (error) {
      await app.kill();
      throw error;
    }
  }

  /** An app that lasts as long as the test `context`, with the first-visit help already seen. */
  static async during(context, options) {
    const app = await App.launch(options);
    context.after(() => app.kill());
    await app.skipIntroductions();
    return app;
  }

  get pid() {
    return familyOf(this.server.pid)[1];
  }

  get window() {
    this.#window ??= xdotool("search", "--all", "--pid", this.pid, "--name", "^Par Four$");
    return this.#window;
  }

  /** Kills the app with SIGKILL, so that it has no chance to save. */
  async kill() {
    if (this.server.killed) return;
    const family = familyOf(this.server.pid);
    spawnSync("kill", ["-KILL", ...family.slice(1)]);
    this.server.kill("SIGKILL");
    await until(() => family.every((pid) => !existsSync(`/proc/${pid}/exe`)));
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async reload() {
    await this.caughtUp();
    await this.driver.navigate().refresh();
    await this.has("main");
  }

  actions() {
    return this.driver.actions({ async: true });
  }

  sendTap(point) {
    return this.actions()
      .move({ ...point, duration: 0 })
      .press()
      .release()
      .perform();
  }

  sendGrab(from, to) {
    const halfway = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    const [start, middle, end] = [from, halfway, to].map((point) => ({ ...point, duration: 0 }));
    return this.actions().move(start).press().move(middle).move(end).perform();
  }

  sendRelease() {
    return this.actions().release().perform();
  }

  sendKeys(keys) {
    return this.actions()
      .sendKeys(...keys.map((key) => Key[key.replace(/(?<=.)[A-Z]/g, "_$&").toUpperCase()] ?? key))
      .perform();
  }

  async resize(width, height) {
    xdotool("windowmove", this.window, 0, 0, "windowsize", this.window, width, height);
    await until(() => this.run((width, height) => innerWidth === width && innerHeight === height, width, height));
  }

  /** Works the system's file dialog, which the last tap opened. */
  async pickFile(path, title = "Add photos") {
    const dialog = xdotool("search", "--sync", "--onlyvisible", "--name", `^${title}$`);
    const parent = execFileSync("xprop", ["-id", dialog, "WM_TRANSIENT_FOR"], { encoding: "utf8" }).match(/0x\w+/);
    assert.equal(Number(parent?.[0]), Number(this.window), "the dialog must stay above the app's window");
    xdotool("windowactivate", "--sync", dialog);
    execFileSync("/usr/bin/python3", [join(ROOT, "tests/support/pick_file.py"), title, path], { timeout: PATIENCE_MS });
    await until(() => !isShown(title), "the file dialog to close");
  }

  /** Reads the window from the X server, which has what a player sees with either renderer. */
  #capture(target) {
    return execFileSync("import", ["-silent", "-window", this.window, "-depth", "8", target], { maxBuffer: 1e8 });
  }

  /** Four bytes a pixel, row by row. A new mark in the corner shows when the latest frame has reached the X server. */
  async pixels() {
    const red = ++this.#marks % 256;
    await this.still();
    await this.run(markCorner, red);
    await this.drawn();
    return until(() => {
      const pixels = this.#capture("rgba:-");
      return pixels[0] === red && pixels[1] === 0 && pixels[2] === 255 && pixels;
    }, "the frame to reach the screen");
  }

  async screenshot(path) {
    const marked = await this.pixels();
    await this.run(markCorner, null);
    await until(() => marked.compare(this.#capture("rgba:-"), 0, 4, 0, 4) !== 0, "the mark to go");
    this.#capture(path);
  }
}
