import type { Command } from "commander";
import { count } from "../../base/text.ts";
import type { Office } from "../../office/office.ts";
import { inOffice, numberFrom } from "../action.ts";
import { logLines } from "../log.ts";
import { type Result, table } from "../output.ts";

const turns = () => import("../../office/turns/commands.ts");
const overruling = () => import("../../office/turns/overruling.ts");
const MOST_HIGHLIGHTS = 20;

async function runAndSummarise(office: Office, game: string): Promise<Result> {
  const run = await (await import("../../office/turns/running.ts")).runDraft(office, game);
  const more = run.highlights.length - MOST_HIGHLIGHTS;
  const text = () => [
    `Turn ${run.turn} of ${game} is drafted for ${count(run.players, "player")}. Nobody has seen it.`,
    ...(run.missing.length > 0
      ? [`  No orders from ${run.missing.length === 1 ? "player" : "players"} ${run.missing.join(", ")}.`]
      : []),
    ...run.highlights.slice(0, MOST_HIGHLIGHTS).map((line) => `  ${line}`),
    ...(more > 0 ? [`  ... and ${more} more.`] : []),
    `Next: "turnsheet report ${game} PLAYER --draft" to preview, "turnsheet turn release ${game}" to make it final.`,
  ];
  return { json: run, text };
}

export function turnCommands(program: Command): void {
  const group = program.command("turn").description("run, release and inspect turns");

  group
    .command("run")
    .description("work out the coming turn as a draft, in place of any other")
    .argument("<game>")
    .action(inOffice(runAndSummarise));

  group
    .command("rulings")
    .description("list the hits in the draft whose extent the rules leave to you")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const hits = await (await overruling()).listRulings(office, game);
        const rows = hits.map(({ id, player, ship, room, rolled, extent }) => [
          id,
          player,
          ship,
          room,
          extent === rolled ? extent : `${extent} (rolled: ${rolled})`,
        ]);
        const text = () =>
          hits.length > 0
            ? [
                ...table(["Hit", "Player", "Ship", "Room", "Extent"], rows),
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
        await (await overruling()).overrule(office, game, hit, extent, reason);
        return runAndSummarise(office, game);
      }),
    );

  group
    .command("discard")
    .description("drop the draft; the orders stay on file")
    .argument("<game>")
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, game: string, { reason }: { reason?: string }) => {
        const turn = await (await turns()).discardTurn(office, game, reason);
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
    .option("--force", "release although special actions are unanswered; they carry over")
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, game: string, options: { force?: boolean; reason?: string }) => {
        const release = await (await turns()).releaseTurn(office, game, options);
        const { turn, reports, carriedOver } = release;
        const text = () => [
          `Turn ${turn} of ${game} is released${release.final ? ", and the game has ended" : ""}.`,
          ...(carriedOver > 0 ? [`Carried over: ${count(carriedOver, "unanswered special action")}.`] : []),
          ...(reports.post > 0
            ? [
                `To go by post: ${count(reports.post, "report")}. Print with "turnsheet report ${game} PLAYER --format pdf".`,
              ]
            : []),
          ...(reports.email > 0 ? [`Next: "turnsheet mail send" delivers ${count(reports.email, "report")}.`] : []),
        ];
        return { json: release, text };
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
        const events = await (await import("../../office/turns/log.ts")).turnLog(office, game, only);
        return { json: { events }, text: () => (events.length > 0 ? logLines(events) : ["Nothing has happened."]) };
      }),
    );
}
