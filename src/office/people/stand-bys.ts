import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";

export interface StandBy {
  /** Their place on the list; without it, the last. */
  id?: number;
  gameId: number;
  personId: number;
}

export const listStandBy = ({ tx }: Desk, { id, ...key }: StandBy): Promise<unknown> =>
  tx.standBy.upsert({ where: { gameId_personId: key }, create: { id, ...key }, update: {} });

/** For one who has been given a position in the game. */
export const unlistStandBy = ({ tx }: Desk, { gameId, personId }: StandBy): Promise<unknown> =>
  tx.standBy.deleteMany({ where: { gameId, personId } });

export const nextStandBy = ({ tx }: Desk, { id: gameId }: Game): Promise<{ personId: number } | null> =>
  tx.standBy.findFirst({ where: { gameId, person: { positions: { none: { gameId } } } }, orderBy: { id: "asc" } });
