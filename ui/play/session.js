// A speed session lists its averages and solves beside the board or under it.

import { call, callAside } from "../app/core.js";
import { button, el, fill } from "../app/dom.js";
import { formatExactTime, formatNumber, t, withoutMarks } from "../app/i18n.js";
import { goAcross } from "../app/navigation.js";
import { changeSetting, isHandheld, settings } from "../app/settings.js";
import { muteMoves } from "../app/sound.js";
import { copy } from "../widgets/copyable.js";
import { openSheet } from "../widgets/sheet.js";

const SOLVES_A_PAGE = 20;

/**
 * @param {Rust.Kind} game
 * @param {boolean} isOn
 */
export async function switchSession(game, isOn) {
  const slot = isOn && (await call("speed_session", { game, isNew: false })).slot;
  const others = settings.speedGames.filter((other) => other !== game);
  await Promise.all([
    changeSetting("speedGames", isOn ? [...others, game] : others),
    goAcross(slot ? `#/${game}/${slot}` : `#/${game}`),
  ]);
}

/** @param {Rust.Kind} game */
function confirmNewSession(game) {
  const start = button("button primary", null, t("speed.new"), async () => {
    const { slot } = await call("speed_session", { game, isNew: true });
    await goAcross(`#/${game}/${slot}`);
  });
  const keep = button("button", null, t("action.cancel"), () => sheet.close());
  const sheet = openSheet(t("speed.new"), [el("p", {}, t("speed.new.about"))], { actions: [keep, start] });
  keep.focus();
}

/** @param {Rust.Average[]} averages */
function averageTable(averages) {
  const time = (/** @type {number | null} */ milliseconds, /** @type {boolean} */ hasEnough) =>
    el("td", {}, milliseconds === null ? (hasEnough ? t("speed.unfinished") : "–") : formatExactTime(milliseconds));
  /** @type {(name: string, cells: HTMLElement[]) => HTMLElement} */
  const row = (name, cells) => el("tr", {}, el("th", { scope: "row" }, name), ...cells);
  return el(
    "table",
    {},
    row(
      t("speed.average"),
      averages.map(({ of }) => el("th", { scope: "col" }, formatNumber(of))),
    ),
    row(
      t("speed.current"),
      averages.map(({ currentMs, hasEnough }) => time(currentMs, hasEnough)),
    ),
    row(
      t("speed.best"),
      averages.map(({ bestMs, hasEnough }) => time(bestMs, hasEnough)),
    ),
  );
}

/** @param {Rust.Solve} solve */
function figuresOf({ moves, movesASecond }) {
  return t("speed.figures", { count: moves, pace: movesASecond ?? "–" });
}

/** @param {Rust.Solve} solve */
const splitsOf = ({ splitsMs }) => splitsMs.map(formatExactTime).join(" / ");

/** @param {Rust.Solve} solve */
async function textOf(solve) {
  const { scramble, solution, times } = await callAside("write_solve", { id: solve.id });
  const lines = {
    scramble,
    solution,
    time: `${formatExactTime(solve.elapsedMs)} (${figuresOf(solve)})`,
    splits: splitsOf(solve),
    times: times.join(" "),
  };
  const given = Object.entries(lines).filter(([, text]) => text);
  return given.map(([name, text]) => withoutMarks(t(`speed.copy.${name}`, { text }))).join("\n");
}

/**
 * @param {Rust.Solve} solve
 * @param {number} number
 */
function solveRow(solve, number) {
  const { id, standing, elapsedMs, splitsMs } = solve;
  const isWon = standing !== "abandoned";
  const remark = standing !== "counted" && standing !== "best" && t(`speed.standing.${standing}`);
  const details = [isWon && figuresOf(solve), remark].filter(Boolean).join(" · ");
  const name = t("speed.solve", { number });
  return el(
    "li",
    { "data-standing": standing },
    el(
      isWon ? "a" : "p",
      { href: isWon && `#/review/${id}`, draggable: "false" },
      el("span", {}, formatNumber(number)),
      el("b", {}, isWon ? formatExactTime(elapsedMs) : t("speed.unfinished")),
      standing === "best" && el("span", { class: "unseen" }, t("speed.best")),
      el("small", {}, details, splitsMs.length > 1 && el("bdi", {}, t("speed.copy.splits", { text: splitsOf(solve) }))),
    ),
    isWon && button("icon-button", "copy", t("code.copy", { label: name }), () => copy(textOf(solve))),
  );
}

/** @param {import("./match.js").Match} match */
export function createSession({ saveKey, signal }) {
  muteMoves(signal);
  const averages = el("div");
  const list = el("ol");
  let [wanted, asked] = [SOLVES_A_PAGE, 0];

  async function refresh() {
    const ask = ++asked;
    const session = await callAside("session", { ...saveKey, solves: wanted });
    if (ask !== asked || signal.aborted) return;
    fill(averages, averageTable(session.averages));
    fill(list, ...session.solves.map((solve, at) => solveRow(solve, session.count - at)));
    more.hidden = session.count <= wanted;
    anew.hidden = session.count === 0 || settings.lockedTo !== null;
    empty.hidden = session.count > 0;
  }

  const more = button("button", null, t("records.more"), () => {
    wanted += SOLVES_A_PAGE;
    return refresh();
  });
  const anew = button("button", null, t("speed.new"), () => confirmNewSession(saveKey.game));
  const empty = el("p", { class: "note" }, t("speed.none"), !isHandheld && ` ${t("speed.space")}`);
  more.hidden = anew.hidden = true;
  const solves = el(
    "div",
    { class: "solves", tabindex: 0, role: "group", "aria-label": t("speed.solves") },
    empty,
    list,
    el("div", { class: "pair" }, more, anew),
  );
  return {
    element: el("section", { class: "session scored", "aria-label": t("speed.title") }, averages, solves),
    /** @type {import("./match.js").Watcher} */
    draw(view, before) {
      if (!before || view.solved !== before.solved || view.saved !== before.saved) refresh();
    },
  };
}
