import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Written } from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game, Where } from "../../store/database.ts";
import { markStale } from "../games/drafts.ts";
import { engineOf } from "../games/engines.ts";
import { findSeat, type Seat } from "../games/positions.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { countedFor, linesOf } from "../orders/order-file.ts";
import { closeItems, openItems, raise } from "../queue/items.ts";

// Reports that the moderator writes. They are kept until the turn is run, and for any rerun of it.

type Stored = Pick<Written, "manuscript" | "shared">;

const storedFormat = blobFormat<Stored>("written report");

type Place = Pick<Seat, "id">;
type Holding = Pick<Seat, "id" | "name" | "units" | "takenIn">;

const keyOf = ({ id: positionId }: Place, turn: number) => ({ positionId_turn: { positionId, turn } });

function keep({ tx }: Desk, seat: Place, turn: number, update: { seen: string; manuscript?: Uint8Array<ArrayBuffer> }) {
  const create = { positionId: seat.id, turn, ...update };
  return tx.writtenReport.upsert({ where: keyOf(seat, turn), create, update });
}

const ordersHash = async (desk: Desk, { id }: Place, turn: number): Promise<string> =>
  hash("sha256", JSON.stringify((await countedFor(desk, id, turn)).map(linesOf)));

export async function manuscriptsFor({ tx }: Desk, seat: Place, turn: number): Promise<Stored & { seen?: string }> {
  const { seen, manuscript } = (await tx.writtenReport.findUnique({ where: keyOf(seat, turn) })) ?? {};
  return { manuscript: null, ...(manuscript && storedFormat.unpack(manuscript)), seen };
}

/** Nothing for a game whose engine writes its own. */
export async function writtenFor(office: Office, game: Game, seat: Holding, turn: number) {
  if (!engineOf(office, game).can.written) return undefined;
  const { manuscript, shared } = await reading(office, (desk) => manuscriptsFor(desk, seat, turn));
  // A turn that is run again is still its own holder's.
  return { manuscript, shared, name: turn > seat.takenIn ? seat.name : undefined, units: seat.units };
}

/** The moderator has the position's orders, as they now are or as they were `seen`, before them. */
export const noteOrdersSeen = async (desk: Desk, seat: Place, turn: number, seen?: string) =>
  keep(desk, seat, turn, { seen: seen ?? (await ordersHash(desk, seat, turn)) });

/** A part that is not given stays. A report answers the orders that were last seen, or that the queue has warned of since. */
export async function storeManuscripts(desk: Desk, seat: Seat, turn: number, given: Partial<Stored>): Promise<void> {
  const old = await manuscriptsFor(desk, seat, turn);
  const { manuscript = old.manuscript, shared = old.shared } = given;
  if (!manuscript && !shared) return;
  const [warning] = await openItems(desk, "report", { positionId: seat.id, turn });
  const isRewritten = warning?.data.isWritten && !isDeepStrictEqual(manuscript, old.manuscript);
  const seen = isRewritten ? warning.data.orders : old.seen || (manuscript ? await ordersHash(desk, seat, turn) : "");
  await keep(desk, seat, turn, { seen, manuscript: storedFormat.pack({ manuscript, shared }) });
  await markStale(desk, seat.gameId);
}

/** Puts each report of a draft in the queue. One that is missing, or older than its orders, holds the release. */
export async function askForReports(desk: Desk, game: Game, turn: number, players: readonly number[]) {
  const [unwritten, warnings]: [number[], string[]] = [[], []];
  for (const player of engineOf(desk, game).can.written ? players : []) {
    const seat = await findSeat(desk, game.name, player);
    const { manuscript, shared, seen } = await manuscriptsFor(desk, seat, turn);
    const data = { turn, isWritten: manuscript !== null, orders: await ordersHash(desk, seat, turn) };
    const isWanted = manuscript ? seen !== data.orders : !seat.computer;
    for (const kind of ["report", "written"] as const) {
      const applies = kind === "report" ? isWanted : data.isWritten && !isWanted;
      const [waiting] = await openItems(desk, kind, { positionId: seat.id, turn });
      if (applies && isDeepStrictEqual(waiting?.data, data)) continue;
      if (waiting) await closeItems(desk, { id: waiting.id }, "turn run again");
      if (applies) await raise(desk, { kind, cause: `${kind}/${crypto.randomUUID()}`, seat, data });
    }
    if (isWanted && !manuscript) unwritten.push(player);
    const outdated = `The orders of player ${player} have changed since you wrote their report.`;
    if (isWanted) warnings.push(manuscript ? outdated : `Player ${player} has no report.`);
    for (const { name } of [...(manuscript?.files ?? []), ...(shared?.files ?? [])])
      if (seat.person.delivery === "post" && !/\.(pdf|png|jpe?g)$/i.test(name))
        warnings.push(`Player ${player} will not get ${name}: only a PDF, PNG or JPEG can go by post.`);
  }
  return { unwritten, warnings };
}

export const forgetManuscripts = ({ tx }: Desk, where: Where<"WrittenReport">) =>
  tx.writtenReport.deleteMany({ where });
