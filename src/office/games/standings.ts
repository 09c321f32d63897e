import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { engineOf, momentOf } from "./engines.ts";
import type { Seat } from "./positions.ts";
import { seatsWhere } from "./positions.ts";
import { withState } from "./state.ts";

export interface Standing {
  seat: Seat;
  rank: number;
  /** Null until the moderator has entered it, where the engine keeps none. */
  score: number | null;
}

/** The best first, as the last released turn left them. */
export async function standingsIn(desk: Desk, game: Game): Promise<Standing[]> {
  const [seats, { standings }] = [
    await seatsWhere(desk, { gameId: game.id, turn: { not: null } }),
    engineOf(desk, game),
  ];
  if (standings) {
    const byNumber = new Map(seats.map((seat) => [seat.number, seat]));
    return (await withState(desk, game, (state) => standings(state, momentOf(game)))).flatMap(
      ({ player, rank, score }) => {
        const seat = byNumber.get(player);
        return seat ? { seat, rank, score } : [];
      },
    );
  }
  const worth = ({ score }: Seat): number => score ?? -Number.MAX_VALUE;
  const sorted = seats.toSorted((a, b) => worth(b) - worth(a));
  return sorted.map((seat) => ({
    seat,
    rank: 1 + sorted.findIndex(({ score }) => score === seat.score),
    score: seat.score,
  }));
}

/** Until every person has a score, nobody's place is known. */
export const areComplete = (standings: readonly Standing[]): boolean =>
  standings.every(({ seat, score }) => seat.computer || score !== null);
