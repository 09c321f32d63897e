import { type Command, Option } from "commander";
import { numberFrom } from "../action.ts";

export const withTerms = (command: Command): Command =>
  command
    .option("--last-turn <n>", "end the game after this turn; the richest wins (default: open-ended)", numberFrom(0))
    .option("--win-worlds <n>", "end it as soon as a player holds this many worlds", numberFrom(0));

export const withGameOptions = (command: Command): Command =>
  withTerms(
    command
      .argument("<game>", "the name that players put in their orders")
      .option("--seed <seed>", "any text; whoever knows it can work out the galaxy and the dice (default: random)")
      .addOption(
        new Option("--start <start>", "players begin with one ship, or with a species and its world")
          .choices(["starship", "homeworld"])
          .default("starship"),
      )
      .addOption(
        new Option(
          "--names <names>",
          "Jack Vance's names for Tschai and its peoples, or generated ones (default: his, unless fees are charged)",
        ).choices(["vance", "generated"]),
      ),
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
      new Option("--signups <state>", "whether newcomers can sign up by mail (default: open)").choices([
        "open",
        "closed",
      ]),
    )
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
      ]),
    )
    .option("--entry-fee <amount>", "in place of the plan's")
    .option("--turn-fee <amount>", "for a turn, or for each ship or colony in one")
    .option("--refund <amount>", "due for each turn paid for and not played")
    .option("--cap <amount>", "the most that one turn costs; or none")
    .addOption(
      new Option("--missed <turns>", "whether a turn without orders is paid for (default: charged)").choices([
        "charged",
        "free",
      ]),
    )
    .option("--postage <amount>", "added for each report by post")
    .option("--credit-limit <amount>", "reports are held for those who owe more (default: 25)");
