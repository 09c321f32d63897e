import { Option } from "commander";
import { UsageError } from "../../base/errors.ts";
import { writeOut } from "../../base/files.ts";
import type { Result } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import type { Paper } from "../../base/settings.ts";
import { count, flagFor } from "../../base/text.ts";
import { formatSpan, formatTime, isoSeconds } from "../../base/time.ts";
import type { NewGame, TypedTerms } from "../../office/desk/games.ts";
import type { Simulation } from "../../office/desk/simulation.ts";
import type { GameSettings } from "../../office/games/settings.ts";
import type { TypedSettings } from "../../office/games/typed-settings.ts";
import type { Retimed } from "../../office/turns/timetable.ts";
import { confirmOnTerminal, numberFrom, type Reasoned } from "../action.ts";
import type { Command } from "../command.ts";
import { progressBar, said, tableOr } from "../output.ts";
import { withGameOptions, withSettings, withTerms } from "./game-options.ts";

const games = () => import("../../office/desk/games.ts");
const MOST_PLAYERS = 10_000;

const changing = () => import("../../office/turns/timetable.ts");

const retimed = ({ name, deadline, paused, zone }: Retimed, done: string): Result =>
  said(
    { game: name, paused, deadline: deadline && isoSeconds(deadline) },
    `${done}${deadline && !paused ? ` The deadline is ${formatTime(deadline, zone)}.` : ""} The players are told.`,
  );

function recruitingLines(name: string, { fill, signUps, successor }: GameSettings): string[] {
  const adding = `"turnsheet player add ${name} --name NAME --email ADDRESS"`;
  if (!fill) return [`Next: ${adding}.`];
  const when =
    fill === 1 ? "is for one player, and starts as soon as it has one" : `starts when it has ${fill} players`;
  return [
    `It ${when}.${successor ? " Another like it is then opened." : ""}`,
    signUps
      ? `Next: "turnsheet serve" answers those who mail SIGNUP ${name}, and you approve them in "turnsheet review". Or give ${adding}.`
      : `Next: ${adding}.`,
  ];
}

