import { createHmac } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import type { DeskData } from "../../kit/client-data.ts";
import { coverFor } from "../../kit/cover.ts";
import type { TurnDocument } from "../../kit/steps.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { contentsOf } from "../games/files.ts";
import { isHeld, type Seat } from "../games/positions.ts";
import { deskPath, type GameReport, RELEASED, referenceTo } from "../games/reports.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { blankFor } from "../orders/order-file.ts";
import { deskFrom, PLAIN_SCRIPT, scriptOf } from "../outbox/desk-file.ts";
import { reportToSend } from "../outbox/outdated.ts";
import { contentOf, type ReportFormat, reportInWords } from "../outbox/report-forms.ts";
import { currentlyOnFile, openTurn } from "./site-orders.ts";

// What a player may read of their own position: released reports that are not held, as they would be mailed.

/** The latest first. */
export async function turnsOf({ tx }: Desk, seat: Seat): Promise<number[]> {
  const where = { positionId: seat.id, turn: { lte: seat.turn ?? -1 }, ...RELEASED };
  const reports = await tx.report.findMany({
    where,
    distinct: "turn",
    orderBy: { turn: "desc" },
    select: { turn: true },
  });
  return reports.map(({ turn }) => turn);
}

export const ownReport = (office: Office, seat: Seat, turn = seat.turn): Promise<GameReport> =>
  reading(office, async (desk) => {
    const reference = turn !== null && turn <= (seat.turn ?? -1) && (await referenceTo(desk, seat, turn));
    if (turn === null || !reference) throw new TurnsheetError("not-found", "You have no report for that turn.");
    if (isHeld(seat, turn)) throw new TurnsheetError("report-held", "That report is held until your account is paid.");
    return reportToSend(desk, reference, seat.person);
  });

/** A part that fails is left out, as it is from a mail. */
export async function reportAs(office: Office, seat: Seat, report: GameReport, format: ReportFormat) {
  const style = { house: office.house(), omit: () => undefined };
  if (format === "text") return (await reportInWords(report, style)).text;
  return contentOf(office, report, format, seat.person.paper ?? office.settings.reports.paper, style);
}

export const filesWith = (office: Office, seat: Seat, files: NonNullable<TurnDocument["files"]>) =>
  reading(office, (desk) => contentsOf(desk, seat, files));

export async function glanceAt(office: Office, seat: Seat, turn: number): Promise<object> {
  const { engine, document } = await ownReport(office, seat, turn);
  return engine.client?.glance?.(document) ?? {};
}

/** Before the start, or while the report is held, the desk is the plain one and knows nothing of the position. */
function deskWithoutReport(office: Office, seat: Seat): ReturnType<typeof deskFrom> {
  const [{ game, number: player, name, over }, engine, turn] = [seat, engineOf(office, seat.game), openTurn(seat)];
  const document = turn === 0 ? blankFor(office, game, player, name) : { player, name, over, turn: turn - 1 };
  const plain = { ...engine, client: undefined, sheet: { boxes: [] }, template: () => [] };
  const cover = coverFor(document, plain, { title: titleOf(office, game), game: game.name, office: office.settings });
  const isDesign = ({ syntax }: { syntax: string }): boolean =>
    engine.design?.keywords.includes(syntax.split(" ")[0] ?? "") ?? false;
  const desk = { ...deskFrom({ document, cover, engine: plain }), deadline: deadlineFor(seat) };
  return turn === 0
    ? { ...desk, forms: desk.forms.filter(isDesign), choices: engine.design?.choices() ?? [], headings: [] }
    : desk;
}

/** Under which a browser keeps unsent orders. */
export const draftKeyOf = (office: Pick<Office, "identity">, seat: Seat): string =>
  createHmac("sha256", office.identity.sheetKey).update(`desk ${seat.id} ${seat.takenIn}`).digest("base64url");

export async function deskOf(office: Office, seat: Seat): Promise<{ data: DeskData; script: string }> {
  const engine = engineOf(office, seat.game);
  const report = seat.turn === null || isHeld(seat, seat.turn) ? null : await ownReport(office, seat);
  const turns = await reading(office, (desk) => turnsOf(desk, seat));
  const data: DeskData = {
    ...(report ? deskFrom(report) : deskWithoutReport(office, seat)),
    past: report ? turns.slice(1).reverse() : [],
    door: {
      kind: "site",
      path: deskPath(seat.game.name, seat.number),
      key: draftKeyOf(office, seat),
      onFile: await currentlyOnFile(office, seat),
      takesFiles: engine.can.files,
      hasZone: seat.person.zone !== null,
      hasReport: report !== null,
    },
  };
  return { data, script: report ? scriptOf(engine) : PLAIN_SCRIPT };
}
