import { UsageError } from "../../base/errors.ts";
import { readBytes, writeOut, writePrivate } from "../../base/files.ts";
import { table } from "../../base/lines.ts";
import type { Paper } from "../../base/settings.ts";
import { withFileInWords } from "../../kit/orders/prose.ts";
import type { PrintOptions } from "../../office/post/batches.ts";
import { numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import { progressBar, said } from "../output.ts";

const printing = () => import("../../office/post/batches.ts");

export function paperCommands(program: Command): void {
  program
    .subcommand("print <game>", "make one PDF of all that is due by post, and a packing list")
    .option("--out <folder>", "where to write them", ".")
    .option("--simplex", "for a printer that prints on one side, with no blank backs")
    .option("--batch <n>", "print an earlier batch again", numberFrom(1))
    .option("--player <n>", "print one player's last packet again", numberFrom(1))
    .option("--posted", "print nothing, and record that what was printed has been posted")
    .inOffice(async (office, game: string, options: PrintOptions & { posted?: boolean }) => {
      if (options.posted) {
        const posted = await (await printing()).markPosted(office, game, options.batch);
        return said({ files: [], posted }, `Recorded as posted: batch ${posted.join(", ")}.`);
      }
      const printed = await (await printing()).printBatch(office, game, options, progressBar("Packets"));
      const { batch, files, packets, warnings, unposted } = printed;
      const rows = packets.map(({ player, name, sheets, contents, warning }) => [
        player,
        name,
        sheets,
        `${contents}${warning ? `. ${warning}` : ""}`,
      ]);
      return said(
        printed,
        batch === null
          ? ["Nothing new is due by post."]
          : [...table(["Player", "Name", "Sheets", "Contents"], rows), "", ...files.map((file) => `Wrote ${file}.`)],
        warnings,
        batch !== null &&
          !office.settings.postal &&
          `The packets do not say where to post orders. Set postal = "..." at the top of turnsheet.toml, and print them again with --batch ${batch}.`,
        unposted.length > 0 && `When batch ${unposted.join(", ")} is in the post: "turnsheet print ${game} --posted".`,
      );
    });

  program
    .subcommand("sheet <game>", "make a player's order sheet for the coming turn, or with no player the sign-up form")
    .argument("[player]", "the player's number", numberFrom(1))
    .requiredOption("--out <file>", "a PDF")
    .paper("(default: the player's)")
    .inOffice(
      async (office, game: string, player: number | undefined, { out, paper }: { out: string; paper?: Paper }) => {
        const { pdf, ...sheet } = await (await import("../../office/post/sheets.ts")).makeSheet(
          office,
          game,
          player,
          paper,
        );
        const file = writePrivate(out, pdf);
        return said({ file, ...sheet }, `Wrote ${file}.`);
      },
    );

  program
    .subcommand(
      "scan <file...>",
      "read order sheets from PDFs and pictures (JPEG, PNG, TIFF, WebP); each waits in the queue",
    )
    .option("--received <day>", "when they came, such as 2027-03-05 (default: now)")
    .inOffice(async (office, paths: string[], { received }: { received?: string }) => {
      const files = paths.map((name) => ({ name, bytes: readBytes(name) }));
      const scanned = await (await import("../../office/post/scans.ts")).scanFiles(office, files, received);
      const blanks = scanned.problems.filter(({ code }) => code === "blank");
      const error = scanned.sheets.length === 0 && { code: "no-sheet", message: "No sheet was read." };
      if (error) process.exitCode = 1;
      return said(
        error ? { ...scanned, error } : scanned,
        scanned.sheets.flatMap(({ game, player, turn, orders, doubts, item }) => [
          {
            strong: `Item ${item}: ${player === null ? `a sign-up form for ${game}` : `${game} player ${player}, turn ${turn}`}`,
          },
          `  ${orders.map(withFileInWords).join(" / ") || "No clear mark."}`,
          ...doubts.map((doubt) => `  ? ${doubt}`),
        ]),
        scanned.problems
          .filter(({ code }) => code !== "blank" || blanks.length <= 3)
          .map(({ file, page, message }) => `${file}, page ${page}: ${message}`),
        blanks.length > 3 && `${blanks.length} pages are blank.`,
        error ? error.message : 'Nothing counts until you confirm it: "turnsheet review".',
      );
    });

  program
    .subcommand("rulebook", "make the players' rulebook")
    .argument("[game]", "whose settings go in it (default: the only game)")
    .requiredOption("--out <file>", "a .pdf or .html file")
    .paper("(default: the office's)")
    .inOffice(
      async (
        office,
        game: string | undefined,
        { out, paper = office.settings.reports.paper }: { out: string; paper?: Paper },
      ) => {
        if (!/\.(pdf|html?)$/i.test(out)) throw new UsageError("The rulebook's file must end in .pdf or .html.");
        const file = writeOut(
          out,
          await (await import("../../office/outbox/rulebooks.ts")).makeRulebook(
            office,
            game,
            /\.pdf$/i.test(out) ? paper : null,
          ),
        );
        return said({ file }, `Wrote ${file}.`);
      },
    );
}
