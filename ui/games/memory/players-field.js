// In Memory's options, the players choose how many they are, their names and colours, and which are the computer.

import { button, el, fill, setAttributes } from "../../app/dom.js";
import { formatNumber, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { quick } from "../../app/taps.js";
import { choice } from "../../widgets/controls.js";

/** This must match the limit in Rust's settings. */
const MOST_NAME_CHARS = 20;
/** @type {Rust.SeatColour[]} */
const COLOURS = ["violet", "coral", "teal", "amber"];
/** @type {Rust.Skill[]} */
const SKILLS = ["easy", "medium", "hard"];

/** @param {Rust.MemorySize} size */
export function playersField(size) {
  const table = { players: size.players, computers: size.computers };
  const seats = structuredClone(settings.seats);
  let skill = size.computer ?? settings.computerSkill;

  /** The player who had the next colour gets this one, so that no two have the same. */
  function takeNextColour(/** @type {Rust.Seat} */ seat) {
    const next = COLOURS[(COLOURS.indexOf(seat.colour) + 1) % COLOURS.length];
    for (const other of seats) if (other.colour === next) other.colour = seat.colour;
    seat.colour = next;
    draw();
  }

  /** One player always stays a person. */
  function switchComputer(/** @type {number} */ player) {
    const others = table.computers.filter((other) => other !== player);
    if (others.length < table.computers.length) table.computers = others;
    else table.computers = [...(others.length === table.players - 1 ? others.slice(1) : others), player];
    draw();
  }

  const rows = seats.map((seat, at) => {
    const [player, label] = [at + 1, t("player.number", { player: at + 1 })];
    const colour = quick(button("icon-button player-colour", null, label, () => takeNextColour(seat)));
    const name = el("input", {
      type: "text",
      class: "line",
      dir: "auto",
      maxlength: MOST_NAME_CHARS,
      "aria-label": label,
    });
    name.addEventListener("input", () => Object.assign(seat, { name: name.value.trim() }));
    const computer = button("button", "computer", t("player.computer"), () => switchComputer(player));
    setAttributes(computer, { "aria-label": t("player.isComputer", { player }) });
    const element = el("li", {}, colour, name, computer);
    function draw() {
      const isComputer = table.computers.includes(player);
      const colourLabel = t("player.colour", { player, colour: t(`player.${seat.colour}`) });
      setAttributes(element, { hidden: player > table.players });
      setAttributes(colour, { "data-accent": seat.colour, "aria-label": colourLabel, title: colourLabel });
      setAttributes(computer, { "aria-pressed": String(isComputer) });
      Object.assign(name, { disabled: isComputer, value: isComputer ? "" : seat.name, placeholder: label });
    }
    return { element, draw };
  });

  const list = el("ul", { class: "seats" });
  const skillRow = choice(
    t("setup.skill"),
    SKILLS.map((skill) => [skill, t(`skill.${skill}`)]),
    skill,
    (chosen) => {
      skill = chosen;
    },
  );
  function draw() {
    for (const row of rows) row.draw();
    list.hidden = table.players === 1;
    skillRow.hidden = table.computers.length === 0;
  }
  /** @param {number} players */
  function setPlayers(players) {
    const computers = table.computers.filter((player) => player <= players);
    Object.assign(table, { players, computers: computers.length < players ? computers : computers.slice(1) });
    draw();
  }
  fill(list, ...rows.map(({ element }) => element));
  draw();
  const counts = choice(
    t("setup.players"),
    seats.map((_, at) => [at + 1, formatNumber(at + 1)]),
    table.players,
    setPlayers,
  );
  return {
    rows: [counts, list, skillRow],
    read: () => ({
      choice: { ...table, computer: table.computers.length > 0 ? skill : null },
      settings: { seats, computerSkill: skill },
    }),
  };
}
