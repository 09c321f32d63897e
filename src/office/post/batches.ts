import { join } from "node:path";
import { sumOf } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { writeWhole } from "../../base/files.ts";
import { formatMoney } from "../../base/money.ts";
import type { PackingLine } from "../../paper/packet.ts";
import { withPrinter } from "../../press/printer.ts";
import type { Game } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { settlePostage } from "../accounts/postage.ts";
import { findSeat, seatById, writingGame } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { markInPost, markPrinted, withdrawLetters } from "../outbox/deliveries.ts";
import { withNewPasswords } from "../outbox/letter-passwords.ts";
import { gameNamedIn } from "../outbox/letters/letter.ts";
import { postedFormat } from "../outbox/outbox.ts";
import { upToDate } from "../outbox/outdated.ts";
import { isRestored, restoredError } from "../outbox/pauses.ts";
import { bind, type Piece } from "./packets.ts";

export interface PrintOptions {
  out: string;
  /** Print an earlier batch again; with `player`, only their packet, by default from the last batch that had one. */
  batch?: number;
  player?: number;
  simplex?: boolean;
}

export interface Printed {
  batch: number | null;
  files: string[];
  packets: PackingLine[];
  /** What had to be left out. */
  warnings: string[];
  /** Batches that have not been marked as posted. */
  unposted: number[];
}

const PRINTING = { name: "printing", activity: "printing", patienceMs: 600_000 };

/** A letter about no game goes with the first batch of any that its reader is in. One that is out of date goes with none. */
async function piecesOf(
  desk: Desk,
  game: Game,
  where: { status?: "waiting"; batchId: number | null },
): Promise<Piece[]> {
  const { tx } = desk;
  const pieces: Piece[] = [];
  for (const { id, personId, letter } of await tx.outboxItem.findMany({
    where: { channel: "post", status: { in: ["waiting", "sent"] }, ...where },
    orderBy: { id: "asc" },
  })) {
    const { content } = postedFormat.unpack(letter);
    const about =
      content.kind === "report" ? (await seatById(desk, content.positionId)).game.name : gameNamedIn(content);
    const person = await tx.person.findUniqueOrThrow({
      where: { id: personId ?? 0 },
      include: { positions: { select: { gameId: true } } },
    });
    const isTheirs = person.positions.length === 0 || person.positions.some(({ gameId }) => gameId === game.id);
    if (!person.postal || !(about === game.name || (about === undefined && isTheirs))) continue;
    const current = await upToDate(desk, content);
    if (current) pieces.push({ id, person, content: current });
    else if (where.batchId === null) await withdrawLetters(desk, { id });
  }
  return pieces;
}

async function batchToReprint(
  desk: Desk,
  game: Game,
  { batch, player }: PrintOptions,
): Promise<{ batchId: number; pieces: Piece[] }> {
  const personId = player === undefined ? undefined : (await findSeat(desk, game.name, player)).personId;
  for (const { id } of await desk.tx.printBatch.findMany({
    where: { gameId: game.id, id: batch },
    orderBy: { id: "desc" },
  })) {
    const pieces = (await piecesOf(desk, game, { batchId: id })).filter(
      ({ person }) => personId === undefined || person.id === personId,
    );
    const renewed: Piece[] = [];
    for (const piece of pieces) {
      const content = await withNewPasswords(desk, piece.content, piece.person.id);
      if (content) renewed.push({ ...piece, content });
    }
    if (renewed.length > 0) return { batchId: id, pieces: renewed };
  }
  throw new TurnsheetError(
    "not-printed",
    `Nothing has been printed${batch ? ` in batch ${batch}` : ""}${player ? ` for player ${player}` : ""} of ${game.name}.`,
  );
}

/** Everything that is due by post, as one PDF and a packing list. It counts as printed only once the files are written. */
export function printBatch(
  office: Office,
  gameName: string,
  options: PrintOptions,
  progress: (done: number, total: number) => void = () => undefined,
): Promise<Printed> {
  return withLock(office.home, PRINTING, async () => {
    const isReprint = (options.batch ?? options.player) !== undefined;
    const { game, batchId, pieces } = await writingGame(office, gameName, async (desk, game) => {
      if (await isRestored(desk)) throw restoredError();
      if (isReprint) return { game, ...(await batchToReprint(desk, game, options)) };
      const last = await desk.tx.printBatch.aggregate({ _max: { id: true } });
      return {
        game,
        batchId: (last._max.id ?? 0) + 1,
        pieces: await piecesOf(desk, game, { status: "waiting", batchId: null }),
      };
    });
    const unposted = async (): Promise<number[]> =>
      (await reading(office, ({ tx }) => tx.printBatch.findMany({ where: { gameId: game.id, postedAt: null } }))).map(
        ({ id }) => id,
      );
    if (pieces.length === 0) return { batch: null, files: [], packets: [], warnings: [], unposted: await unposted() };

    const name = join(options.out, `${game.name}-batch-${batchId}${options.player ? `-player-${options.player}` : ""}`);
    const { book, list, packets, settlements, warnings } = await withPrinter(office.settings.reports, (printer) =>
      bind(office, game, pieces, { batchId, duplex: !options.simplex, isReprint }, printer, progress),
    );
    const files = [writeWhole(`${name}.pdf`, book), writeWhole(`${name}-packing-list.pdf`, list)];
    if (!isReprint)
      await writing(office, async (desk) => {
        await desk.tx.printBatch.create({ data: { id: batchId, gameId: game.id, printedAt: desk.now() } });
        await markPrinted(desk, pieces, batchId);
        for (const [personId, settlement] of settlements)
          await settlePostage(desk, game, personId, settlement, batchId);
        const more = -sumOf([...settlements.values()], ({ amount }) => amount);
        const subject = `${game.name} batch ${batchId}: ${formatMoney(more, desk.settings.currency)} for sheets`;
        if (settlements.size > 0) await logDecision(desk, { gameId: game.id, action: "postage", subject });
      });
    return { batch: batchId, files, packets, warnings, unposted: await unposted() };
  });
}

/** All that has been printed for a game, or one batch. The answer is the batches. */
export const markPosted = (office: Office, gameName: string, batch?: number): Promise<number[]> =>
  writingGame(office, gameName, async (desk, game) => {
    const { tx, now } = desk;
    const ids = (
      await tx.printBatch.updateManyAndReturn({
        where: { gameId: game.id, id: batch, postedAt: null },
        data: { postedAt: now() },
      })
    ).map(({ id }) => id);
    if (ids.length === 0)
      throw new TurnsheetError(
        "not-printed",
        `No ${batch ? "such " : ""}batch of ${game.name} is waiting to be posted.`,
      );
    await markInPost(desk, ids);
    return ids;
  });
