import { drawnOrNone, type Style } from "../../../kit/built-in.ts";
import { editionOf, published, type Renderer, type Report } from "../../../kit/cover.ts";
import type { Facts } from "../../../kit/steps.ts";
import type { View } from "../rules/view.ts";
import { isSetUp, type WholeReport } from "./document.ts";
import { reportPrintHtml, screenHtml } from "./html.ts";
import { plainMaps } from "./map/plain.ts";
import { presentDiaries } from "./present/diaries.ts";
import { presentNews } from "./present/lead.ts";
import { presentReport } from "./present/report.ts";

export function reportText(report: WholeReport, { house, omit }: Style): string {
  const page = presentReport(report);
  const maps = drawnOrNone("A star map", () => plainMaps(report, page.place), omit);
  return house.text("report/report", Object.assign(page, { maps }));
}

const edition = (report: Report<View>): string => editionOf(published(report), isSetUp(report.document));

export const RENDERER: Renderer<View> = {
  edition,
  subject: (report) => `${report.cover.game} ${edition(report)}: ${presentNews(published(report)).headline}`,
  text: (report, style) => reportText(published(report), style),
  html: (report, style, inMail) => screenHtml(published(report), style, inMail),
  print: (report, style, paper, byPost) => reportPrintHtml(published(report), paper, byPost, style),
};

export const storyOf = (report: WholeReport): Facts[] => [
  { title: "The player's news", lines: presentNews(report).news },
  ...presentDiaries(report).map(({ title, entries }) => ({
    title,
    lines: entries.map(({ day, text }) => `${day}: ${text}`),
  })),
];
