import { hash } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import type { Paper } from "../../base/settings.ts";
import { oneLine, shorten } from "../../base/text.ts";
import { formatDay, formatTime } from "../../base/time.ts";
import { type PageCode, writeCode } from "../../paper/code.ts";
import { onPaper } from "../../paper/geometry.ts";
import { layOut, type SheetPage, signUpForm } from "../../paper/layout.ts";
import { type SheetFace, sheetHtml } from "../../paper/sheet.ts";
import type { House } from "../../press/house.ts";
import { withPrinter } from "../../press/printer.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { planInWords } from "../games/fee-plans.ts";
import { findSeat, readingGame, type Seat } from "../games/positions.ts";
import { type GameReport, releasedReport } from "../games/reports.ts";
import { isTournament, settingsOf } from "../games/settings.ts";
import { type Office, reading, writing } from "../home/office.ts";

export const layoutFormat = blobFormat<SheetPage[]>("order sheet");

export const layoutId = (pages: readonly SheetPage[]): string => hash("sha256", JSON.stringify(pages)).slice(0, 8);

export const officeMark = ({ identity }: Pick<Office, "identity">): string => identity.token.slice(0, 6);

/** A stored layout is found by its player too, so that two with the same short hash are never confused. */
export const layoutKey = ({
  game,
  player,
  turn,
  layout,
}: Pick<PageCode, "game" | "player" | "turn" | "layout">): string => `${game}/${player}/${turn}/${layout}`;

export interface PrintedSheet {
  html: string;
  turn: number;
  marks: { page: number; x: number; y: number; unit: string; order: string }[];
}

const HOW_TO_MARK = [
  "Fill in, tick or cross each bubble that you want, with a dark pen.",
  "To take a mark back, strike through the bubble and its words.",
];

const hasBubbles = (pages: readonly SheetPage[]): boolean => pages.some(({ bubbles }) => bubbles.length > 0);

async function issue(
  office: Office,
  pages: SheetPage[],
  about: Pick<PageCode, "game" | "player" | "turn">,
  personId: number,
  face: Omit<SheetFace, "codes">,
  paper: Paper,
  house: House,
): Promise<PrintedSheet> {
  const code = { ...about, office: officeMark(office), pages: pages.length, layout: layoutId(pages) };
  const id = layoutKey(code);
  await writing(office, ({ tx }) =>
    tx.sheetLayout.upsert({
      where: { id },
      create: { id, pages: layoutFormat.pack(pages) },
      update: {},
      select: { id: true },
    }),
  );
  const codes = pages.map((_, index) => writeCode({ ...code, page: index + 1 }, office.identity.sheetKey, personId));
  const marks = pages.flatMap(({ bubbles }, index) =>
    bubbles.map((bubble) => ({ page: index + 1, ...onPaper(bubble, paper), unit: bubble.unit, order: bubble.order })),
  );
  return { html: sheetHtml(pages, { ...face, codes }, paper, house), turn: about.turn, marks };
}

const returnTo = ({ settings: { postal, address } }: Office): string =>
  postal
    ? `Post to ${oneLine(postal.replaceAll("\n", ", "))}`
    : `Post it to the moderator, or mail a photograph to ${address}`;

export const layoutFor = ({ document, engine: { sheet } }: GameReport): SheetPage[] =>
  layOut(sheet.choices?.(document) ?? [], sheet.boxes);

export async function orderSheet(office: Office, seat: Seat, paper: Paper, house: House): Promise<PrintedSheet> {
  const report = await reading(office, (desk) => releasedReport(desk, seat));
  const [view, { sheet }] = [report.document, report.engine];
  if (view.over || seat.over)
    throw new TurnsheetError("game-over", `The game is over for player ${seat.number}, so there is no order sheet.`);
  const [pages, deadline] = [layoutFor(report), deadlineFor(seat)];
  const when = deadline
    ? deadline.postBy
      ? `Post every page by ${formatDay(deadline.postBy, deadline.zone)}.`
      : `Due by ${formatTime(deadline.at, deadline.zone)}.`
    : "Send back every page.";
  const face = {
    title: `${titleOf(office, seat.game)}: orders for turn ${view.turn + 1}`,
    lines: [
      `Game ${seat.game.name}, player ${seat.number}, ${shorten(seat.name, 32)}. ${sheet.remark?.(view) ?? ""}`.trim(),
      when,
      ...(hasBubbles(pages)
        ? HOW_TO_MARK
        : ["Write your orders on the lines. If you need more room, add a page of your own."]),
      "The code stands for your password: do not share this sheet, or a picture of it.",
    ],
    footer: shorten(returnTo(office), 118),
  };
  return issue(
    office,
    pages,
    { game: seat.game.name, player: seat.number, turn: view.turn + 1 },
    seat.personId,
    face,
    paper,
    house,
  );
}

export function signUpSheet(office: Office, game: Game, paper: Paper, house: House): Promise<PrintedSheet> {
  const { plan, postage } = settingsOf(game).fees;
  const postageLine = `Postage is ${formatMoney(postage, office.settings.currency)} or more for each report by post, the set-up report too.`;
  const pages = signUpForm((game.takesDesigns && engineOf(office, game).design?.choices()) || [], !isTournament(game));
  const face = {
    title: `${titleOf(office, game)}: sign up`,
    lines: [
      `For game ${game.name}, run by ${office.settings.name}. This form may be copied.`,
      planInWords(office, game)?.split(/(?<=\.) /)[0] ?? `The game is ${plan}.`,
      ...(postage > 0 && plan !== "free" ? [postageLine] : []),
      ...(hasBubbles(pages) ? HOW_TO_MARK : ["Write on the lines, with a dark pen."]),
    ],
    footer: shorten(returnTo(office), 118),
  };
  return issue(office, pages, { game: game.name, player: 0, turn: 0 }, 0, face, paper, house);
}

/** A player's sheet for the coming turn, or with no player the game's sign-up form. */
export async function makeSheet(
  office: Office,
  gameName: string,
  player: number | undefined,
  asked?: Paper,
): Promise<Omit<PrintedSheet, "html"> & { pdf: Uint8Array }> {
  const { game, seat } = await readingGame(office, gameName, async (desk, game) => ({
    game,
    seat: player === undefined ? null : await findSeat(desk, gameName, player),
  }));
  const paper = asked ?? seat?.person.paper ?? office.settings.reports.paper;
  const house = office.house();
  const { html, ...sheet } = await (seat
    ? orderSheet(office, seat, paper, house)
    : signUpSheet(office, game, paper, house));
  house.requireSound();
  return { ...sheet, pdf: await withPrinter(office.settings.reports, (printer) => printer.print(html)) };
}
