import { Option } from "commander";
import type { Result } from "../../base/lines.ts";
import { count } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import { logLines } from "../../kit/event-log.ts";
import type { Office } from "../../office/home/office.ts";
import type { ReleaseOptions } from "../../office/turns/release.ts";
import type { RunSummary } from "../../office/turns/run.ts";
import { confirm, numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import { type MaybeLine, numberList, progressBar, said, tableOr } from "../output.ts";

const overruling = () => import("../../office/turns/overrulings.ts");
const MOST_HIGHLIGHTS = 20;
const PUBLIC_REASON =
  "Your reason will be public: it heads each corrected report, and every player's final report lists it.";

const playersIn = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? "player" : "players"} ${numberList(numbers)}`;

function summaryLines(game: string, run: RunSummary): MaybeLine[] {
  const more = run.highlights.length - MOST_HIGHLIGHTS;
  return [
    `Turn ${run.turn} of ${game} is drafted for ${run.player ? `player ${run.player}` : count(run.players, "player")}. Nobody has seen it.`,
    run.differ &&
      (run.differ.length > 0
        ? `  Results differ for ${playersIn(run.differ)}, who alone will get a corrected report.`
        : "  Nobody's results differ so far."),
    run.missing.length > 0 && `  No orders from ${playersIn(run.missing)}.`,
    ...run.highlights.slice(0, MOST_HIGHLIGHTS).map((line) => `  ${line}`),
    more > 0 && `  ... and ${more} more.`,
  ];
}

const nextSteps = (game: string): string =>
  `Next: "turnsheet report ${game} PLAYER --draft" to preview, "turnsheet turn release ${game}" to make it final.`;

async function runAndSummarise(
  office: Office,
  game: string,
  { player, reports }: { player?: number; reports?: string } = {},
): Promise<Result> {
  const strays = reports
    ? await (await import("../../office/desk/folders.ts")).takeReports(office, game, reports, player)
    : [];
  const runs = await (await import("../../office/turns/run.ts")).runDrafts(office, game, player);
  return said(
    { ...runs.at(-1), ...(runs.length > 1 && { runs }), strays },
    runs.flatMap((run) => summaryLines(game, run)),
    strays.map((name) => `  The file ${name} is no player's, and goes to nobody.`),
    runs.some(({ unwritten }) => unwritten.length > 0)
      ? `Next: write them in "turnsheet review", or give "turnsheet turn run ${game} --reports DIR".`
      : nextSteps(game),
  );
}

const whose = (): Option => new Option("--player <n>", "whose turn, in a rolling game").argParser(numberFrom(1));

