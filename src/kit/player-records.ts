import type { StateRecord, Succession } from "./steps.ts";

/** Who plays a position, and how far they have got. */
export interface PlayerRecord {
  kind: "player";
  key: string;
  player: number;
  name: string;
  turn: number;
  over: boolean;
}

export interface Gone {
  kind: "gone";
  key: string;
}

export const playerKey = (player: number): string => `player:${player}`;

export const isPlayer = (record: StateRecord | undefined): record is PlayerRecord => record?.kind === "player";

/** The records, with any new names that the changes of hands give. */
export function renamed<Stored extends StateRecord>(
  records: readonly (Stored | undefined)[],
  successions: readonly Succession[],
): Stored[] {
  return records.flatMap((record) => {
    if (!isPlayer(record)) return record ? [record] : [];
    const name = successions.findLast(({ player, name }) => player === record.player && name)?.name;
    return [{ ...record, name: name ?? record.name }];
  });
}
