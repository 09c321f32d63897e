import { messageOf } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { type Report, reportFileName } from "../../reports/document.ts";
import type { ReportFormat } from "../../reports/formats.ts";
import { adoptHouseStyle, requireSoundStyle } from "../../reports/house.ts";
import type { OnOmission } from "../../reports/omissions.ts";
import type { Office } from "../office.ts";

export type { ReportFormat };

export async function renderReport(office: Office, report: Report, format: ReportFormat, paper: Paper) {
  const warnings: string[] = [];
  const omit: OnOmission = (part, error) => void warnings.push(`${part} was left out: ${messageOf(error)}`);
  const content = await contentOf(office, report, format, paper, omit);
  requireSoundStyle();
  return { content, warnings, fileName: `${reportFileName(report)}.${format}` };
}

/** Each format loads only its own libraries. */
async function contentOf(
  { settings, home }: Office,
  report: Report,
  format: ReportFormat,
  paper: Paper,
  omit: OnOmission,
): Promise<string | Uint8Array> {
  if (format === "json") return `${JSON.stringify(report, null, 2)}\n`;
  adoptHouseStyle(home, settings.logo);
  if (format === "text") return (await import("../../reports/text.ts")).reportText(report, omit);
  const { reportPage, reportPrintHtml } = await import("../../reports/html.ts");
  if (format === "html") return reportPage(report, omit);

  return (await import("../../reports/printer.ts")).withPrinter(settings.reports, (printer) =>
    printer.print(reportPrintHtml(report, paper, false, omit)),
  );
}
