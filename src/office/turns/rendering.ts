import type { Paper } from "../../base/settings.ts";
import { type Report, reportFileName } from "../../reports/document.ts";
import type { ReportFormat } from "../../reports/formats.ts";
import { adoptHouseStyle } from "../../reports/house.ts";
import type { Office } from "../office.ts";

export type { ReportFormat };

export async function renderReport(office: Office, report: Report, format: ReportFormat, paper: Paper) {
  return { content: await contentOf(office, report, format, paper), fileName: `${reportFileName(report)}.${format}` };
}

/** Each format loads only its own libraries. */
async function contentOf(
  { settings, home }: Office,
  report: Report,
  format: ReportFormat,
  paper: Paper,
): Promise<string | Uint8Array> {
  if (format === "json") return `${JSON.stringify(report, null, 2)}\n`;
  adoptHouseStyle(home, settings.logo);
  if (format === "text") return (await import("../../reports/text.ts")).reportText(report);
  const { reportPage, reportPrintHtml } = await import("../../reports/html.ts");
  if (format === "html") return reportPage(report);

  return (await import("../../reports/printer.ts")).withPrinter(settings.reports, (printer) =>
    printer.print(reportPrintHtml(report, paper)),
  );
}
