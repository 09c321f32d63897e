import { basename, resolve } from "node:path";
import { Option } from "commander";
import { readBytes } from "../../base/files.ts";
import { type Result, table } from "../../base/lines.ts";
import type { TurnOrders } from "../../office/orders/keyboard.ts";
import { numberFrom, requireTerminal } from "../action.ts";
import type { Command } from "../command.ts";
import { said } from "../output.ts";
import { UnsentText } from "../review/unsent.ts";

const orders = () => import("../../office/orders/keyboard.ts");

const receivedOption = (): Option =>
  new Option(
    "--received <day>",
    "when they came, such as 2027-03-05; orders that came later count over them (default: now)",
  );

function resultOf(
  {
    turn,
    orders,
    problems,
    units,
    standing,
    idle,
    warnings = [],
    budget,
    design,
    images = [],
    forecast = [],
  }: TurnOrders,
  heading: string,
): Result {
  return said(
    { turn, orders, problems, budget, images },
    heading,
    units.flatMap(({ label, orders }) => [
      "",
      { strong: label },
      orders.length === 0 && "  Earlier orders are cancelled.",
      ...orders.flatMap(({ text, meaning, body }) => [
        `  ${text.padEnd(18)} ; ${meaning}`,
        ...body.map((line) => `    | ${line}`),
      ]),
    ]),
    design && ["", design],
    standing.length > 0 && [
      "",
      ...standing.map(({ label, orders }) => `Standing for ${label}: ${orders.map(({ text }) => text).join("; ")}`),
    ],
    forecast.length > 0 && ["", ...forecast],
    images.map((file) => `Scan: ${file}`),
    idle.length > 0 && ["", `Without orders: ${idle.join("; ")}`],
    warnings.length > 0 && ["", ...warnings],
    problems.length > 0 && [
      "",
      { strong: "Problems" },
      ...problems.map(({ line, message, detail }) => `  Line ${line}: ${message}${detail ? ` ${detail}` : ""}`),
    ],
  );
}

const entered = ({ usable, turn }: TurnOrders): string =>
  usable
    ? `Entered. These orders are now on file for turn ${turn}.`
    : "No order could be taken, so nothing was changed.";

export function ordersCommands(program: Command): void {
  const group = program.subcommand("orders", "see, check and enter a player's orders");

  group
    .subcommand("show <game>", "show the orders on file, with the problems of the latest")
    .player()
    .option("--turn <n>", "another turn than the coming one", numberFrom(1))
    .inOffice(async (office, game: string, player: number, { turn }: { turn?: number }) => {
      const shown = await (await orders()).showOrders(office, game, player, turn);
      return resultOf(
        shown,
        `Player ${player} has ${shown.orders.length > 0 ? "these" : "no"} orders on file for turn ${shown.turn}.`,
      );
    });

  group
    .subcommand("key <game>", "type in a letter's orders, with completion and checking")
    .player()
    .addOption(receivedOption())
    .inOffice(async (office, game: string, player: number, { received }: { received?: string }, command: Command) => {
      requireTerminal(command, "Keying in", '"turnsheet orders enter"');
      const aid = await (await orders()).keyingAid(office, game, player);
      const unsent = new UnsentText(office.home, `${game.toLowerCase()}-${player}-${aid.turn}`, "keyed");
      const typed = await (await import("../keying.ts")).keyOrders(aid, unsent);
      if (typed === null) return said({}, "", "Nothing was entered. What you typed will be there next time.");
      // The turn may have been released while they were being typed.
      const text = aid.turnNamed(typed.split("\n")) !== null ? typed : `${typed}\nTURN ${aid.turn}`;
      const read = await (await orders()).takeOrderText(office, game, player, text, true, received);
      if (read.usable) unsent.discard();
      return resultOf(read, entered(read));
    });

  group
    .subcommand("export <game>", "write each player's orders and files into a folder of their own, without passwords")
    .requiredOption("--out <dir>", "it gets a folder for each player's number")
    .inOffice(async (office, game: string, { out }: { out: string }) => {
      const players = await (await import("../../office/desk/folders.ts")).exportOrders(office, game, out);
      return said(
        { players },
        table(
          ["Player", "Turn", "Files"],
          players.map(({ player, turn, files }) => [
            player,
            turn,
            files.map((file) => basename(file)).join(", ") || "no orders",
          ]),
        ),
        players.flatMap(({ others }) => others.map((file) => `Left from before, and no part of these orders: ${file}`)),
        `They are in ${resolve(out)}.`,
      );
    });

  const takeText = (name: string, description: string, enter: boolean, heading: (read: TurnOrders) => string): void => {
    const command = group.command(name).argument("<game>").player();
    (enter ? command.addOption(receivedOption()) : command)
      .description(description)
      .argument("<file>", "order text, with or without its ORDERS line; - for standard input")
      .inOffice(async (office, game: string, player: number, file: string, { received }: { received?: string }) => {
        const given = { path: file, bytes: readBytes(file) };
        const read = await (await orders()).takeOrderText(office, game, player, given, enter, received);
        return resultOf(read, heading(read));
      });
  };
  takeText("check", "check a file of orders, and store nothing", false, ({ usable, turn }) =>
    usable
      ? `Nothing was stored. Entered, this would leave these orders for turn ${turn}.`
      : "This holds no order that could be taken.",
  );
  takeText("enter", "take a file of orders on the player's behalf", true, entered);
}
