// Knows which files and answers a page in Chromium is waiting for, and can keep them from it.

/** A player goes on while these commands run. */
const IN_BACKGROUND = ["find_par", "import_photos", "review", "messages"];

export class Requests {
  #tab;
  #open = new Set();
  #unawaited = new Set(IN_BACKGROUND);
  #made = 0;

  constructor(tab) {
    this.#tab = tab;
    tab.on("request", (request) => {
      if ([...this.#unawaited].some((name) => request.url().endsWith(`/${name}`))) return;
      this.#open.add(request);
      this.#made++;
    });
    for (const end of ["requestfinished", "requestfailed"]) tab.on(end, (request) => this.#open.delete(request));
  }

  /** What a page that has been left was waiting for may never be reported as over. */
  forget() {
    this.#open.clear();
  }

  /** Whether the page waits for nothing and asks for nothing while `check` runs, and `check` holds. */
  async areNoneDuring(check) {
    const [wereNone, before] = [this.#open.size === 0, this.#made];
    return (await check()) && wereNone && this.#made === before;
  }

  /** Keeps a file, or the answers to a command, from the page until the function that it gives is called or the test ends. */
  async holdBack(context, name) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const hold = (route) => released.then(() => route.fallback());
    this.#unawaited.add(name);
    await this.#tab.route(`**/${name}`, hold);
    context.after(async () => {
      release();
      if (!IN_BACKGROUND.includes(name)) this.#unawaited.delete(name);
      await this.#tab.unrouteAll({ behavior: "wait" });
    });
    return release;
  }
}
