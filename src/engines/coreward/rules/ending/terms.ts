const STARTS = ["starship", "homeworld"] as const;
export type Start = (typeof STARTS)[number];

/** How a game begins and ends. With neither figure it is open-ended. */
export interface Terms {
  start: Start;
  lastTurn: number | null;
  winningWorlds: number | null;
}

export const OPEN_TERMS: Terms = { start: "starship", lastTurn: null, winningWorlds: null };
