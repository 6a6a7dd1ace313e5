/** About what the game screen's controls take: above and below an upright board, or beside a wide one. */
const CONTROLS_PX = { upright: 255, wide: 300 };
/** As in game-layouts.css. */
const WIDE_FROM = 6 / 5;

/** The width over the height of the room for a board. Away from a game, or beside a win card, it is a guess from the window. */
export function roomShape() {
  const stage = document.querySelector("main:not([data-solved]) .stage");
  if (stage?.clientHeight) return stage.clientWidth / stage.clientHeight;
  if (innerWidth / innerHeight >= WIDE_FROM) return (innerWidth - CONTROLS_PX.wide) / innerHeight;
  return innerWidth / Math.max(innerHeight - CONTROLS_PX.upright, 1);
}