export function gameCommands(program: Command): void {
  const game = program.subcommand("game", "make, change, schedule and end games");

  withSettings(
    withGameOptions(game.command("new")).addOption(
      new Option("--pace <pace>", "run everybody's turn together, or each when its orders arrive")
        .choices(["deadline", "rolling"])
        .default("deadline"),
    ),
  )
    .description("make a game, which recruits until it is started")
    .inOffice(async (office, name: string, options: NewGame) => {
      const made = await (await games()).createGame(office, name, options);
      const adopted = options.world
        ? await (await import("../../office/players/player-list.ts")).listPlayers(office, made.name)
        : [];
      const unreachable = adopted.filter(({ email }) => !email).map(({ player }) => player);
      return said(
        { game: made.name, status: made.status, players: adopted.length },
        `Game ${made.name} is recruiting${adopted.length > 0 ? `, and has the ${count(adopted.length, "player")} of its world` : ""}.`,
        unreachable.length > 0 &&
          `The files have no address of their own for ${unreachable.join(", ")}. Give each one, with "turnsheet player edit ${made.name} PLAYER --email ADDRESS", which sends their welcome letter.`,
        adopted.length > 0
          ? `Next: "turnsheet game start ${made.name}".`
          : recruitingLines(made.name, (await (await games()).describeGame(office, made.name)).settings),
      );
    });

  game
    .subcommand("start <game>", "place the founders and release their set-up reports")
    .option("--reports <dir>", "the set-up reports, where you write them")
    .inOffice(async (office, name: string, { reports }: { reports?: string }) => {
      const [stray] = reports
        ? await (await import("../../office/desk/folders.ts")).takeReports(office, name, reports)
        : [];
      if (stray)
        throw new UsageError(`${stray} is no player's, so the game was not started. Rename it, or move it away.`);
      const players = await (await games()).startGame(office, name);
      return said(
        { turn: 0, players },
        `Game ${name} has started with ${count(players, "player")}.`,
        'Next: "turnsheet mail send" delivers the set-up reports, and "turnsheet print" any that go by post.',
      );
    });

  withSettings(
    withTerms(
      game
        .subcommand(
          "set <game>",
          "change a game's settings, or with no option show them; 0 takes a term of victory away",
        )
        .option("--engine <path>", "where the engine's file now is; it is accepted as it stands")
        .reason("for the log, and for the players if the deadline moves"),
    ),
  ).inOffice(async (office, name: string, { reason, ...typed }: TypedSettings & TypedTerms & Reasoned) => {
    if (Object.keys(typed).length > 0) await (await games()).changeGame(office, name, typed, reason);
    const shown = await (await games()).describeGame(office, name);
    const { review, grace, remind, mostMissing, signUps, fill, successor, fees, isPublic, webhook } = shown.settings;
    return said(
      shown,
      { strong: `Game ${shown.game}: ${shown.engine}, ${shown.pace}, ${shown.paused ? "paused" : shown.status}` },
      `Review: ${review}. Sign-ups: ${signUps ? "open" : "closed"}.${fill ? ` It is for ${count(fill, "player")}${successor ? ", and opens a successor when it is full" : ""}.` : ""}`,
      (isPublic !== null || webhook) &&
        `Public: ${isPublic === null ? "only while it is open to sign-ups" : isPublic ? "yes" : "no"}.${webhook ? " It has a webhook, which hears of it while it is public." : ""}`,
      Object.entries(shown.terms)
        .map(([name, value]) => `${flagFor(name).slice(2).replaceAll("-", " ")}: ${value ?? "none"}`)
        .join("; "),
      shown.settings.first &&
        `Grace: ${formatSpan(grace)}. Reminder: ${formatSpan(remind)} before. Held if over ${mostMissing}% are missing.`,
      `Players are told: ${shown.timing} ${shown.plan ?? "It is free."}`,
      shown.plan && `Credit limit: ${formatMoney(fees.creditLimit, office.settings.currency)}.`,
    );
  });

  game
    .subcommand("schedule <game>", "list the coming deadlines")
    .option("--count <n>", "how many", numberFrom(1, 1000), 5)
    .inOffice(async (office, name: string, options: { count: number }) => {
      const { deadlines, zone } = await (await changing()).listDeadlines(office, name, options.count);
      return said(
        { deadlines: deadlines.map(isoSeconds) },
        deadlines.map((at) => `${formatTime(at, zone)}${at < office.now() ? " (overdue)" : ""}`),
        deadlines.length === 0 && `Game ${name} has no deadlines.`,
      );
    });

  game
    .subcommand("extend <game>", "make the coming deadline later; with no option, the next in the schedule")
    .option("--to <time>", "by the game's clock, such as 2027-03-09T18:00")
    .addOption(new Option("--by <span>", "such as 2d").conflicts("to"))
    .reason("the players read it")
    .inOffice(async (office, name: string, options: { to?: string; by?: string } & Reasoned) =>
      retimed(await (await changing()).extend(office, name, options), "Extended."),
    );

  game
    .subcommand("holiday <game>", "skip every deadline from one day to another")
    .argument("<first>", "such as 2027-12-20")
    .argument("<last>")
    .reason("the players read it")
    .inOffice(async (office, name: string, first: string, last: string, { reason }: Reasoned) =>
      retimed(await (await changing()).addHoliday(office, name, first, last, reason), "The holiday is set."),
    );

  for (const [verb, paused, help] of [
    ["pause", true, "stop the service running turns; orders are still taken"],
    ["resume", false, "end a pause"],
  ] as const)
    game
      .subcommand(verb, help)
      .argument("<game>")
      .reason("the players read it")
      .inOffice(async (office, name: string, { reason }: Reasoned) =>
        retimed(await (await changing()).setPaused(office, name, paused, reason), `Game ${name} is ${verb}d.`),
      );

  game
    .subcommand("end <game>", "end a game where it stands; everybody gets a final report")
    .reason("the players read it")
    .asksFirst()
    .inOffice(async (office, name: string, { reason }: Reasoned, command: Command) => {
      await confirmOnTerminal(command, `End ${name} now? It cannot be started again.`);
      const refunds = await (await import("../../office/turns/game-end.ts")).endGame(office, name, reason);
      const rows = refunds.map(({ player, name, account, amount, balance, payBack }) => [
        player,
        name,
        account,
        ...[balance, amount, payBack].map((cents) => formatMoney(cents, office.settings.currency)),
      ]);
      return said(
        { game: name, status: "ended", refunds },
        `Game ${name} has ended, and the last mails are in the outbox.`,
        rows.length > 0 && "These refunds wait in the queue:",
        tableOr("No refund is due.", ["Player", "Name", "Account", "Balance", "Turns not played", "To pay back"], rows),
      );
    });

  game
    .subcommand("export <game>", "write out an outside program's own files, as the last released turn left them")
    .requiredOption("--out <dir>", "the folder")
    .option("--yes", "write over files of the same names")
    .inOffice(async (office, name: string, { out, yes }: { out: string; yes?: boolean }) => {
      const exported = await (await import("../../office/desk/game-export.ts")).exportGame(office, name, out, yes);
      const rows = exported.players.map(({ player, ownId, name, email, password }) => [
        player,
        ownId,
        name,
        email,
        password,
      ]);
      return said(
        exported,
        `Wrote ${count(exported.files.length, "file")} to ${out}, as after turn ${exported.turn}. They hold every secret of the game.`,
        tableOr(
          "They have no players yet.",
          ["Player", "In the files", "Name", "Address", "Password in the files"],
          rows,
        ),
      );
    });

  game
    .subcommand("flyer [game]", "print the open games, or one, with a sign-up form for each")
    .option("--out <file>", "the PDF", "flyer.pdf")
    .paper("(default: the office's)")
    .inOffice(async (office, name: string | undefined, { out, paper }: { out: string; paper?: Paper }) => {
      const { pdf, games } = await (await import("../../office/post/flyer.ts")).makeFlyer(office, name, paper);
      const file = writeOut(out, pdf);
      return said({ file, games }, `Wrote ${file}, for ${games.join(", ")}.`);
    });

  game.subcommand("list", "list the games").inOffice(async (office) => {
    const listed = await (await games()).listGames(office);
    const rows = listed.map(({ game, engine, status, paused, turn, players, draft }) => [
      game,
      engine,
      paused ? "paused" : status,
      players,
      turn,
      draft ? "waiting" : "",
    ]);
    return said(
      { games: listed },
      tableOr(
        'There are no games. Make one with "turnsheet game new NAME".',
        ["Game", "Engine", "Status", "Players", "Turns played", "Draft"],
        rows,
      ),
    );
  });

  withGameOptions(program.subcommand("simulate", "play a new game with computer players; it sends no mail"))
    .requiredOption("--players <n>", "how many", numberFrom(1, MOST_PLAYERS))
    .requiredOption("--turns <n>", "how many to release", numberFrom(0))
    .inOffice(async (office, name: string, plan: Simulation) => {
      const { turn, ended } = await (await import("../../office/desk/simulation.ts")).simulate(
        office,
        name,
        plan,
        progressBar("Turns"),
      );
      return said(
        { turn },
        `Game ${name} has played ${count(turn, "turn")}, and ${ended ? "has ended" : "the orders for the next are in"}.`,
        `See "turnsheet report ${name} 1".`,
      );
    });
}
