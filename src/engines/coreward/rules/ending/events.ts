export interface Standing {
  rank: number;
  player: number;
  name: string;
  worlds: number;
  /** To the nearest hundred, until the game ends. */
  wealth: number;
  out: boolean;
}

/** The leaders, and the reader's own place. */
export interface Ranking {
  turn: number;
  players: number;
  table: Standing[];
}

export type Ending = "last-turn" | "worlds" | "last-standing" | "closed";

export type EndingEvent =
  | { type: "census" }
  | { type: "in-exile"; turnsLeft: number }
  /** The player's own, with what their disbanded ships carried. */
  | { type: "eliminated"; sleepers: number; warriors: number; cargo: number }
  | { type: "rival-eliminated"; player: number }
  | { type: "game-ended"; ending: Ending; winner: number; name: string };
