import { join } from "node:path";
import { writeOut } from "../../base/files.ts";
import type { Paper } from "../../base/settings.ts";
import { printable } from "../../base/text.ts";
import type { ReportFormat } from "../../office/outbox/report-forms.ts";
import { numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import { said } from "../output.ts";

interface ReportOptions {
  turn?: number;
  draft?: boolean;
  format?: ReportFormat | "files";
  out?: string;
  paper?: Paper;
}

const FORMATS: ReportFormat[] = ["text", "html", "json", "pdf", "client"];

export function reportCommands(program: Command): void {
  program
    .subcommand("report <game>", "show a player's report, or write it to a file")
    .player()
    .option("--turn <n>", "an earlier turn; 0 is the set-up report", numberFrom(0))
    .option("--draft", "preview the draft")
    .choice(
      "--format <format>",
      "client is the order desk as one HTML file; files is all that the player is sent, into the folder --out (default: the ending of --out, or text)",
      [...FORMATS, "files"],
    )
    .option("--out <file>", "where to write it (default: standard output, or for a PDF or the desk a file here)")
    .paper("for a PDF (default: the player's)")
    .inOffice(async (office, game: string, player: number, options: ReportOptions) => {
      const { findReport } = await import("../../office/turns/draft-reports.ts");
      const { renderReport, reportFiles } = await import("../../office/outbox/report-forms.ts");
      const format =
        options.format ?? FORMATS.find((ending) => options.out?.toLowerCase().endsWith(`.${ending}`)) ?? "text";
      const { report, seat } = await findReport(office, game, player, options);
      const [{ turn }, paper] = [report.document, options.paper ?? seat.person.paper ?? office.settings.reports.paper];
      if (format === "files") {
        const all = await reportFiles(office, report, seat, paper);
        const files = all.map(({ name, content }) => writeOut(join(options.out ?? ".", name), content));
        return said(
          { turn, files },
          files.map((file) => `Wrote ${file}.`),
        );
      }
      const { content, fileName, warnings } = await renderReport(office, report, format, paper);
      for (const warning of warnings) console.error(printable(warning));
      if (typeof content === "string" && options.out === undefined && format !== "client") {
        return said(format === "json" ? JSON.parse(content) : { turn, format, content }, content.trimEnd());
      }

      const file = writeOut(options.out ?? fileName, content);
      return said({ turn, format, file }, `Wrote ${file}.`);
    });
}
