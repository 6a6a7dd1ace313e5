/** The game screen supplies these actions, so that its controls can open sheets without importing them. */
export type GameSheets = Record<
  | "introduction"
  | "setup"
  | "picture"
  | "par"
  | "help"
  | "moreHelp"
  | "rules"
  | "menu"
  | "controls"
  | "postcard"
  | "reply",
  () => unknown
>;
