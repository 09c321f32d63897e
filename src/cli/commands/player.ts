import { readFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { UsageError } from "../../base/errors.ts";
import { readTextFile, withFile } from "../../base/files.ts";
import { type Result, table } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import type { Office } from "../../office/home/office.ts";
import type { NewPlayer, PlayerDetails } from "../../office/players/players.ts";
import type { HandOver } from "../../office/turns/succession.ts";
import {
  confirmOnTerminal,
  inOffice,
  numberFrom,
  type Worded,
  withPlayer,
  withWords,
  wordsIn,
  yesOption,
} from "../action.ts";
import { paperOption } from "./office.ts";

const players = () => import("../../office/players/players.ts");

type AddOptions = Omit<NewPlayer, "design"> & { species?: string; design?: string; standby?: boolean };

const withContact = (command: Command): Command =>
  command
    .option("--email <address>", "where receipts and reports go")
    .option("--postal <text>", "a postal address")
    .option("--format <forms>", "how reports are mailed: any of text, html, pdf and json (default: the first three)")

    .addOption(
      new Option("--delivery <how>", "how reports go (default: email if there is an address)").choices([
        "email",
        "post",
        "both",
      ]),
    )
    .option("--zone <zone>", "their time zone, for deadlines (default: the game's)")
    .addOption(paperOption("for this player's PDFs (default: the office's)"));

const withDetails = (command: Command): Command =>
  withContact(command)
    .option("--second-password <password>", "the one that changes the first or the address (default: one is made up)")
    .option("--alias <name>", "the name that other players see (default: --name)")
    .option("--units <n>", "where you write the reports: what per-unit fees count (default: 1)", numberFrom(0));

function handedOver({ settings }: Office, done: HandOver): Result {
  const money = (cents: number): string => formatMoney(cents, settings.currency);
  const text = () => [
    `Player ${done.player} is now ${done.to ? `played by ${done.to}` : "left to the computer, if the game has one"}. Any orders and special actions that were waiting are withdrawn.`,
    `The one who left has a balance of ${money(done.balance)}, and is due ${done.refund > 0 ? `a refund of ${money(done.refund)}, which waits in the queue` : "no refund"}.`,
  ];
  return { json: done, text };
}

export function playerCommands(program: Command): void {
  const player = program.command("player").description("add, import, edit, drop and list players");

  withDetails(player.command("add").argument("<game>").requiredOption("--name <name>", "the person's name"))
    .description("add a player and write their welcome letter")
    .option("--password <password>", "for their orders (default: one is made up)")
    .addOption(
      new Option("--standby", "put them on the list for a position that somebody leaves").conflicts([
        "computer",
        "species",
        "design",
        "password",
      ]),
    )
    .option("--species <name>", "a ready-made design, in a homeworld game (default: the player sends one)")
    .addOption(new Option("--design <file>", "a file with the lines of their own design").conflicts("species"))
    .addOption(
      new Option(
        "--computer <strategy>",
        "make this a computer opponent; in Coreward, an explorer, builder, trader or conqueror",
      ),
    )
    .action(
      inOffice(async (office, game: string, { species, design: file, standby, ...given }: AddOptions) => {
        if (standby) {
          const { id, name } = await (await players()).addStandBy(office, game, given);
          return {
            json: { player: null, account: id },
            text: () => [`${name} is on the stand-by list of ${game}, with account ${id}.`],
          };
        }
        const design = file ? readTextFile(file).split(/\r\n?|\n/) : species ? [`DESIGN ${species}`] : undefined;
        const details = { ...given, design };
        const { seat, password } = await (await players()).addPlayer(office, game, details);
        // With no address there is no welcome letter, so this is the only way to learn the password.
        const untold = seat.person.delivery === "none" && details.password === undefined && !details.computer;
        const letters = seat.turn === null ? "The welcome letter is" : "The welcome letter and set-up report are";
        return {
          json: { player: seat.number, account: seat.personId, ...(untold && { password }) },
          text: () => [
            `${seat.person.name} is player ${seat.number} in ${seat.game.name}, with account ${seat.personId}.`,
            details.computer
              ? `The computer will play it as ${details.computer === "explorer" ? "an" : "a"} ${details.computer}.`
              : seat.person.delivery === "none"
                ? `They have no address, so nothing will be sent.${untold ? ` Their password is ${password}` : ""}`
                : `${letters} in the outbox${seat.person.delivery === "email" ? "" : `, for "turnsheet print ${seat.game.name}"`}.`,
          ],
        };
      }),
    );

  withDetails(withPlayer(player.command("edit")).option("--name <name>", "the person's name"))
    .description("change a player's details")
    .option("--password <password>", "a new password, which is mailed to them")
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(
        async (office, game: string, number: number, { reason, ...changes }: PlayerDetails & { reason?: string }) => {
          if (Object.keys(changes).length === 0)
            throw new UsageError("Say what to change, such as --email ADDRESS. See --help.");
          const { person, name: alias } = await (await players()).editPlayer(office, game, number, changes, reason);
          const { id: account, name, email, postal, delivery } = person;
          return {
            json: { player: number, account, name, alias, email, postal, delivery },
            text: () => [
              `Player ${number} is ${name}${alias === name ? "" : `, known in the game as ${alias}`}; ${email ?? "no e-mail address"}; delivery: ${delivery}.`,
              ...((changes.password ?? changes.secondPassword) && delivery !== "none"
                ? ["A letter with the new password is in the outbox."]
                : []),
            ],
          };
        },
      ),
    );

  player
    .command("import")
    .description("add all the players in a CSV file or an .xlsx workbook, or none")
    .argument("<game>")
    .argument("<file>", "with the columns Name, and Email or Postal; or an address book's export")
    .option("--sheet <name>", "of a workbook (default: the one that lists people)")
    .action(
      inOffice(async (office, game: string, file: string, { sheet }: { sheet?: string }) => {
        const { seats, ignored } = await (await import("../../office/players/roster.ts")).importRoster(
          office,
          game,
          withFile("read", file, () => readFileSync(file === "-" ? 0 : file)),
          sheet,
        );
        const added = seats.map(({ number, person }) => ({
          player: number,
          name: person.name,
          email: person.email,
          account: person.id,
        }));
        const text = () => [
          `Added ${count(added.length, "player")}. The welcome letters are in the outbox.`,
          ...(ignored.length > 0 ? [`Columns that were not read: ${ignored.join(", ")}.`] : []),
        ];
        return { json: { players: added, ignored }, text };
      }),
    );

  withPlayer(player.command("drop"))
    .description("give a position to the first stand-by, or else to the computer")
    .option("--reason <text>", "the player reads it")
    .addOption(yesOption())
    .action(
      inOffice(async (office, game: string, number: number, { reason }: { reason?: string }, command: Command) => {
        await confirmOnTerminal(command, `Take position ${number} of ${game} from its player, and tell them so?`);
        return handedOver(office, await (await players()).dropPlayer(office, game, number, reason));
      }),
    );

  withContact(withPlayer(player.command("replace")).requiredOption("--name <name>", "the new player's"))
    .description("give a position to somebody else")
    .option("--password <password>", "for their orders (default: one is made up)")
    .option("--reason <text>", "the one who leaves reads it")
    .action(
      inOffice(
        async (office, game: string, number: number, { reason, ...details }: PlayerDetails & { reason?: string }) =>
          handedOver(office, await (await players()).dropPlayer(office, game, number, reason, details)),
      ),
    );

  player
    .command("list")
    .description("list a game's players, and whose orders are in")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const listed = await (await import("../../office/players/player-list.ts")).listPlayers(office, game);
        const rows = listed.map(({ player, name, alias, email, emailFailure, delivery, computer, over, ordersIn }) => [
          player,
          alias === name ? name : `${name} (${alias})`,
          emailFailure ? `${email} (failing)` : email,
          delivery,
          over ? "out of the game" : ordersIn ? "in" : computer ? `computer (${computer})` : "none",
        ]);
        return {
          json: { players: listed },
          text: () =>
            rows.length > 0
              ? table(["Player", "Name", "E-mail", "Delivery", "Orders"], rows)
              : [`Game ${game} has no players yet.`],
        };
      }),
    );

  withWords(withPlayer(player.command("notes")), "words to add")
    .description("show or add to your private notes on a position")
    .option("--clear", "remove the earlier ones")
    .action(
      inOffice(async (office, game: string, number: number, given: Worded & { clear?: boolean }) => {
        const { positionNotes } = await import("../../office/players/notes.ts");
        const notes = await positionNotes(office, game, number, { add: wordsIn(given), clear: given.clear });
        return { json: { notes }, text: () => (notes || "There are none.").split("\n") };
      }),
    );
}
