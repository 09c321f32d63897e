import { count, oneLine, shorten } from "../../base/text.ts";
import { isoSeconds } from "../../base/time.ts";
import type { Database, Table, Tx } from "../../store/database.ts";
import { FROM_THE_SITE } from "../orders/order-file.ts";

/** Something that an office has, in words. Two with the same words and time are the same. */
export interface Mark {
  at?: Date;
  text: string;
  /** The account that it is the erasure of. */
  erases?: number | null;
  /** The account that it takes a position from. */
  unseats?: number | null;
}

type Unsaid = "follows from the decisions" | "follows from the mail" | "is carried over" | "is working state";
type Marks = (tx: Tx, games: Map<number | null, string>) => Promise<Mark[]>;

/** Every table says what of it a restore would lose, or why nothing needs saying. */
const TABLES: Record<Table, Marks | Unsaid> = {
  Game: async (tx) => (await tx.game.findMany()).map(({ createdAt: at, name }) => ({ at, text: `new game: ${name}` })),
  Decision: async (tx) =>
    (await tx.decision.findMany({ orderBy: { id: "asc" }, omit: { undo: true } })).map(
      ({ at, action, subject, personId }) => ({
        at,
        text: `${action}: ${subject}`,
        erases: action === "erase" ? personId : null,
        unseats: action === "hand-over" ? personId : null,
      }),
    ),
  async Entry(tx, games) {
    const started = { kind: "start", revision: { not: null } } as const;
    const where = { OR: [started, { kind: "run", revision: null, complete: true } as const] };
    const select = { createdAt: true, gameId: true, kind: true, turn: true } as const;
    return (await tx.entry.findMany({ where, select })).map(({ createdAt: at, gameId, kind, turn }) => ({
      at,
      text: kind === "start" ? `start: ${games.get(gameId)}` : `draft: ${games.get(gameId)} turn ${turn}`,
    }));
  },
  StandBy: async (tx) =>
    (await tx.standBy.findMany({ include: { game: true, person: true } })).map(({ game, person }) => ({
      text: `stand-by: ${game.name}, account ${person.id} (${person.name})`,
    })),
  Article: async (tx, games) =>
    (await tx.article.findMany({ where: { positionId: null } })).map(({ gameId, offered }) => ({
      text: `gazette column: ${games.get(gameId)}, "${shorten(oneLine(offered), 60)}" (${count(offered.length, "character")})`,
    })),
  Gazette: async (tx, games) =>
    (await tx.gazette.findMany({ omit: { content: true } })).map(({ at, gameId, number }) => ({
      at,
      text: `gazette: ${games.get(gameId)}, number ${number}`,
    })),
  QueueItem: async (tx, games) =>
    (await tx.queueItem.findMany({ where: { kind: "scan" }, include: { position: true } })).map(
      ({ createdAt: at, gameId, position }) => ({
        at,
        text: `scan: ${games.get(gameId)}, ${position ? `a sheet of player ${position.number}` : "a sign-up form"}`,
      }),
    ),
  OutboxItem: async (tx) =>
    (await tx.outboxItem.findMany({ where: { topic: "statement" }, omit: { letter: true } })).map(
      ({ createdAt: at, personId }) => ({ at, text: `statement: account ${personId}` }),
    ),
  WrittenReport: async (tx) =>
    (await tx.writtenReport.findMany({ where: { manuscript: { not: null } } })).map((row) => ({
      text: `written report: position ${row.positionId}, turn ${row.turn} (${row.manuscript?.length} bytes)`,
    })),
  Note: "follows from the decisions",
  Absence: "follows from the decisions",
  Payment: "follows from the decisions",
  ReplyCode: "is working state",
  Pass: "is working state",
  Bulletin: "is working state",
  MailText: "follows from the mail",
  Person: "follows from the decisions",
  PastAddress: "follows from the decisions",
  Position: "follows from the decisions",
  Tenure: "follows from the decisions",
  Overruling: "follows from the decisions",
  Embellishment: "follows from the decisions",
  EntryBatch: "follows from the decisions",
  GameRecord: "follows from the decisions",
  ReplacedRecord: "follows from the decisions",
  Knowledge: "follows from the decisions",
  Report: "follows from the decisions",
  Cover: "follows from the decisions",
  LedgerEntry: "follows from the decisions",
  StoredFile: "follows from the mail",
  PreparedOrders: "is working state",
  Submission: "follows from the mail",
  SpecialAction: "follows from the mail",
  SignUp: "is carried over",
  Move: "follows from the mail",
  Mail: "is carried over",
  PrintBatch: "is carried over",
  SheetLayout: "is carried over",
  ScanImage: "is working state",
  StagedRecord: "is working state",
  MailboxCursor: "is working state",
  OutboxPause: "is working state",
  World: "follows from the decisions",
  Identity: "is working state",
};

export const marksOf = (database: Database): Promise<Mark[]> =>
  database.read(async (tx) => {
    const named = await tx.game.findMany({ select: { id: true, name: true } });
    const [games, marks] = [new Map(named.map(({ id, name }) => [id, name])), [] as Mark[][]];
    for (const read of Object.values(TABLES)) if (typeof read === "function") marks.push(await read(tx, games));
    return marks.flat().sort((a, b) => Number(a.at ?? 8.64e15) - Number(b.at ?? 8.64e15));
  });

/** Those that players sent themselves, by mail or on the site. */
export async function sentOrders(database: Database): Promise<Mark[]> {
  const where = { counted: true, OR: [{ source: "mail", mail: { size: { gt: 0 } } }, { source: FROM_THE_SITE }] };
  const select = { receivedAt: true, position: { select: { number: true, game: { select: { name: true } } } } };
  const sent = await database.read((tx) => tx.submission.findMany({ where, select }));
  return sent.map(({ receivedAt: at, position: p }) => ({ at, text: `orders: ${p.game.name} player ${p.number}` }));
}

export const lineOf = ({ at, text }: Mark): string => (at ? `${isoSeconds(at)} ${text}` : text);

/** Each of `others` cancels one mark, so that of two equal payments the second is not taken for the first. */
export function without(marks: readonly Mark[], others: readonly Mark[], keyOf = lineOf): Mark[] {
  const spare = new Map<string, number>();
  for (const key of others.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return marks.filter((mark) => {
    const left = spare.get(keyOf(mark)) ?? 0;
    spare.set(keyOf(mark), left - 1);
    return left <= 0;
  });
}
