import { type Command, Option } from "commander";
import { UsageError } from "../../base/errors.ts";
import { readTextFile } from "../../base/files.ts";
import type { NewPlayer, PlayerDetails } from "../../office/players.ts";
import { inOffice, withPlayer } from "../action.ts";
import { table } from "../output.ts";
import { paperOption } from "./office.ts";

const players = () => import("../../office/players.ts");

type AddOptions = Omit<NewPlayer, "design"> & { species?: string; design?: string };

const withDetails = (command: Command): Command =>
  command
    .option("--email <address>", "where receipts and reports go")
    .option("--postal <text>", "a postal address")
    .option("--format <forms>", "how reports are mailed: any of text, html, pdf and json (default: the first three)")
    .option("--second-password <password>", "the one that changes the first or the address (default: one is made up)")
    .option("--alias <name>", "the name that other players see (default: --name)")
    .addOption(
      new Option("--delivery <how>", "how reports go (default: email if there is an address)").choices([
        "email",
        "post",
        "both",
      ]),
    )
    .addOption(paperOption("for this player's PDFs (default: the office's)"));

export function playerCommands(program: Command): void {
  const player = program.command("player").description("add, edit and list players");

  withDetails(player.command("add").argument("<game>").requiredOption("--name <name>", "the person's name"))
    .description("add a player and write their welcome letter")
    .option("--password <password>", "for their orders (default: one is made up)")
    .option("--species <name>", "a ready-made design, in a homeworld game (default: the player sends one)")
    .addOption(new Option("--design <file>", "a file with the lines of their own design").conflicts("species"))
    .addOption(
      new Option("--computer <strategy>", "make this a computer opponent").choices([
        "explorer",
        "builder",
        "trader",
        "conqueror",
      ]),
    )
    .action(
      inOffice(async (office, game: string, { species, design: file, ...given }: AddOptions) => {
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
                : `${letters} in the outbox.`,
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
    .command("list")
    .description("list a game's players, and whose orders are in")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const listed = await (await players()).listPlayers(office, game);
        const rows = listed.map(({ player, name, alias, email, emailFailure, delivery, computer, ordersIn }) => [
          player,
          alias === name ? name : `${name} (${alias})`,
          emailFailure ? `${email} (failing)` : email,
          delivery,
          ordersIn ? "in" : computer ? `computer (${computer})` : "none",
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
}
