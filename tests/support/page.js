// What a test can do to the app's page, whichever engine shows it.

import { setTimeout as sleep } from "node:timers/promises";
import { hasCaughtUp, watchActivity } from "./activity.js";
import { stall } from "./lag.js";

/** Only a failing test waits this long. It allows for a machine that is busy with other test files. */
export const PATIENCE_MS = 45_000;
/** Two taps this close in time and place are a double tap to the page. Each figure has a small margin. */
export const DOUBLE_TAP = { ms: 430, px: 34 };

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what = String(check)) {
  const start = Date.now();
  for (;;) {
    const result = await check();
    if (result) return result;
    const waited = Date.now() - start;
    if (waited > PATIENCE_MS) throw new Error(`Timed out waiting for ${what}`);
    // A long wait asks less often, and so leaves the processor to what it is waiting for.
    await sleep(Math.min(10 + waited / 8, 150));
  }
}

export const INTRODUCED = { introduced: ["hanoi", "sliding", "swap", "memory", "jigsaw"], knowsHintCost: true };

export const piece = (number) => `main [data-piece="${number}"]`;

/**
 * A subclass supplies `run(function, ...args)` and `reload()`, and its engine's `sendKeys(keys)`, `sendTap(point)`,
 * `sendGrab(from, to)` and `sendRelease()`. Tests press through `tap` and `grab`, which never make a double tap
 * by chance.
 */
export class Page {
  #heldAt = null;
  #lastLift = null;

  /**
   * Waits for the page to send its commands and finish its steps in history. A test is quicker than any player,
   * so whatever it does from outside the page would otherwise overtake them.
   */
  caughtUp() {
    return until(() => this.hasCaughtUp(), "the page to catch up");
  }

  hasCaughtUp() {
    return this.run(hasCaughtUp);
  }

  async invoke(command, args = {}) {
    await this.caughtUp();
    const { reply, failure } = await this.run(
      (command, args) =>
        __TAURI__.core.invoke(command, args).then(
          (reply) => ({ reply }),
          (failure) => ({ failure }),
        ),
      command,
      args,
    );
    if (failure) throw Object.assign(new Error(failure.code ?? failure), failure);
    return reply;
  }

