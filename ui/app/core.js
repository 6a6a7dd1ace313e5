// The only module that talks to Rust.

/** Makes a runner whose tasks start in order, each once the one before has ended. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /**
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Makes an action that does nothing while it is still under way, as when Enter is pressed twice.
 * @param {() => Promise<unknown>} action
 */
export function singly(action) {
  /** @type {Promise<unknown> | null} */
  let running = null;
  return () => {
    running ??= action().finally(() => {
      running = null;
    });
    return running;
  };
}

// Tauri gives concurrent calls no order.
const inOrder = createQueue();

/** Settles once every quick command sent so far has its answer. */
export const answered = () => inOrder(() => {});

/**
 * A quick command. It rejects with a `Failure`.
 * @template {keyof Rust.Commands} Name
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 * @param {() => boolean} isStale asked when its turn comes; if so it is not sent, and is refused
 * @returns {Promise<Rust.Commands[Name][1]>}
 */
export function call(command, args, isStale = () => false) {
  return inOrder(() => (isStale() ? Promise.reject({ code: "position_gone" }) : __TAURI__.core.invoke(command, args)));
}

/**
 * A slow command: it starts in its turn, but nothing waits for it to end.
 * @template {keyof Rust.Commands} Name
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 * @returns {Promise<Rust.Commands[Name][1]>}
 */
export async function callAside(command, args) {
  await answered();
  return __TAURI__.core.invoke(command, args);
}

/**
 * An argument through which a slow command reports as it goes.
 * @template Message
 * @param {(message: Message) => void} onMessage
 */
export function channel(onMessage) {
  return new __TAURI__.core.Channel(onMessage);
}

/**
 * Puts a fault of the page's own in the app's log. Rust's refusals are not faults, and it logs its own.
 * @param {unknown} error
 */
export function logFault(error) {
  const isRefusal = typeof Object(error).code === "string";
  if (!isRefusal) callAside("log_fault", { message: String(error) }).catch(console.error);
}

/** @param {() => void} handler */
export function onPhotosWaiting(handler) {
  return __TAURI__.event.listen("photos-waiting", handler);
}
