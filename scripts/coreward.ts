import type { Paper } from "../src/base/settings.ts";
import { COREWARD } from "../src/engines/coreward/engine.ts";
import type { JsonReport, WholeReport } from "../src/engines/coreward/reports/document.ts";
import { reportPrintHtml, screenHtml } from "../src/engines/coreward/reports/html.ts";
import { WORDINGS } from "../src/engines/coreward/reports/present/news.ts";
import { reportText } from "../src/engines/coreward/reports/renderer.ts";
import { StarChart } from "../src/engines/coreward/rules/empire/star-chart.ts";
import type { View } from "../src/engines/coreward/rules/view.ts";
import { likelyOrders, ORDER_BOXES } from "../src/engines/coreward/sheets/choices.ts";
import { coverFor, published, type Report, type Sender } from "../src/kit/cover.ts";
import type { Office } from "../src/office/home/office.ts";
import { type Letter, wordLetter } from "../src/office/outbox/letters/letter.ts";
import { lastDocuments } from "../src/office/turns/participants.ts";
import { layOut, type SheetPage } from "../src/paper/layout.ts";
import { House } from "../src/press/house.ts";
import { strictStyle } from "../src/press/omissions.ts";
import type { Game } from "../src/store/database.ts";

// Coreward's reports and sheets for scripts and tests, in the built-in style and with no office.

const STYLE = strictStyle();
const SENDER = { name: "Turnsheet", address: "moderator@example.org" };

export const reportOf = (document: View, game = "alpha", office: Sender = SENDER): Report<View> => ({
  document,
  cover: coverFor(document, COREWARD, { title: COREWARD.title, game, office }),
});

export const composeReport = (view: View, game?: string, office?: Sender): WholeReport =>
  published(reportOf(view, game, office));

const whole = (report: WholeReport | JsonReport): WholeReport =>
  Array.isArray(report.systems) ? { ...report, systems: StarChart.of(report.systems) } : (report as WholeReport);

export const textOfReport = (report: WholeReport | JsonReport): string => reportText(whole(report), STYLE);

export const printedReport = (report: WholeReport | JsonReport, paper: Paper, byPost = false): string =>
  reportPrintHtml(whole(report), paper, byPost, STYLE);

export const mailedReport = (report: WholeReport) => screenHtml(report, STYLE, true);

export const letterText = (letter: Letter, office: Sender): string =>
  wordLetter(letter, { engine: COREWARD, title: COREWARD.title, at: null, office, house: new House() }).text;

/** By position. */
export const lastViews = (office: Office, game: Game, positionIds: number[], turn: number) =>
  lastDocuments(office, game, positionIds, turn) as Promise<Map<number, View>>;

export const orderSheetFor = (view: View): SheetPage[] => layOut(likelyOrders(view), ORDER_BOXES);

/** Those that players' orders can bring about in a turn. */
export const EVENT_TYPES = Object.keys(WORDINGS).filter(
  (type) => !["hit-seen", "set-out", "intervention", "effect-failed", "new-ruler", "advice"].includes(type),
);
