// This is the only module that talks to Rust.

/** Makes a queue in which each task starts once the one before has ended. */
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
 * Wraps an action so that it cannot start again while it is running, as when Enter is pressed twice.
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

// Tauri may run concurrent calls in any order, so they are sent one at a time.
const inOrder = createQueue();

/** Settles once every quick command sent so far has its answer. */
export const answered = () => inOrder(() => {});

/**
 * Sends a quick command. If Rust refuses it, the promise rejects with a `Failure`.
 * @template {keyof Rust.Commands} Name
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 * @param {() => boolean} isStale
 *   If this returns true when the command's turn comes, the command is refused without being sent.
 * @returns {Promise<Rust.Commands[Name][1]>}
 */
export function call(command, args, isStale = () => false) {
  return inOrder(() => (isStale() ? Promise.reject({ code: "position_gone" }) : __TAURI__.core.invoke(command, args)));
}

/**
 * Sends a slow command. It starts after the quick commands before it, and later commands do not wait for it.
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
 * @typedef {{ [Name in keyof Rust.Commands]: Rust.Commands[Name][1] extends Rust.JobEnd<unknown> ? Name : never }[keyof Rust.Commands]} JobName
 */

/**
 * Sends a slow command that reports its progress. When `signal` aborts, the job is cancelled, and its reply says so.
 * @template {JobName} Name
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 * @param {AbortSignal} signal
 * @param {(progress: Rust.Progress) => void} onProgress
 */
export async function runJob(command, args, signal, onProgress) {
  /** @type {number | undefined} */
  let job;
  let isDone = false;
  const cancel = () => signal.aborted && !isDone && job !== undefined && call("cancel", { job });
  const progress = new __TAURI__.core.Channel((/** @type {Rust.Progress} */ report) => {
    // The signal may have aborted before the first report told the job's id.
    if (job === undefined) {
      job = report.job;
      cancel();
    }
    if (!isDone) onProgress(report);
  });
  signal.addEventListener("abort", cancel);
  try {
    return await callAside(command, { ...args, progress });
  } finally {
    isDone = true;
  }
}

/**
 * Writes an error of the page to the app's log. Refusals are left out, because Rust logs its own faults.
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
