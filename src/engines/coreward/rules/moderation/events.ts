export type ModerationEvent =
  /** In words that its player may read. */
  | { type: "intervention"; what: string; credits: number }
  /** For the moderator alone. */
  | { type: "effect-failed"; player: number; effect: string; problem: string }
  | { type: "new-ruler"; player: number; name: string; computer: boolean };
