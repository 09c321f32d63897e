import type { Engine } from "./engine.ts";

/** As in "Black Hole takes exactly 2 players". Null if it takes that many. */
export function wrongPlayerCount({ title, players }: Pick<Engine, "title" | "players">, count: number): string | null {
  if (!players || (count >= players.least && count <= players.most)) return null;
  const { least, most } = players;
  const [bound, number] = least === most ? ["exactly", least] : count < least ? ["at least", least] : ["at most", most];
  return `${title} takes ${bound} ${number} ${number === 1 ? "player" : "players"}`;
}

/** The number nearest to that wanted which the game takes. */
export const fittingPlayerCount = ({ players }: Pick<Engine, "players">, wanted: number): number =>
  Math.min(players?.most ?? wanted, Math.max(players?.least ?? wanted, wanted));
