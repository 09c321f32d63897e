import type { Report } from "./document.ts";
import { plainMaps } from "./map/plain.ts";
import { presentNews } from "./present/news.ts";
import { editionOf, presentReport } from "./present/report.ts";
import { renderText } from "./templates.ts";

export const reportSubject = (report: Report): string =>
  `${report.game} ${editionOf(report)}: ${presentNews(report).headline}`;

export const reportText = (report: Report): string =>
  renderText("report/report", { ...presentReport(report), maps: plainMaps(report) });
