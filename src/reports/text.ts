import type { Report } from "./document.ts";
import { plainMaps } from "./map/plain.ts";
import { drawnOrNone, type OnOmission, omitNothing } from "./omissions.ts";
import { presentCover } from "./present/cover.ts";
import { presentNews } from "./present/news.ts";
import { editionOf, presentReport } from "./present/report.ts";
import { renderText, wrap } from "./templates.ts";

export const reportSubject = (report: Report): string =>
  `${report.game} ${editionOf(report)}: ${presentNews(report).headline}`;

export const reportText = (report: Report, omit = omitNothing): string =>
  renderText("report/report", {
    ...presentReport(report),
    maps: drawnOrNone("A star map", () => plainMaps(report), omit),
  });

/** For a report that cannot be put into words: enough to know that the turn was run, and to order the next. */
function bareReport(report: Report): { subject: string; text: string } {
  const apology =
    "Your turn has been run, but a fault of ours kept your report from being written out. The moderator has been told.";
  const paragraphs = [apology, ...presentCover(report).map(({ text }) => text)].map((text) => wrap(text));
  return {
    subject: `${report.game} ${editionOf(report)}`,
    text: `${[...paragraphs, report.template.join("\n")].join("\n\n")}\n`,
  };
}

export function reportInWords(report: Report, omit: OnOmission): { subject: string; text: string; isWhole: boolean } {
  try {
    return { subject: reportSubject(report), text: reportText(report, omit), isWhole: true };
  } catch (error) {
    omit("Most of the text", error);
    return { ...bareReport(report), isWhole: false };
  }
}
