import type { StateRecord } from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Desk } from "../home/office.ts";

// A world waits here from the making of its game to the start, when it enters the journal.

const worldFormat = blobFormat<StateRecord[]>("world");

export const storeWorld = ({ tx }: Desk, gameId: number, records: StateRecord[]): Promise<unknown> =>
  tx.world.createMany({ data: { gameId, records: worldFormat.pack(records) } });

export async function waitingWorld({ tx }: Desk, gameId: number): Promise<StateRecord[] | undefined> {
  const stored = await tx.world.findUnique({ where: { gameId } });
  return stored ? worldFormat.unpack(stored.records) : undefined;
}

export const deleteWorld = ({ tx }: Desk, gameId: number): Promise<unknown> =>
  tx.world.deleteMany({ where: { gameId } });
