import { TurnsheetError } from "../../base/errors.ts";
import { table } from "../../base/lines.ts";
import { count } from "../../base/text.ts";
import { formatSpan, formatTime, parseSpan } from "../../base/time.ts";
import { rollInWords } from "../../kit/event-log.ts";
import type { Status } from "../../office/service/status.ts";
import type { EditOptions } from "../../office/turns/edits.ts";
import { numberFrom, requiredWords, type Worded } from "../action.ts";
import type { Command } from "../command.ts";
import { type MaybeLine, numberList, said, sectionLines } from "../output.ts";

const editing = () => import("../../office/turns/edits.ts");
const inspecting = () => import("../../office/desk/inspection.ts");

function ago(time: string | null, now: Date): string {
  if (!time) return "never";
  const minutes = Math.floor((now.getTime() - Date.parse(time)) / 60_000);
  if (minutes < 1) return minutes < 0 ? `at ${time}` : "just now";
  const unit = minutes < 120 ? 1 : minutes < 48 * 60 ? 60 : 24 * 60;
  return `${formatSpan(unit * Math.floor(minutes / unit))} ago`;
}

function statusLines(
  { games, queue, outbox, paused, restored, browser, service }: Status,
  now: Date,
  inWords: (counts: Record<string, number>) => string,
): MaybeLine[] {
  return [
    games.length === 0 && 'There are no games. Make one with "turnsheet game new NAME".',
    ...games.flatMap((game): MaybeLine[] => [
      {
        strong: `${game.game}: ${game.paused ? "paused" : game.status}${game.turn === null ? "" : `, after turn ${game.turn}`}${game.pace === "rolling" ? ", rolling" : ""}`,
      },
      game.deadline && !game.paused && `  Deadline: ${formatTime(game.deadline, game.zone)}`,
      game.status === "recruiting" && `  ${count(game.players, "player")} so far.`,
      game.status === "running" &&
        game.players > 0 &&
        (game.missing.length > 0
          ? `  No orders yet from ${game.missing.length} of ${game.players}: ${numberList(game.missing)}`
          : "  All orders are in."),
      game.away.length > 0 && `  Away: ${numberList(game.away)}`,
      game.rerun && "  The last turn is taken back, and must be released again.",
      game.drafts > 0 && `  ${count(game.drafts, "draft waits", "drafts wait")}${game.stale ? ", and is stale" : ""}.`,
      game.rulesChanged &&
        `  The rules have changed since its last turn. To tell the players: "turnsheet announce ${game.game}".`,
      inWords(game.queue) && `  Queue: ${inWords(game.queue)}`,
    ]),
    "",
    `Queue: ${inWords(queue) || "empty"}`,
    `Outbox: ${inWords(outbox) || "empty"}`,
    service.lastPass
      ? `Service: last pass ${ago(service.lastPass, now)}; mailbox read ${ago(service.mailboxRead, now)}; backup ${ago(service.lastBackup, now)}`
      : "Service: it has never run",
    service.fault !== paused && !restored && service.fault && `Its last pass failed. ${service.fault}`,
    paused && `Sending is paused. ${paused}`,
    browser && `Reports go without their PDFs. ${browser}`,
    restored && 'Restored from a backup: nothing is sent or run until "turnsheet mail resume".',
  ];
}

