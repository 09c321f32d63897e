import { TurnsheetError } from "../../base/errors.ts";
import { literally } from "../../base/text.ts";
import { type Cover, coverFor, NOTHING_ADDED, type Report } from "../../kit/cover.ts";
import type { Engine } from "../../kit/engine.ts";
import type { Knowledge } from "../../kit/knowledge.ts";
import type { TurnDocument } from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import { addPieces } from "../../store/knowledge.ts";
import type { Desk, SqlDesk } from "../home/office.ts";
import { howToPay } from "../people/paying.ts";
import { withFilesCarried } from "./carried-files.ts";
import { engineOf } from "./engines.ts";
import { notStarted, type Seat } from "./positions.ts";

/** The first format had the cover's fields among the document's. */
function withCoverApart(stored: unknown): Report {
  const { format, title, game, office, draft, template, ...rest } = stored as TurnDocument & Cover;
  const document = Object.fromEntries(
    Object.entries(rest).filter(([field]) => !(field in NOTHING_ADDED)),
  ) as unknown as TurnDocument;
  return { document, cover: { format, title, game, office, draft, ...NOTHING_ADDED, template } };
}

/** One with a `bundle` of files has no template either, since that is a copy of one of them. */
type StoredReport = Report & { bundle?: number };

const reportFormat = blobFormat<Omit<StoredReport, "document"> & { document: object }>(
  "report",
  [withCoverApart],
  "close",
);

export const isCurrentReport = reportFormat.isCurrent;

export const packReport = ({ document, ...rest }: StoredReport, { packing }: Engine, knowledge: Knowledge) =>
  reportFormat.pack({ document: packing.documents.pack(document, knowledge), ...rest });

export function unpackReport(packed: Uint8Array, { packing }: Engine, knowledge: Knowledge): StoredReport {
  const { document, ...rest } = reportFormat.unpack(packed);
  return { document: packing.documents.expand(document, knowledge), ...rest };
}

export interface GameReport extends Report {
  engine: Engine;
}

export const deskPath = (game: string, player: number): string => `/play/${game}/${player}`;

export const RELEASED = { entry: { revision: { not: null } } } as const;

/** A report is posted by reference, and rendered when it is sent. */
export interface PostedReport {
  kind: "report";
  entryId: number;
  positionId: number;
  /** It goes to one who took the position over later. */
  inherited?: boolean;
}

export async function reportIn(desk: Desk, entryId: number, positionId: number): Promise<GameReport> {
  const [stored] = await desk.tx.rows<{ document: Uint8Array; added: string | null; engine: string; gameId: number }>`
    SELECT document, json AS added, engine, gameId FROM Report JOIN Position p ON p.id = positionId JOIN Game g ON g.id = gameId
    LEFT JOIN Cover USING (entryId, positionId) WHERE entryId = ${entryId} AND positionId = ${positionId}`;
  if (!stored) throw new Error(`Entry ${entryId} has no report for position ${positionId}`);
  const engine = engineOf(desk, stored);
  const { bundle, ...report } = unpackReport(stored.document, engine, desk.knowledgeOf(stored.gameId));
  const document =
    bundle === undefined ? report.document : await withFilesCarried(desk, report.document, entryId, bundle);
  const cover = bundle === undefined ? report.cover : coverFor(document, engine, report.cover);
  const { url } = desk.settings.web;
  const site = url ? { site: url + deskPath(cover.game, document.player) } : {};
  const whole: Cover = { ...cover, ...site, ...JSON.parse(stored.added ?? "{}") };
  const { account } = whole;
  // By today's settings, so that a report which is sent again does not point to a way of paying that has closed.
  const pay =
    account?.reference &&
    howToPay(desk.settings, account.reference, (document.over ? 0 : account.nextTurn) - account.balance);
  return { document, cover: account && pay ? { ...whole, account: { ...account, pay } } : whole, engine };
}

/** One who took the position over later gets nothing that was private to its holder then. */
export async function postedReport(desk: Desk, { entryId, positionId, inherited }: PostedReport): Promise<GameReport> {
  const report = await reportIn(desk, entryId, positionId);
  const { document, cover, engine } = report;
  return inherited
    ? { engine, document: engine.redact(document), cover: { ...cover, ...NOTHING_ADDED, deadline: cover.deadline } }
    : report;
}

/** Of several for one turn, the latest is the corrected one. */
export async function referenceTo({ tx }: Desk, seat: Seat, turn: number): Promise<PostedReport | null> {
  const stored = await tx.report.findFirst({
    where: { positionId: seat.id, turn, ...RELEASED },
    orderBy: { entryId: "desc" },
    select: { entryId: true },
  });
  return stored && { kind: "report", entryId: stored.entryId, positionId: seat.id, inherited: turn <= seat.takenIn };
}

