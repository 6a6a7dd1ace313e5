/** The game screen's controls take about this much height when it is upright, or width when it is wide. */
const CONTROLS_PX = { upright: 255, wide: 300 };
/** From this aspect ratio on, the controls sit beside the board. It must match styles/game-layouts.css. */
const WIDE_FROM = 6 / 5;

/** Returns the width of the board's room divided by its height. With no game in play, it is guessed from the window. */
export function roomShape() {
  const stage = document.querySelector("main:not([data-solved]) .stage");
  if (stage?.clientHeight) return stage.clientWidth / stage.clientHeight;
  if (innerWidth / innerHeight >= WIDE_FROM) return (innerWidth - CONTROLS_PX.wide) / innerHeight;
  return innerWidth / Math.max(innerHeight - CONTROLS_PX.upright, 1);
}
