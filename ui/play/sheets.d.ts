/** The game screen supplies these actions, so that its controls can open sheets without importing them. */
export type GameSheets = Record<
  "introduction" | "setup" | "picture" | "coach" | "hint" | "help" | "menu" | "controls" | "postcard" | "reply",
  () => unknown
>;
