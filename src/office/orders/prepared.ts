import { hash } from "node:crypto";
import { shippedText } from "../../base/package.ts";
import type { Engine } from "../../kit/engine.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";

// Orders are read when they arrive, and the run takes that reading. If anything that went into it has changed since,
// the run reads them afresh, so nothing ever has to be undone here.

export const ENGINES_STAMP = shippedText("dist/engines.sha256");

const preparedFormat = blobFormat<object>("orders");

export interface Prepared {
  basis: string;
  content: Uint8Array;
}

/** Stands for all that orders are checked against, and by. */
export const groundsOf = (engine: Engine, { id, options, fingerprint }: Game, report: Uint8Array): string =>
  `${id} ${options} ${ENGINES_STAMP} ${engine.rulesVersion} ${fingerprint} ${hash("sha256", report)}`;

const basisOf = (grounds: string, texts: readonly (readonly string[])[]): string =>
  hash("sha256", grounds + JSON.stringify(texts), "base64url");

export const asPrepared = (grounds: string, texts: readonly string[][], made: object): Prepared => ({
  basis: basisOf(grounds, texts),
  content: preparedFormat.pack(made),
});

export const stillPrepared = (stored: Prepared, grounds: string, texts: readonly string[][]): object | undefined =>
  stored.basis === basisOf(grounds, texts) ? preparedFormat.unpack(stored.content) : undefined;

export const keepPrepared = ({ tx }: Desk, positionId: number, { basis, content }: Prepared): Promise<unknown> =>
  tx.run`INSERT OR REPLACE INTO PreparedOrders (positionId, basis, content) VALUES (${positionId}, ${basis}, ${content})`;

export const forgetPrepared = ({ tx }: Desk, positionIds: number[]): Promise<unknown> =>
  tx.preparedOrders.deleteMany({ where: { positionId: { in: positionIds } } });

export async function preparedFor({ tx }: Desk, positionIds: number[]): Promise<Map<number, Prepared>> {
  const rows = await tx.rows<Prepared & { positionId: number }>`
    SELECT * FROM PreparedOrders WHERE positionId IN (SELECT value FROM json_each(${JSON.stringify(positionIds)}))`;
  return new Map(rows.map((row) => [row.positionId, row]));
}
