import { type Command, Option } from "commander";
import { count } from "../../base/text.ts";
import type { NewGame } from "../../office/games.ts";
import type { Simulation } from "../../office/simulation.ts";
import type { SecretWords } from "../../office/turns/secrets.ts";
import { inOffice, numberFrom } from "../action.ts";
import { progressBar, table } from "../output.ts";

const games = () => import("../../office/games.ts");
const MOST_PLAYERS = 10_000;

const withGameOptions = (command: Command): Command =>
  command
    .argument("<game>", "the name that players put in their orders")
    .option("--seed <seed>", "any text; whoever knows it can work out the galaxy and the dice (default: random)")
    .addOption(
      new Option("--start <start>", "players begin with one ship, or with a species and its world")
        .choices(["starship", "homeworld"])
        .default("starship"),
    )
    .option("--last-turn <n>", "end the game after this turn; the richest wins (default: open-ended)", numberFrom(1))
    .option("--win-worlds <n>", "end it as soon as a player holds this many worlds", numberFrom(2))
    .addOption(
      new Option(
        "--names <names>",
        "Jack Vance's names for Tschai and its peoples, or generated ones (default: his, unless fees are charged)",
      ).choices(["vance", "generated"]),
    );

export function gameCommands(program: Command): void {
  const game = program.command("game").description("make, start, end and list games");

  withGameOptions(game.command("new"))
    .description("make a game, which recruits until it is started")
    .addOption(new Option("--pace <pace>", "everyone's turn is run together").choices(["deadline"]))
    .addOption(new Option("--fees <plan>", "what players pay").choices(["free"]))
    .action(
      inOffice(async (office, name: string, options: NewGame) => {
        const made = await (await games()).createGame(office, name, options);
        return {
          json: { game: made.name, status: made.status },
          text: () => [
            `Game ${made.name} is recruiting.`,
            `Next: "turnsheet player add ${made.name} --name NAME --email ADDRESS".`,
          ],
        };
      }),
    );

  game
    .command("start")
    .description("place the founders and release their set-up reports")
    .argument("<game>")
    .action(
      inOffice(async (office, name: string) => {
        const players = await (await games()).startGame(office, name);
        return {
          json: { turn: 0, players },
          text: () => [
            `Game ${name} has started with ${count(players, "player")}.`,
            'Next: "turnsheet mail send" delivers the set-up reports.',
          ],
        };
      }),
    );

  game
    .command("end")
    .description("make the coming turn the last; it gives everybody a final report")
    .argument("<game>")
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, name: string, { reason }: { reason?: string }) => {
        const lastTurn = await (await games()).endGame(office, name, reason);
        return {
          json: { lastTurn },
          text: () => [
            lastTurn
              ? `Turn ${lastTurn} will be the last of ${name}. Run and release it as usual.`
              : `Game ${name} has ended without starting.`,
          ],
        };
      }),
    );

  game
    .command("list")
    .description("list the games")
    .action(
      inOffice(async (office) => {
        const listed = await (await games()).listGames(office);
        const rows = listed.map(({ game, status, turn, players, draft }) => [
          game,
          status,
          players,
          turn,
          draft ? "waiting" : "",
        ]);
        const text = () =>
          rows.length > 0
            ? table(["Game", "Status", "Players", "Last turn", "Draft"], rows)
            : ['There are no games. Make one with "turnsheet game new NAME".'];
        return { json: { games: listed }, text };
      }),
    );

  game
    .command("secret")
    .description("hide a secret of your own on a world, from the coming turn on")
    .argument("<game>")
    .argument("<hex>", "the world's six digits")
    .requiredOption("--text <text>", "what the diary says when a party finds it")
    .option(
      "--reward <reward>",
      "what the laboratory makes of it: credits, or an advance such as optics (default: the dice choose)",
    )
    .option("--reason <text>", "for the log of decisions")
    .action(
      inOffice(async (office, name: string, hex: string, words: SecretWords) => {
        const turn = await (await import("../../office/turns/secrets.ts")).planSecret(office, name, hex, words);
        return {
          json: { turn, hex },
          text: () => [`From turn ${turn}, a survey of ${hex} shows an anomaly. Any draft must be run again.`],
        };
      }),
    );

  withGameOptions(program.command("simulate"))
    .description("play a new game with computer players; it sends no mail")
    .requiredOption("--players <n>", "how many", numberFrom(1, MOST_PLAYERS))
    .requiredOption("--turns <n>", "how many to release", numberFrom(0))
    .action(
      inOffice(async (office, name: string, plan: Simulation) => {
        const { turn, ended } = await (await import("../../office/simulation.ts")).simulate(
          office,
          name,
          plan,
          progressBar("Turns"),
        );
        return {
          json: { turn },
          text: () => [
            `Game ${name} has played ${count(turn, "turn")}, and ${ended ? "has ended" : "the orders for the next are in"}.`,
            `See "turnsheet report ${name} 1".`,
          ],
        };
      }),
    );
}
