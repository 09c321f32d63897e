import { type Command, Option } from "commander";
import { writeOut } from "../../base/files.ts";
import type { Paper } from "../../base/settings.ts";
import { printable } from "../../base/text.ts";
import type { ReportFormat } from "../../office/turns/rendering.ts";
import { inOffice, numberFrom, withPlayer } from "../action.ts";
import { paperOption } from "./office.ts";

interface ReportOptions {
  turn?: number;
  draft?: boolean;
  format?: ReportFormat;
  out?: string;
  paper?: Paper;
}

const FORMATS: ReportFormat[] = ["text", "html", "json", "pdf"];

export function reportCommands(program: Command): void {
  withPlayer(program.command("report"))
    .description("show a player's report, or write it to a file")
    .option("--turn <n>", "an earlier turn; 0 is the set-up report", numberFrom(0))
    .option("--draft", "preview the draft")
    .addOption(new Option("--format <format>", "(default: the ending of --out, or text)").choices(FORMATS))
    .option("--out <file>", "where to write it (default: standard output, or for a PDF a file here)")
    .addOption(paperOption("for a PDF (default: the player's)"))
    .action(
      inOffice(async (office, game: string, player: number, options: ReportOptions) => {
        const { findReport } = await import("../../office/turns/reports.ts");
        const { renderReport } = await import("../../office/turns/rendering.ts");
        const format =
          options.format ?? FORMATS.find((ending) => options.out?.toLowerCase().endsWith(`.${ending}`)) ?? "text";
        const { report, paper } = await findReport(office, game, player, options);
        const { content, fileName, warnings } = await renderReport(office, report, format, options.paper ?? paper);
        const { turn } = report;
        for (const warning of warnings) console.error(printable(warning));
        if (typeof content === "string" && options.out === undefined) {
          return { json: format === "json" ? report : { turn, format, content }, text: () => [content.trimEnd()] };
        }

        const file = writeOut(options.out ?? fileName, content);
        return { json: { turn, format, file }, text: () => [`Wrote ${file}.`] };
      }),
    );
}
