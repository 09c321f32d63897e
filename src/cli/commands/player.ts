import { Option } from "commander";
import { UsageError } from "../../base/errors.ts";
import { readBytes, readTextFile } from "../../base/files.ts";
import type { Result } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import type { Office } from "../../office/home/office.ts";
import type { NewPlayer, PlayerDetails } from "../../office/players/players.ts";
import type { Leave } from "../../office/turns/away.ts";
import type { HandOver } from "../../office/turns/succession.ts";
import { confirmOnTerminal, numberFrom, type Reasoned, type Worded, wordsIn } from "../action.ts";
import type { Command } from "../command.ts";
import { said, tableOr } from "../output.ts";

const players = () => import("../../office/players/players.ts");

type AddOptions = Omit<NewPlayer, "design"> & { species?: string; design?: string; standby?: boolean };

const PASSWORD = ["--password <password>", "for their orders (default: one is made up)"] as const;

export const withContact = (command: Command): Command =>
  command
    .option("--email <address>", "where receipts and reports go")
    .option("--postal <text>", "a postal address")
    .choice("--post-to <where>", "which rate of postage they pay (default: home)", ["home", "abroad"])
    .option(
      "--format <forms>",
      "how reports are mailed: any of text, html, pdf, json, client and zip (default: the first three)",
    )

    .choice("--delivery <how>", "how reports go (default: email if there is an address)", ["email", "post", "both"])
    .option("--zone <zone>", "their time zone, for deadlines (default: the game's)")
    .paper("for this player's PDFs (default: the office's)");

const withDetails = (command: Command): Command =>
  withContact(command)
    .option("--second-password <password>", "the one that changes the first or the address (default: one is made up)")
    .option("--alias <name>", "the name that other players see (default: --name)")
    .option("--units <n>", "where you write the reports: what per-unit fees count (default: 1)", numberFrom(0));

function handedOver({ settings }: Office, done: HandOver): Result {
  const money = (cents: number): string => formatMoney(cents, settings.currency);
  return said(
    done,
    `Player ${done.player} is now ${done.to ? `played by ${done.to}` : "left to the computer, if the game has one"}. All that the last holder had sent for coming turns is withdrawn.`,
    `The one who left has a balance of ${money(done.balance)}, and is due ${done.refund > 0 ? `a refund of ${money(done.refund)}, which waits in the queue` : "no refund"}.`,
  );
}

async function admitted(office: Office, game: string, numbers: number[]) {
  const { afterAdding, admissionLines } = await import("../../office/players/admission.ts");
  const admission = await afterAdding(office, game, numbers);
  return {
    admission: admission.started || admission.warnings.length > 0 ? admission : {},
    lines: admissionLines(game, admission),
  };
}