  view(game, slot) {
    return this.invoke("view", { game, slot });
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  text(selector) {
    return this.run(
      (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join("\n"),
      selector,
    );
  }

  has(selector) {
    return until(() => this.count(selector), selector);
  }

  lacks(selector) {
    return until(async () => (await this.count(selector)) === 0, `no ${selector}`);
  }

  /** Does `action`, and waits for a match to appear, however soon it goes again. */
  async flashes(selector, action) {
    await this.run((selector) => {
      window.hasFlashed = false;
      new MutationObserver((_, observer) => {
        window.hasFlashed = document.querySelector(selector) !== null;
        if (window.hasFlashed) observer.disconnect();
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }, selector);
    await action();
    await until(() => this.run(() => window.hasFlashed), selector);
  }

  async says(selector, pattern) {
    let text;
    await until(async () => {
      text = await this.text(selector);
      return pattern.test(text);
    }).catch(() => Promise.reject(new Error(`${selector} says "${text}", not ${pattern}`)));
  }

  /** Waits for Rust's answers to be drawn, and for pictures to load, and takes animations to their ends. */
  still() {
    return until(async () => {
      await this.caughtUp();
      return this.run(() => {
        for (const animation of document.getAnimations()) if (animation.playState === "running") animation.finish();
        return (
          document.getAnimations().every(({ playState }) => playState !== "running") &&
          [...document.images].every((image) => image.complete)
        );
      });
    });
  }

  /** Starts to follow the page's commands and timers, which `settled` and `skipTime` need. It lasts until a reload. */
  watch() {
    return this.run(watchActivity);
  }

  /** Waits until the page has finished responding: slow commands and short timers too. */
  async settled() {
    await this.caughtUp();
    await until(() => this.run(() => activity.isQuiet()), "the page to settle");
    await this.still();
  }

  /** Lets the page do now what it would have done within this time. */
  async skipTime(milliseconds) {
    await this.run((milliseconds) => activity.skipTime(milliseconds), milliseconds);
    await this.settled();
  }

  /** The middle of the last match in the top sheet, if one is open; `label` narrows the match by text or accessible name. */
  centre(selector, label = null) {
    const find = async (selector, label) => {
      const isNamed = (e) =>
        label === null ||
        [e.textContent, e.ariaLabel, e.querySelector("span")?.firstChild?.textContent].includes(label);
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const element = [...top.querySelectorAll(selector)].findLast((e) => isNamed(e) && e.getClientRects().length);
      if (!element || element.closest("[data-fitting]")) return null;
      // A player aims at what has been painted and has come to rest. Resize observers move things until the paint.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      for (const animation of document.getAnimations()) if (animation.playState === "running") animation.finish();
      element.scrollIntoView({ block: "nearest" });
      const box = element.getBoundingClientRect();
      return box.width && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    return until(() => this.run(find, selector, label), `${selector} ${label ?? ""}`);
  }

  /** The point that `locate` gives, once the page would not take a press there for part of a double tap. */
  async #freshPoint(locate) {
    await this.caughtUp();
    const point = await locate();
    const { x, y, time = Number.NEGATIVE_INFINITY } = this.#lastLift ?? {};
    const end = time + DOUBLE_TAP.ms;
    if (performance.now() > end || Math.hypot(point.x - x, point.y - y) > DOUBLE_TAP.px) return point;
    await until(() => performance.now() > end);
    return locate();
  }

  /** Notes that a finger has just left `point`. */
  lifted(point) {
    this.#lastLift = { ...point, time: performance.now() };
  }

  async tap(selector, label = null) {
    const point = await this.#freshPoint(() => this.centre(selector, label));
    await this.sendTap(point);
    this.lifted(point);
    await stall();
  }

  /** Presses at `from` and moves to `to`, with the finger still down. */
  async grab(from, to = from) {
    await this.sendGrab(await this.#freshPoint(() => from), to);
    this.#heldAt = to;
  }

  async letGo() {
    await this.sendRelease();
    this.lifted(this.#heldAt);
    await stall();
  }

  async drag(from, to) {
    await this.grab(await this.#freshPoint(() => this.centre(from)), await this.centre(to));
    await this.letGo();
  }

  /** Taps the control with this text or accessible name. */
  async choose(label) {
    await this.centre("button, a, label", label);
    await this.still();
    await this.tap("button, a, label", label);
  }

  /** A key is a character, or a name as in `KeyboardEvent.key`. */
  async press(...keys) {
    await this.caughtUp();
    await this.sendKeys(keys);
    await stall();
  }

  /** Presses the system's Back. */
  async back() {
    await this.caughtUp();
    await this.run(() => history.back());
    await this.caughtUp();
  }

  async go(route) {
    await this.caughtUp();
    await this.run((route) => {
      document.querySelector("main")?.setAttribute("data-stale", "");
      if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
      else location.hash = route;
    }, route);
    await this.has("main:not([data-stale])");
    await this.lacks("[data-fitting]");
  }

  /** Opens a deal and shows it. */
  async deal(code) {
    const view = await this.invoke("open_game", { code });
    await this.go(`#/${view.game}`);
    await this.still();
    return view;
  }

  /** Changes settings, and draws the screen again with them. */
  async configure(settings) {
    await this.adjust(settings);
    await this.go(await this.run(() => location.hash));
  }

  /** Changes settings as the page itself does, and leaves the screen as it is. */
  adjust(settings) {
    return this.run(
      async (settings) =>
        void (await (await import(new URL("/app/settings.js", location.href))).changeSettings(settings)),
      settings,
    );
  }

  /** Waits for the page as it is now to have reached the screen. */
  async drawn() {
    await this.still();
    await this.run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  skipIntroductions() {
    return this.configure(INTRODUCED);
  }
}
