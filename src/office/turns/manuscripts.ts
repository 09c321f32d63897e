import { hash } from "node:crypto";
import type { Manuscript, Written } from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game, Where } from "../../store/database.ts";
import { markStale } from "../games/drafts.ts";
import { engineOf } from "../games/engines.ts";
import { findSeat, type Seat } from "../games/positions.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { linesOf } from "../orders/order-file.ts";
import { countedFor } from "../orders/submissions.ts";
import { closeItems, openItems, raise } from "../queue/items.ts";

// Reports that the moderator writes. They are kept until the turn is run, and for any rerun of it.

const manuscriptFormat = blobFormat<Manuscript>("written report");

type Place = Pick<Seat, "id">;

const keyOf = ({ id: positionId }: Place, turn: number) => ({ positionId_turn: { positionId, turn } });

const ordersHash = async (desk: Desk, { id }: Place, turn: number): Promise<string> =>
  hash("sha256", JSON.stringify((await countedFor(desk, id, turn)).map(linesOf)));

export async function manuscriptFor({ tx }: Desk, seat: Place, turn: number): Promise<Manuscript | null> {
  const stored = (await tx.writtenReport.findUnique({ where: keyOf(seat, turn) }))?.manuscript;
  return stored ? manuscriptFormat.unpack(stored) : null;
}

/** Nothing for a game whose engine writes its own. */
export const writtenFor = async (
  office: Office,
  game: Game,
  seat: Pick<Seat, "id" | "units">,
  turn: number,
): Promise<Written | undefined> =>
  engineOf(office, game).can.written
    ? { manuscript: await reading(office, (desk) => manuscriptFor(desk, seat, turn)), units: seat.units }
    : undefined;

/** The moderator has the position's orders, as they now are, before them. */
export async function noteOrdersSeen(desk: Desk, seat: Place, turn: number): Promise<void> {
  const seen = await ordersHash(desk, seat, turn);
  await desk.tx.writtenReport.upsert({
    where: keyOf(seat, turn),
    create: { positionId: seat.id, turn, seen },
    update: { seen },
  });
}

/** It answers the orders as they were last seen; or if they never were, as they are. */
export async function storeManuscript(desk: Desk, seat: Seat, turn: number, written: Manuscript | null): Promise<void> {
  const manuscript = written && manuscriptFormat.pack(written);
  const create = { positionId: seat.id, turn, seen: await ordersHash(desk, seat, turn), manuscript };
  await desk.tx.writtenReport.upsert({ where: keyOf(seat, turn), create, update: { manuscript } });
  await markStale(desk, seat.gameId);
}

/** Puts before the moderator each report of a draft that is not written, or was written before its orders changed. */
export async function askForReports(desk: Desk, game: Game, turn: number, players: readonly number[]) {
  const [unwritten, outdated]: [number[], number[]] = [[], []];
  for (const player of engineOf(desk, game).can.written ? players : []) {
    const seat = await findSeat(desk, game.name, player);
    const [stored, orders] = [
      await desk.tx.writtenReport.findUnique({ where: keyOf(seat, turn) }),
      await ordersHash(desk, seat, turn),
    ];
    const isWritten = Boolean(stored?.manuscript);
    const isWanted = isWritten ? stored?.seen !== orders : !seat.computer;
    const waiting = (await openItems(desk, "report", { positionId: seat.id })).find(({ data }) => data.turn === turn);
    const stands = isWanted && waiting?.data.isWritten === isWritten;
    if (waiting && !stands) await closeItems(desk, { id: waiting.id }, "turn run again");
    if (isWanted && !stands)
      await raise(desk, { kind: "report", cause: `report/${crypto.randomUUID()}`, seat, data: { turn, isWritten } });
    if (isWanted) (isWritten ? outdated : unwritten).push(player);
  }
  const warnings = [
    ...unwritten.map((player) => `Player ${player} has no report.`),
    ...outdated.map((player) => `The orders of player ${player} have changed since you wrote their report.`),
  ];
  return { unwritten, warnings };
}

export const forgetManuscripts = ({ tx }: Desk, where: Where<"WrittenReport">) =>
  tx.writtenReport.deleteMany({ where });
