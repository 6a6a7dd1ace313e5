// This runs the self-test's checks in turn, and hands Rust the verdict.

import { callAside } from "../app/core.js";
import { el } from "../app/dom.js";
import { changeSetting } from "../app/settings.js";
import { spokenLanguages } from "../app/speech.js";
import { KINDS } from "../games/index.js";
import { checksFor } from "./checks.js";
import { framesASecond } from "./watching.js";

/** Measures the safe area, clockwise from the top, in the page's pixels. */
function insets() {
  const probe = document.body.appendChild(el("div", { hidden: true }));
  probe.style.padding = "var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left)";
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
  const sides = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(Number.parseFloat);
  probe.remove();
  return sides;
}

/** @param {unknown} error It is a refusal from Rust, or anything that was thrown. */
const wordsFor = (error) => (error instanceof Error ? error.message : JSON.stringify(error));

export async function runSelfTest() {
  const plan = await callAside("self_test_plan", {});
  /** @type {string[]} */
  const strays = [];
  addEventListener("error", ({ message }) => strays.push(message));
  addEventListener("unhandledrejection", ({ reason }) => strays.push(wordsFor(reason)));
  await changeSetting("introduced", KINDS);
  // A system lists its voices some time after it is first asked.
  await spokenLanguages();

  /** @type {Rust.Check[]} */
  const checks = [];
  for (const [name, check] of checksFor(plan)) {
    checks.push({
      name,
      failure: await Promise.resolve()
        .then(check)
        .then(() => null, wordsFor),
    });
  }
  checks.push({ name: "throw no error", failure: strays.join("\n") || null });
  const facts = {
    engine: navigator.userAgent,
    window: [innerWidth, innerHeight, devicePixelRatio],
    insets: insets(),
    textSize: getComputedStyle(document.documentElement).fontSize,
    voices: await spokenLanguages(),
    framesASecond: await framesASecond(),
    pragmas: plan.pragmas,
  };
  await callAside("end_self_test", { verdict: { checks, facts } });
}