const noReport = (seat: Seat, turn: number): TurnsheetError =>
  new TurnsheetError(
    "no-report",
    `Player ${seat.number} has no released report for turn ${turn}; the latest is turn ${seat.turn}.`,
  );

/** A released report. The latest is all that the player knows, and so all that their orders are checked against. */
export async function releasedReport(desk: Desk, seat: Seat, turn = seat.turn): Promise<GameReport> {
  if (turn === null) throw notStarted(seat.game);
  const reference = await referenceTo(desk, seat, turn);
  if (reference) return postedReport(desk, reference);
  throw noReport(seat, turn);
}

/** The same as it is stored, with nothing added. */
export async function packedReport(desk: SqlDesk, seat: Seat, turn: number): Promise<Uint8Array> {
  const [stored] = await desk.tx.rows<{ document: Uint8Array }>`
    SELECT document FROM Report JOIN Entry ON Entry.id = entryId
    WHERE Report.positionId = ${seat.id} AND Report.turn = ${turn} AND revision IS NOT NULL ORDER BY entryId DESC LIMIT 1`;
  if (!stored) throw noReport(seat, turn);
  return stored.document;
}

export const reportFileName = ({ document: { player, turn }, cover: { game, draft } }: Report): string =>
  `${game}-player-${player}-turn-${turn}${draft ? "-draft" : ""}`;

export const reportLabel = ({ document: { player, turn }, cover: { game } }: Report): string =>
  `the report of ${game} player ${player} for turn ${turn}`;

/** What a position is called once the person whose name it bore has been erased. */
export const anonymousName = ({ words }: Engine, player: number): string => `${words.position} ${player}`;

/** With another name for its player, wherever the old one stands alone, or as whole words in a text. */
export function renamed(document: TurnDocument, name: string): TurnDocument {
  const inText = new RegExp(`(?<![\\p{L}\\p{N}])${literally(document.name)}(?![\\p{L}\\p{N}])`, "gu");
  return JSON.parse(JSON.stringify(document), (field, value) => {
    if (field === "text" && typeof value === "string") return value.replace(inText, name);
    return field === "name" && value === document.name ? name : value;
  });
}

/** One of an entry's reports, with whom it is for. */
export interface Issued {
  seat: Seat;
  turn: number;
  units: number;
  ordered: boolean;
  differs: boolean;
  /** It is a second reader of the same report: one who played the turn, and has left since. */
  former?: boolean;
}

export async function renameInReports(
  desk: Desk,
  seat: Pick<Seat, "id" | "game">,
  old: string,
  name: string,
): Promise<void> {
  const [{ tx }, { id: positionId, game }] = [desk, seat];
  const [engine, knowledge] = [engineOf(desk, game), desk.knowledgeOf(game.id)];
  for (const { entryId } of await tx.report.findMany({ where: { positionId }, select: { entryId: true } })) {
    const where = { entryId_positionId: { entryId, positionId } };
    const report = unpackReport((await tx.report.findUniqueOrThrow({ where })).document, engine, knowledge);
    if (report.document.name !== old) continue;
    const document = engine.packing.documents.expand(renamed(report.document, name), knowledge);
    await tx.report.update({ where, data: { document: packReport({ ...report, document }, engine, knowledge) } });
  }
  await addPieces(tx, game.id, knowledge.takeUnsaved());
}

/** By position, as JSON. */
export const addCovers = ({ tx }: Desk, entryId: number, covers: ReadonlyMap<number, string>) =>
  tx.run`INSERT INTO Cover (entryId, positionId, json) SELECT ${entryId}, value ->> 0, value ->> 1 FROM json_each(${JSON.stringify([...covers])})`;

export const coverBalance = ({ tx }: Desk, entryId: number | null, positionId: number | null, balance: number) =>
  tx.run`UPDATE Cover SET json = json_replace(json, '$.account.balance', ${balance}) WHERE entryId = ${entryId} AND positionId = ${positionId}`;

/** What the office added to an entry's reports, by position. */
export async function coversOf(
  { tx }: Desk,
  entryId: number,
  positionIds: number[],
): Promise<Map<number, Partial<Cover>>> {
  const covers = await tx.cover.findMany({ where: { entryId, positionId: { in: positionIds } } });
  return new Map(covers.map(({ positionId, json }) => [positionId, JSON.parse(json)]));
}