export function turnCommands(program: Command): void {
  const group = program.subcommand("turn", "run, release and inspect turns");

  group
    .subcommand("run <game>", "work out the coming turn as a draft, in place of any other")
    .addOption(whose())
    .option(
      "--reports <dir>",
      "where you write the reports: their files, each named for its player, as 3.md or all-map.png",
    )
    .inOffice(runAndSummarise);

  group
    .subcommand("rulings <game>", "list the hits in the draft whose extent the rules leave to you")
    .inOffice(async (office, game: string) => {
      const hits = await (await overruling()).listRulings(office, game);
      const rows = hits.map(({ id, about, rolled, extent }) => [
        id,
        about,
        extent === rolled ? extent : `${extent} (rolled: ${rolled})`,
      ]);
      return said(
        { hits },
        tableOr("Nothing in the draft is left to you.", ["Hit", "What", "Extent"], rows),
        hits.length > 0 && `To change one: "turnsheet turn overrule ${game} HIT EXTENT --reason TEXT".`,
      );
    });

  group
    .subcommand("overrule <game>", "set the extent of one such hit, and run the draft again")
    .argument("<hit>", 'as "turn rulings" lists it')
    .argument("<extent>", "none, disabled, crippled or destroyed")
    .requiredOption("--reason <text>", "for the log of decisions")
    .inOffice(async (office, game: string, hit: string, extent: string, { reason }: { reason: string }) => {
      const player = await (await overruling()).overrule(office, game, hit, extent, reason);
      return runAndSummarise(office, game, { player });
    });

  group
    .subcommand("discard <game>", "drop the draft; the orders stay on file")
    .addOption(whose())
    .reason()
    .inOffice(async (office, game: string, options: { reason?: string; player?: number }) => {
      const turn = await (await import("../../office/turns/turn.ts")).discardTurn(office, game, options);
      return said({ turn }, `The draft of turn ${turn} is discarded. The orders are still on file.`);
    });

  group
    .subcommand("release <game>", "make the draft final and put its reports in the outbox")
    .addOption(whose())
    .option("--force", "release although special actions are unanswered, which carry over, or reports unwritten")
    .reason()
    .inOffice(async (office, game: string, options: ReleaseOptions) => {
      const release = await (await import("../../office/turns/release.ts")).releaseTurn(office, game, options);
      const { turn, reports, carriedOver, corrected, deadline } = release;
      return said(
        release,
        `Turn ${turn} of ${game} is released${release.final ? ", and the game has ended" : ""}.`,
        corrected &&
          `Players with corrected reports: ${numberList(corrected) || "none"}.${deadline && corrected.length > 0 ? ` To give more time than until ${formatTime(deadline, release.zone)}: "turnsheet game extend ${game} --by 2d".` : ""}`,
        reports.held > 0 && `Held for want of payment: ${count(reports.held, "report")}.`,
        carriedOver > 0 && `Carried over: ${count(carriedOver, "unanswered special action")}.`,
        reports.post > 0 &&
          `To go by post: ${count(reports.post, "report")}. See "turnsheet print ${game} --out FOLDER".`,
        reports.email > 0 && `Next: the service, or "turnsheet mail send", delivers ${count(reports.email, "report")}.`,
      );
    });

  group
    .subcommand("rerun <game>", "take back the last released turn, and draft it again")
    .addOption(whose())
    .requiredOption("--reason <text>", "it is public: corrected reports have it, and so has everybody's final report")
    .asksFirst()
    .inOffice(
      async (office, game: string, { reason, player }: { reason: string; player?: number }, command: Command) => {
        const { describeRerun, rerunTurn } = await import("../../office/turns/rerun.ts");
        await confirm(
          command,
          `Take back ${await describeRerun(office, game, player)}, and withdraw its unsent mail? ${PUBLIC_REASON}`,
        );
        const rerun = await rerunTurn(office, game, reason);
        return said(
          rerun,
          `Turn ${rerun.turn} is taken back, and ${count(rerun.withdrawn, "unsent mail")} withdrawn.`,
          PUBLIC_REASON,
          rerun.undoneEdits.map(
            (effect) =>
              `  An edit went back with it; make it again after the release, if it is still wanted: ${effect}`,
          ),
          summaryLines(game, rerun),
          rerun.advice,
          nextSteps(game),
        );
      },
    );

  group
    .subcommand("verify <game>", "replay the game from its seed, orders and edits, and compare")
    .inOffice(async (office, game: string) => {
      const verdict = await (await import("../../office/turns/replay.ts")).verifyGame(
        office,
        game,
        progressBar("Replaying"),
      );
      const error = verdict.result === "mismatch" && { error: { code: "mismatch", message: verdict.detail } };
      if (error) process.exitCode = 1;
      return said({ ...verdict, ...error }, verdict.detail);
    });

  group
    .subcommand("log <game>", "show every event, with who saw it and its dice")
    .option("--turn <n>", "one turn only (default: all, and the draft)", numberFrom(0))
    .option("--player <n>", "only what this player saw", numberFrom(1))
    .inOffice(async (office, game: string, only: { turn?: number; player?: number }) => {
      const events = await (await import("../../office/desk/inspection.ts")).turnLog(office, game, only);
      return { json: { events }, text: () => (events.length > 0 ? logLines(events) : ["Nothing has happened."]) };
    });
}
