/** The sheets that a game's controls open. The screen supplies them. */
export type GameSheets = Record<
  "introduction" | "setup" | "picture" | "coach" | "hint" | "help" | "menu" | "controls" | "postcard" | "reply",
  () => unknown
>;
