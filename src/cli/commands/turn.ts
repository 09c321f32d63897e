import { type Command, Option } from "commander";
import { type Line, type Result, table } from "../../base/lines.ts";
import { count } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import { logLines } from "../../kit/event-log.ts";
import type { Office } from "../../office/home/office.ts";
import type { ReleaseOptions } from "../../office/turns/release.ts";
import type { RunSummary } from "../../office/turns/run.ts";
import { confirm, inOffice, numberFrom, yesOption } from "../action.ts";
import { numberList, progressBar } from "../output.ts";

const overruling = () => import("../../office/turns/overrulings.ts");
const MOST_HIGHLIGHTS = 20;
const PUBLIC_REASON =
  "Your reason will be public: it heads each corrected report, and every player's final report lists it.";

function summaryLines(game: string, run: RunSummary): Line[] {
  const more = run.highlights.length - MOST_HIGHLIGHTS;
  return [
    `Turn ${run.turn} of ${game} is drafted for ${run.player ? `player ${run.player}` : count(run.players, "player")}. Nobody has seen it.`,
    ...(run.differ
      ? [
          run.differ.length > 0
            ? `  Results differ for ${run.differ.length === 1 ? "player" : "players"} ${numberList(run.differ)}, who alone will get a corrected report.`
            : "  Nobody's results differ so far.",
        ]
      : []),
    ...(run.missing.length > 0
      ? [`  No orders from ${run.missing.length === 1 ? "player" : "players"} ${numberList(run.missing)}.`]
      : []),
    ...run.highlights.slice(0, MOST_HIGHLIGHTS).map((line) => `  ${line}`),
    ...(more > 0 ? [`  ... and ${more} more.`] : []),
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
  return {
    json: { ...runs.at(-1), ...(runs.length > 1 && { runs }), strays },
    text: () => [
      ...runs.flatMap((run) => summaryLines(game, run)),
      ...strays.map((name) => `  The file ${name} is no player's, and goes to nobody.`),
      runs.some(({ unwritten }) => unwritten.length > 0)
        ? `Next: write them in "turnsheet review", or give "turnsheet turn run ${game} --reports DIR".`
        : nextSteps(game),
    ],
  };
}

const whose = (): Option => new Option("--player <n>", "whose turn, in a rolling game").argParser(numberFrom(1));

export function turnCommands(program: Command): void {
  const group = program.command("turn").description("run, release and inspect turns");

  group
    .command("run")
    .description("work out the coming turn as a draft, in place of any other")
    .argument("<game>")
    .addOption(whose())
    .option(
      "--reports <dir>",
      "where you write the reports: their files, each named for its player, as 3.md or all-map.png",
    )
    .action(inOffice(runAndSummarise));

  group
    .command("rulings")
    .description("list the hits in the draft whose extent the rules leave to you")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const hits = await (await overruling()).listRulings(office, game);
        const rows = hits.map(({ id, about, rolled, extent }) => [
          id,
          about,
          extent === rolled ? extent : `${extent} (rolled: ${rolled})`,
        ]);
        const text = () =>
          hits.length > 0
            ? [
                ...table(["Hit", "What", "Extent"], rows),
                `To change one: "turnsheet turn overrule ${game} HIT EXTENT --reason TEXT".`,
              ]
            : ["Nothing in the draft is left to you."];
        return { json: { hits }, text };
      }),
    );

  group
    .command("overrule")
    .description("set the extent of one such hit, and run the draft again")
    .argument("<game>")
    .argument("<hit>", 'as "turn rulings" lists it')
    .argument("<extent>", "none, disabled, crippled or destroyed")
    .requiredOption("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, game: string, hit: string, extent: string, { reason }: { reason: string }) => {
        const player = await (await overruling()).overrule(office, game, hit, extent, reason);
        return runAndSummarise(office, game, { player });
      }),
    );

  group
    .command("discard")
    .description("drop the draft; the orders stay on file")
    .argument("<game>")
    .addOption(whose())
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, game: string, options: { reason?: string; player?: number }) => {
        const turn = await (await import("../../office/turns/turn.ts")).discardTurn(office, game, options);
        return {
          json: { turn },
          text: () => [`The draft of turn ${turn} is discarded. The orders are still on file.`],
        };
      }),
    );

  group
    .command("release")
    .description("make the draft final and put its reports in the outbox")
    .argument("<game>")
    .addOption(whose())
    .option("--force", "release although special actions are unanswered, which carry over, or reports unwritten")
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, game: string, options: ReleaseOptions) => {
        const release = await (await import("../../office/turns/release.ts")).releaseTurn(office, game, options);
        const { turn, reports, carriedOver, corrected, deadline } = release;
        const text = () => [
          `Turn ${turn} of ${game} is released${release.final ? ", and the game has ended" : ""}.`,
          ...(corrected
            ? [
                `Players with corrected reports: ${numberList(corrected) || "none"}.${deadline && corrected.length > 0 ? ` To give more time than until ${formatTime(deadline, release.zone)}: "turnsheet game extend ${game} --by 2d".` : ""}`,
              ]
            : []),
          ...(reports.held > 0 ? [`Held for want of payment: ${count(reports.held, "report")}.`] : []),
          ...(carriedOver > 0 ? [`Carried over: ${count(carriedOver, "unanswered special action")}.`] : []),
          ...(reports.post > 0
            ? [`To go by post: ${count(reports.post, "report")}. See "turnsheet print ${game} --out FOLDER".`]
            : []),
          ...(reports.email > 0
            ? [`Next: the service, or "turnsheet mail send", delivers ${count(reports.email, "report")}.`]
            : []),
        ];
        return { json: release, text };
      }),
    );

  group
    .command("rerun")
    .description("take back the last released turn, and draft it again")
    .argument("<game>")
    .addOption(whose())
    .requiredOption("--reason <text>", "it is public: corrected reports have it, and so has everybody's final report")
    .addOption(yesOption())
    .action(
      inOffice(
        async (office, game: string, { reason, player }: { reason: string; player?: number }, command: Command) => {
          const { describeRerun, rerunTurn } = await import("../../office/turns/rerun.ts");
          await confirm(
            command,
            `Take back ${await describeRerun(office, game, player)}, and withdraw its unsent mail? ${PUBLIC_REASON}`,
          );
          const rerun = await rerunTurn(office, game, reason);
          const text = () => [
            `Turn ${rerun.turn} is taken back, and ${count(rerun.withdrawn, "unsent mail")} withdrawn.`,
            PUBLIC_REASON,
            ...rerun.undoneEdits.map(
              (effect) =>
                `  An edit went back with it; make it again after the release, if it is still wanted: ${effect}`,
            ),
            ...summaryLines(game, rerun),
            `To change it: "turnsheet orders enter ${game} PLAYER FILE" or "turnsheet edit", then "turnsheet turn run ${game}".`,
            nextSteps(game),
          ];
          return { json: rerun, text };
        },
      ),
    );

  group
    .command("verify")
    .description("replay the game from its seed, orders and edits, and compare")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const verdict = await (await import("../../office/turns/replay.ts")).verifyGame(
          office,
          game,
          progressBar("Replaying"),
        );
        const error = verdict.result === "mismatch" && { error: { code: "mismatch", message: verdict.detail } };
        if (error) process.exitCode = 1;
        return { json: { ...verdict, ...error }, text: () => [verdict.detail] };
      }),
    );

  group
    .command("log")
    .description("show every event, with who saw it and its dice")
    .argument("<game>")
    .option("--turn <n>", "one turn only (default: all, and the draft)", numberFrom(0))
    .option("--player <n>", "only what this player saw", numberFrom(1))
    .action(
      inOffice(async (office, game: string, only: { turn?: number; player?: number }) => {
        const events = await (await import("../../office/desk/turn-log.ts")).turnLog(office, game, only);
        return { json: { events }, text: () => (events.length > 0 ? logLines(events) : ["Nothing has happened."]) };
      }),
    );
}
