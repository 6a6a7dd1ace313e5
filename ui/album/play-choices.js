// Here the player chooses in which game the album's pictures are played, and how many tiles a new puzzle has.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { changeSetting, settings } from "../app/settings.js";
import { ALBUM_KINDS, GAMES, sizeChoices } from "../games/index.js";
import { choice, segments, stepper, toggle } from "../widgets/controls.js";

/** Each number is roughly how many tiles lie along one side of the puzzle. */
const SIDES = { easy: 4, medium: 6, hard: 9 };
const OWN = 0;

/** @param {Rust.Span} span */
function sizeChoice(span) {
  const own = el("div");
  /** @param {number} side */
  function choose(side) {
    own.replaceChildren();
    if (side !== OWN) return changeSetting("usualSide", side);
    const steps = stepper(t("setup.tiles"), span, settings.usualSide, (side) => {
      label(side);
      return changeSetting("usualSide", side);
    });
    const label = (/** @type {number} */ side) => steps.shown.replaceChildren(t("album.about", { count: side * side }));
    label(settings.usualSide);
    own.append(steps.element);
  }
  /** @type {[number, string][]} */
  const options = Object.entries(SIDES).map(([name, side]) => [side, t(`album.${name}`)]);
  const chosen = Object.values(SIDES).includes(settings.usualSide) ? settings.usualSide : OWN;
  if (chosen === OWN) choose(OWN);
  return el(
    "div",
    {},
    choice(t("records.size"), [...options, [OWN, t("album.ownSize")]], chosen, choose),
    own,
    // If the player switched joining off in a game's options, this reminds them and lets them switch it on again.
    !settings.joinPieces && toggle(t("settings.joinPieces"), false, (isOn) => changeSetting("joinPieces", isOn)),
  );
}

/** @param {Rust.Kind} current */
export function playChoices(current) {
  /** @type {[Rust.Kind, string][]} */
  const games = ALBUM_KINDS.map((game) => [game, t(`game.${game}`)]);
  const gameSwitch = segments(t("album.playAs"), games, current, (game) =>
    changeSetting("albumGame", game).finally(showRoute),
  );
  // The ids let the control keep the focus when the screen is drawn again.
  for (const input of gameSwitch.querySelectorAll("input")) input.id = `album-${input.value}`;
  const span = sizeChoices[/** @type {keyof Rust.SizeChoices & Rust.Kind} */ (current)];
  return [gameSwitch, !GAMES[current].sizes && sizeChoice(span)];
}
