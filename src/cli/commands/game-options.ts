import { type Command as Commander, Option } from "commander";
import { flagFor } from "../../base/text.ts";
import { ENGINES } from "../../engines/list.ts";
import { collect, numberFrom } from "../action.ts";
import type { Command } from "../command.ts";

/** A game's last turn, and the flags of every engine: all of them, or those that can change. */
export function withTerms(command: Command, isNew = false): Command {
  command.option("--last-turn <n>", "end the game after this turn (default: open-ended)", numberFrom(0));
  for (const { id, options } of ENGINES)
    for (const [name, { typedAs = name, help, choices, least, canChange }] of Object.entries(options)) {
      const option = new Option(`${flagFor(typedAs)} <${least ? "n" : name}>`, help).helpGroup(`For ${id}:`);
      if (isNew || canChange)
        command.addOption(choices ? option.choices(choices) : least ? option.argParser(numberFrom(0)) : option);
    }
  return withOutsideOptions(command);
}

export const withOutsideOptions = <Own extends Commander>(command: Own): Own =>
  command
    .optionsGroup("For a program or an engine of your own:")
    .option("--program <file>", "the game's executable")
    .option("--checker <file>", "its order checker, where that is a file of its own")
    .option("--option <name=value>", "any other of the engine's options; give it once for each", collect)
    .optionsGroup("Options:");

export const withGameOptions = (command: Command): Command =>
  withTerms(
    command
      .argument("<game>", "the name that players put in their orders")
      .option(
        "--engine <engine>",
        `the game's rules: ${ENGINES.map(({ id }) => id).join(", ")}, or the path of a .toml file or a module (default: ${ENGINES[0]?.id})`,
      )
      .option("--world <dir>", "a program's own files, of a world that it has made or a game that is running")
      .option("--seed <seed>", "any text; whoever knows it can work out the world and the dice (default: random)"),
    true,
  );

export const withSettings = (command: Command): Command =>
  command
    .addOption(
      new Option(
        "--review <policy>",
        "what waits for you: all orders and turns, every turn, only what is flagged, or nothing (default: turns)",
      ).choices(["all", "turns", "flagged", "none"]),
    )
    .addOption(
      new Option("--signups <state>", "whether newcomers can sign up (default: open)").choices(["open", "closed"]),
    )
    .option(
      "--fill <n>",
      "start by itself with this many players, and take no more (default: 0, never)",
      numberFrom(0, 10_000),
    )
    .option("--successor", "open another like it when it is full")
    .option("--no-successor", "or do not (the default)")
    .option("--public", "show it on the players' site and to its webhook (default: while it is open to sign-ups)")
    .option("--no-public", "or never")
    .option("--webhook <address>", 'a Discord or Slack webhook for its public news, or "none"')
    .optionsGroup("Timing:")
    .option("--first <time>", "the first deadline, such as 2027-03-07T18:00 (default: none, and you run each turn)")
    .option(
      "--every <span>",
      "between deadlines, such as 1w; in a rolling game, the least between a player's turns, by default 3d",
    )
    .option("--zone <zone>", "whose clock that is by, such as America/Chicago")
    .option("--grace <span>", "how long after a deadline the turn is run (default: 10m)")
    .option("--remind <span>", "how long before it those without orders are reminded; 0 for never (default: 1d)")
    .option(
      "--most-missing <percent>",
      "hold the turn if more players than this sent nothing (default: 50)",
      numberFrom(0, 100),
    )
    .option("--wait <span>", "how long orders wait for corrections in a rolling game (default: 2h)")
    .option(
      "--drop-after <turns>",
      "hand a position over after this many are missed in a row (default: 0, never)",
      numberFrom(0, 1000),
    )
    .option("--most-away <turns>", "the most that a player may ask to be away for, in all (default: none)")
    .option("--extension <span>", "let each player have one deadline put off by this much (default: 0)")
    .option(
      "--post-days <n>",
      "how long before a deadline postal players are told to post (default: 4)",
      numberFrom(0, 60),
    )
    .optionsGroup("Fees:")
    .addOption(
      new Option("--fees <plan>", "what players pay (default: free)").choices([
        "free",
        "per-unit",
        "per-turn",
        "subscription",
        "season",
        "tournament",
      ]),
    )
    .option("--entry-fee <amount>", "in place of the plan's")
    .option("--turn-fee <amount>", "for a turn, or for each unit in one")
    .option("--refund <amount>", "due for each turn paid for and not played")
    .option("--cap <amount>", "the most that one turn costs; or none")
    .addOption(
      new Option("--missed <turns>", "whether a turn without orders is paid for (default: charged)").choices([
        "charged",
        "free",
      ]),
    )
    .option("--postage <rates>", 'added for each report by post; "1.10 6:1.90" is 1.90 from 6 sheets')
    .option("--postage-abroad <rates>", "the same, for those who are abroad; or none")
    .option("--prize <amount>", "for the winner (default: 25 in a tournament)")
    .option("--credit-limit <amount>", "reports are held for those who owe more (default: 25)");
