import { errorField, messageOf } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { editionOf, presentCover, published, type Report } from "../../kit/cover.ts";
import { DEFAULT_FORMATS, includesFormat, type ReportFormat } from "../../press/formats.ts";
import type { Style } from "../../press/omissions.ts";
import { withPrinter } from "../../press/printer.ts";
import { wrap } from "../../press/words.ts";
import type { Person } from "../../store/database.ts";
import { contentsOf } from "../games/files.ts";
import type { Seat } from "../games/positions.ts";
import { findSeat } from "../games/positions.ts";
import { type GameReport, reportFileName } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";
import { deskFile } from "./desk-file.ts";

/** For a report that cannot be put into words: enough to know that the turn was run, and to order the next. */
function bareReport(report: Report): { subject: string; text: string } {
  const apology =
    "Your turn has been run, but a fault of ours kept your report from being written out. The moderator has been told.";
  return coverAlone(report, apology);
}

export function coverAlone(report: Report, why: string): { subject: string; text: string } {
  const whole = published(report);
  const paragraphs = [why, ...presentCover(whole).map(({ text }) => text)].map((text) => wrap(text));
  return {
    subject: `${whole.game} ${editionOf(whole, false)}`,
    text: `${[...paragraphs, whole.template.join("\n")].join("\n\n")}\n`,
  };
}

export const DESK_ENDING = "-desk.html";

export const formatsFor = ({ engine }: GameReport, { formats }: Pick<Person, "formats">): string =>
  engine.mailsPlainText && formats === DEFAULT_FORMATS ? "text" : formats;

export async function reportInWords(
  report: GameReport,
  style: Style,
): Promise<{ subject: string; text: string; isWhole: boolean }> {
  try {
    const renderer = await report.engine.renderer();
    return { subject: renderer.subject(report), text: renderer.text(report, style), isWhole: true };
  } catch (error) {
    style.omit("Most of the text", error);
    return { ...bareReport(report), isWhole: false };
  }
}

export async function contentOf(office: Office, report: GameReport, format: ReportFormat, paper: Paper, style: Style) {
  const renderer = await report.engine.renderer();
  const forms = {
    json: () => `${JSON.stringify(published(report), null, 2)}\n`,
    text: () => renderer.text(report, style),
    html: async () => (await renderer.html(report, style, false)).html,
    client: async () =>
      deskFile(
        office,
        report,
        await reading(office, (desk) => findSeat(desk, report.cover.game, report.document.player)),
        style,
      ),
    pdf: () =>
      withPrinter(office.settings.reports, (printer) => printer.print(renderer.print(report, style, paper, false))),
  };
  return forms[format]();
}

/** For the moderator, who is there to put a fault of the house style right. */
export async function renderReport(office: Office, report: GameReport, format: ReportFormat, paper: Paper) {
  const warnings: string[] = [];
  const style: Style = {
    house: office.house(),
    omit: (part, error) => void warnings.push(`${part} was left out: ${messageOf(error)}`),
  };
  const content = await contentOf(office, report, format, paper, style);
  if (format !== "json") style.house.requireSound();
  return {
    content,
    warnings,
    fileName: `${reportFileName(report)}${format === "client" ? DESK_ENDING : `.${format}`}`,
  };
}

/** All that the player is sent: the report in the forms that they have chosen, and its files. */
export async function reportFiles(office: Office, report: GameReport, seat: Seat, paper: Paper) {
  const files: { name: string; content: string | Uint8Array }[] = [];
  for (const format of (["text", "html", "json", "pdf", "client"] as const).filter((one) =>
    includesFormat(formatsFor(report, seat.person), one),
  )) {
    const rendered = await renderReport(office, report, format, paper).catch((error: unknown) => {
      if (errorField(error, "code") !== "no-browser") throw error;
    });
    if (rendered) files.push({ name: rendered.fileName.replace(/\.text$/, ".txt"), content: rendered.content });
  }
  return [...files, ...(await reading(office, (desk) => contentsOf(desk, seat, report.document.files ?? [])))];
}

export type { ReportFormat };
