// Knows what the page is still waiting for, so that a test can wait for exactly that.

/** Runs in the page. Says whether its quick commands are answered and its steps in history are over. */
export async function hasCaughtUp() {
  if (window.historySteps === undefined) {
    window.historySteps = 0;
    for (const name of ["back", "go"]) {
      const step = history[name].bind(history);
      history[name] = (...args) => {
        window.historySteps++;
        addEventListener("popstate", () => setTimeout(() => window.historySteps--), { once: true });
        step(...args);
      };
    }
  }
  const wasAtRest = window.historySteps === 0;
  const { answered } = await import(new URL("/app/core.js", location.href));
  // A sheet that has closed waits for a timer before it steps back in history and starts the clock again.
  await new Promise((later) => setTimeout(later));
  // Importing a module takes several tasks even once it is loaded. In Chromium this waits for all that are queued.
  await window.scheduler?.postTask(() => {}, { priority: "background" });
  await answered();
  return wasAtRest && window.historySteps === 0;
}

/** Runs in the page, and defines `activity` there. Commands and timers work as before until a test holds them. */
export function watchActivity() {
  if (window.activity) return;
  /** A timer up to this long is part of the page's response to a tap. A longer one is the page acting by itself. */
  const SHORT_MS = 200;
  const { setTimeout, clearTimeout, setInterval, createImageBitmap } = window;
  const timers = new Map();
  const withheld = new Map();
  const commands = [];
  let areTimersHeld = false;
  let pending = 0;
  let changes = 0;

  function track(promise) {
    const end = () => {
      pending--;
      changes++;
    };
    pending++;
    promise.then(end, end);
    return promise;
  }

  function fire(id) {
    const timer = timers.get(id);
    window.clearTimeout(id);
    changes++;
    timer?.callback();
  }

  window.setTimeout = (callback, delay = 0) => {
    const id = setTimeout(() => (areTimersHeld && delay > SHORT_MS) || fire(id), delay);
    timers.set(id, { callback, delay, due: performance.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };
  window.setInterval = (callback, delay) => setInterval(() => (areTimersHeld && delay > SHORT_MS) || callback(), delay);
  window.createImageBitmap = (...args) => track(createImageBitmap(...args));

  const { core } = __TAURI__;
  function invoke(command, args) {
    commands.push(command);
    const reply = track(core.invoke(command, args));
    const released = withheld.get(command)?.released;
    return released ? released.then(() => reply) : reply;
  }
  window.__TAURI__ = { ...__TAURI__, core: { ...core, invoke } };

  const isLoaded = (sheet) =>
    sheet && [...sheet.cssRules].every((rule) => !(rule instanceof CSSImportRule) || isLoaded(rule.styleSheet));
  const isIdle = () =>
    pending === 0 &&
    !window.historySteps &&
    [...timers.values()].every(({ delay }) => delay > SHORT_MS) &&
    [...document.querySelectorAll("link[rel=stylesheet]")].every(({ sheet }) => isLoaded(sheet));

  window.activity = {
    /** The names of the commands sent since the last call. */
    takeCommands: () => commands.splice(0),
    /** Whether a whole frame passes in which the page waits for nothing and does nothing. */
    async isQuiet() {
      const [wasIdle, before] = [isIdle(), changes];
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      // Importing a module takes several tasks even once it is loaded. In Chromium this waits for all that are queued.
      await window.scheduler?.postTask(() => {}, { priority: "background" });
      return wasIdle && isIdle() && changes === before;
    },
    /** Fires now the timers that are due within this time. */
    skipTime(milliseconds) {
      const end = performance.now() + milliseconds;
      const early = [...timers].filter(([, { due }]) => due <= end);
      for (const [id] of early.sort(([, one], [, other]) => one.due - other.due)) fire(id);
    },
    holdTimers(areHeld) {
      areTimersHeld = areHeld;
      if (!areHeld) this.skipTime(0);
    },
    /** Keeps the answers to a command from the page. */
    withhold(command) {
      const hold = {};
      hold.released = new Promise((release) => Object.assign(hold, { release }));
      withheld.set(command, hold);
    },
    /** Hands over what was withheld, and says whether there was any. */
    releaseAnswers() {
      const holds = [...withheld.values()];
      withheld.clear();
      for (const { release } of holds) release();
      return holds.length > 0;
    },
  };
}
