// The self-test waits for the screen, and looks at it, with these.

const PATIENCE_MS = 30_000;
const LOOK_EVERY_MS = 50;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {(isSo: unknown, failure: string) => void} */
export function expect(isSo, failure) {
  if (!isSo) throw new Error(failure);
}

/**
 * @param {() => unknown} isSo
 * @param {string} failure
 */
export async function until(isSo, failure) {
  const end = performance.now() + PATIENCE_MS;
  while (!isSo() && performance.now() < end) await sleep(LOOK_EVERY_MS);
  expect(isSo(), failure);
}

/** @param {string} selector */
export const countShown = (selector) =>
  [...document.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 0).length;

/**
 * Says whether a canvas that matches holds a picture, and not just a few flat colours.
 * @param {string} selector
 */
export function showsPicture(selector) {
  return [...document.querySelectorAll(selector)].some((canvas) => {
    if (!(canvas instanceof HTMLCanvasElement) || canvas.width * canvas.height === 0) return false;
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels && new Set(new Uint32Array(pixels.buffer)).size > 2000;
  });
}

/** Counts the frames of one second. A page that is never painted has none. */
export async function framesASecond() {
  let [count, isCounting] = [0, true];
  const next = () => requestAnimationFrame(() => isCounting && ++count && next());
  next();
  await sleep(1000);
  isCounting = false;
  return count;
}