export function playerCommands(program: Command): void {
  const player = program.subcommand("player", "add, import, edit, drop and list players");

  withDetails(
    player
      .subcommand("add <game>", "add a player and write their welcome letter")
      .requiredOption("--name <name>", "the person's name"),
  )
    .option(...PASSWORD)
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
        "--computer [strategy]",
        "make this a computer opponent; in Coreward, an explorer, builder, trader or conqueror, and in Black Hole, a veteran or daredevil",
      ),
    )
    .inOffice(async (office, game: string, { species, design: file, standby, ...given }: AddOptions) => {
      if (standby) {
        const { id, name } = await (await players()).addStandBy(office, game, given);
        return said({ player: null, account: id }, `${name} is on the stand-by list of ${game}, with account ${id}.`);
      }
      const design = file ? readTextFile(file).split(/\r\n?|\n/) : species ? [`DESIGN ${species}`] : undefined;
      const details = { ...given, design };
      const { seat, password } = await (await players()).addPlayer(office, game, details);
      const { admission, lines } = await admitted(office, seat.game.name, [seat.number]);
      // With no address there is no welcome letter, so this is the only way to learn the password.
      const untold = seat.person.delivery === "none" && details.password === undefined && !details.computer;
      const letters = seat.turn === null ? "The welcome letter is" : "The welcome letter and set-up report are";
      return said(
        { player: seat.number, account: seat.personId, ...(untold && { password }), ...admission },
        `${seat.person.name} is player ${seat.number} in ${seat.game.name}, with account ${seat.personId}.`,
        seat.computer
          ? `The computer will play it as ${seat.computer === "explorer" ? "an" : "a"} ${seat.computer}.`
          : seat.person.delivery === "none"
            ? `They have no address, so nothing will be sent.${untold ? ` Their password is ${password}` : ""}`
            : `${letters} in the outbox${seat.person.delivery === "email" ? "" : `, for "turnsheet print ${seat.game.name}"`}.`,
        lines,
      );
    });

  withDetails(
    player.subcommand("edit <game>", "change a player's details").player().option("--name <name>", "the person's name"),
  )
    .option("--password <password>", "a new password, which is mailed to them")
    .reason()
    .inOffice(async (office, game: string, number: number, { reason, ...changes }: PlayerDetails & Reasoned) => {
      if (Object.keys(changes).length === 0)
        throw new UsageError("Say what to change, such as --email ADDRESS. See --help.");
      const { person, name: alias, units } = await (await players()).editPlayer(office, game, number, changes, reason);
      const { id: account, name, email, postal, delivery } = person;
      return said(
        { player: number, account, name, alias, email, postal, delivery },
        `Player ${number} is ${name}${alias === name ? "" : `, known in the game as ${alias}`}; ${email ?? "no e-mail address"}; delivery: ${delivery}${changes.units === undefined ? "" : `; ${count(units, "unit")}`}.`,
        (changes.password ?? changes.secondPassword) &&
          delivery !== "none" &&
          "A letter with the new password is in the outbox.",
      );
    });

  player
    .subcommand("import <game>", "add all the players in a CSV file or an .xlsx workbook, or none")
    .argument("<file>", "with the columns Name, and Email or Postal; or an address book's export")
    .option("--sheet <name>", "of a workbook (default: the one that lists people)")
    .inOffice(async (office, game: string, file: string, { sheet }: { sheet?: string }) => {
      const { seats, ignored } = await (await import("../../office/players/roster.ts")).importRoster(
        office,
        game,
        readBytes(file),
        sheet,
      );
      const added = seats.map(({ number, person }) => ({
        player: number,
        name: person.name,
        email: person.email,
        account: person.id,
      }));
      const { admission, lines } = await admitted(
        office,
        game,
        seats.map(({ number }) => number),
      );
      return said(
        { players: added, ignored, ...admission },
        `Added ${count(added.length, "player")}. The welcome letters are in the outbox.`,
        ignored.length > 0 && `Columns that were not read: ${ignored.join(", ")}.`,
        lines,
      );
    });

  player
    .subcommand("drop <game>", "give a position to the first stand-by, or else to the computer")
    .player()
    .reason("the player reads it")
    .asksFirst()
    .inOffice(async (office, game: string, number: number, { reason }: Reasoned, command: Command) => {
      await confirmOnTerminal(command, `Take position ${number} of ${game} from its player, and tell them so?`);
      return handedOver(office, await (await players()).dropPlayer(office, game, number, reason));
    });

  withContact(
    player
      .subcommand("replace <game>", "give a position to somebody else")
      .player()
      .requiredOption("--name <name>", "the new player's"),
  )
    .option(...PASSWORD)
    .reason("the one who leaves reads it")
    .inOffice(async (office, game: string, number: number, { reason, ...details }: PlayerDetails & Reasoned) =>
      handedOver(office, await (await players()).dropPlayer(office, game, number, reason, details)),
    );

  player
    .subcommand("away <game>", "enter a player's absence; they get a receipt that says what it costs")
    .player()
    .requiredOption("--turns <n>", "how many; 0 calls it off", numberFrom(0))
    .option("--from <turn>", "the first of them (default: the coming one)", numberFrom(1))
    .option("--computer", "the computer gives their orders (default: standing orders)")
    .addOption(new Option("--deputy <address>", "this person does, with a password of their own").conflicts("computer"))
    .inOffice(async (office, game: string, number: number, leave: Leave) => {
      const absence = await (await import("../../office/turns/away.ts")).enterAbsence(office, game, number, leave);
      return said(absence, `Player ${number} is told: ${absence.said}`);
    });

  player
    .subcommand("list <game>", "list a game's players, and whose orders are in")
    .inOffice(async (office, game: string) => {
      const listed = await (await import("../../office/players/player-list.ts")).listPlayers(office, game);
      const rows = listed.map(
        ({ player, name, alias, email, emailFailure, delivery, computer, over, ordersIn, awayUntil, ownId }) => [
          ownId ? `${player} (${ownId})` : player,
          alias === name ? name : `${name} (${alias})`,
          emailFailure ? `${email} (failing)` : email,
          delivery,
          over
            ? "out of the game"
            : `${ordersIn ? "in" : computer ? `computer (${computer})` : "none"}${awayUntil ? `; away to turn ${awayUntil}` : ""}`,
        ],
      );
      const warnings = await (await import("../../office/players/admission.ts")).lookAlikesAmong(office, game);
      return said(
        { players: listed, warnings },
        tableOr(`Game ${game} has no players yet.`, ["Player", "Name", "E-mail", "Delivery", "Orders"], rows),
        warnings,
      );
    });

  player
    .subcommand("notes <game>", "show or add to your private notes on a position")
    .player()
    .words("words to add")
    .option("--clear", "remove the earlier ones")
    .inOffice(async (office, game: string, number: number, given: Worded & { clear?: boolean }) => {
      const { positionNotes } = await import("../../office/players/notes.ts");
      const notes = await positionNotes(office, game, number, { add: wordsIn(given), clear: given.clear });
      return said({ notes }, (notes || "There are none.").split("\n"));
    });
}