export function deskCommands(program: Command): void {
  program
    .subcommand(
      "status",
      "show each game's turn, deadline and missing orders, what waits, and when the service last ran",
    )
    .option(
      "--check",
      "for a monitor: say one line, and exit 1 if a game depends on a service that has made no good pass lately",
    )
    .option("--within <span>", "what is lately (default: 15m)")
    .inOffice(async (office, { check, within }: { check?: boolean; within?: string }) => {
      if (check) {
        const { neglectOf, pulseOf } = await import("../../office/service/pulse.ts");
        const neglect = await neglectOf(office, within === undefined ? undefined : 60_000 * parseSpan(within));
        if (neglect) throw new TurnsheetError("no-pass", neglect);
        return said({ ok: true, service: pulseOf(office) }, "All is well.");
      }
      const { officeStatus, countsInWords } = await import("../../office/service/status.ts");
      const status = await officeStatus(office);
      return said(status, statusLines(status, office.now(), countsInWords));
    });

  program
    .subcommand("show <game>", "look up the true state of something in a game")
    .argument("<what...>", "in Coreward: player 3, ship 3.1, colony 3.2, world 503498, battle 503498, or battles")
    .option("--turn <n>", "of a battle (default: the latest there)", numberFrom(1))
    .inOffice(async (office, game: string, what: string[], { turn }: { turn?: number }) => {
      const sections = await (await inspecting()).inspect(office, game, what.join(" "), turn);
      return said({ sections }, sectionLines(sections));
    });

  program
    .subcommand("why <game>", "tell what happened to a player, with the orders and dice behind it")
    .player()
    .argument("[about...]", "ship 1, colony 2, a hex, or a word such as colonise or battle")
    .option("--turn <n>", "(default: the draft, or the last)", numberFrom(1))
    .inOffice(async (office, game: string, player: number, about: string[], { turn }: { turn?: number }) => {
      const found = await (await inspecting()).explain(office, game, player, about.join(" "), turn);
      return said(
        found,
        { strong: `The orders of player ${player} for turn ${found.turn}` },
        found.orders.length > 0 ? found.orders.map((line) => `  ${line}`) : ["  None."],
        found.uncounted,
        "",
        { strong: `What came of them${found.draft ? ", in the draft" : ""}` },
        found.events.flatMap(({ sentence, rolls }) => [
          ...(sentence ? [`  ${sentence}`] : []),
          ...rolls.map((roll) => `      ${rollInWords(roll)}`),
        ]),
        found.events.length === 0 && "  Nothing of theirs in that turn is about that.",
      );
    });

  program
    .subcommand("edit <game>", 'change a game by checked effects; see "turnsheet effects"')
    .argument("<effect...>", 'each in quotation marks, such as "give 50 credits to player 3"')
    .reason("needed; all the players read it in the final report")
    .option("--dry-run", "only show what it would do")
    .option("--tell", "send those whom it touches a corrected report now (default: their next report says it)")
    .inOffice(async (office, game: string, effects: string[], options: EditOptions) => {
      // One effect is often typed without its quotation marks.
      const edit = await (await editing()).editGame(
        office,
        game,
        effects.every((word) => !word.includes(" ")) ? [effects.join(" ")] : effects,
        options,
      );
      const told =
        edit.players.length === 0
          ? ""
          : ` ${edit.players.length === 1 ? "Player" : "Players"} ${numberList(edit.players)} will ${options.tell ? "get a corrected report" : "read of it in the next report"}.`;
      return said(
        edit,
        table(
          ["What", "Before", "After"],
          edit.changes.map(({ what, before, after }) => [what, before, after]),
        ),
        "",
        edit.applied ? `Done.${told} Any draft must be run again.` : "Nothing was changed.",
      );
    });

  program
    .subcommand("roll <game>", "roll dice for a ruling; they are logged, and in the final report")
    .argument("<dice>", "such as 2d6 or d20+3")
    .requiredOption("--reason <text>", "what for")
    .inOffice(async (office, game: string, dice: string, { reason }: { reason: string }) => {
      const rolled = await (await import("../../office/desk/dice.ts")).rollDice(office, game, dice, reason);
      return said(rolled, `You rolled ${rolled.dice.join(" ")}, for ${rolled.total}.`);
    });

  program
    .subcommand("note <game>", "add a note to the next report of one player, or of all")
    .words()
    .option("--player <n>", "(default: everybody)", numberFrom(1))
    .inOffice(async (office, game: string, given: Worded & { player?: number }) => {
      const reports = await (await import("../../office/turns/embellishments.ts")).addNote(
        office,
        game,
        given.player,
        requiredWords(given),
      );
      return said({ reports }, `The note will be in ${count(reports, "report")}.`);
    });

  program
    .subcommand("announce <game>", "write to all of a game's players now")
    .words()
    .argument("[text]", "your words")
    .option("--subject <text>")
    .inOffice(async (office, game: string, text: string | undefined, given: Worded & { subject?: string }) => {
      const players = await (await import("../../office/outbox/notifications.ts")).announce(
        office,
        game,
        given.subject,
        text ?? requiredWords(given),
      );
      return said({ players }, `It is in the outbox, for ${count(players, "player")}.`);
    });
}
