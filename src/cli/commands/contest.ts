import { table } from "../../base/lines.ts";
import { collect } from "../action.ts";
import type { Command } from "../command.ts";
import { said, tableOr } from "../output.ts";

export function contestCommands(program: Command): void {
  program
    .subcommand("standings <game>", "show a game's order, as of its last released turn")
    .option("--score <player=score>", "enter one, where the engine keeps none; give it once for each", collect)
    .inOffice(async (office, game: string, { score }: { score?: string[] }) => {
      const standings = await (await import("../../office/desk/standings.ts")).showStandings(office, game, score);
      const { players, final, turn } = standings;
      return said(
        standings,
        { strong: `${standings.game}, ${final ? "at its end" : `after turn ${turn}`}` },
        table(
          ["Rank", "Player", "Name", "Score"],
          players.map(({ rank, player, name, score }) => [rank, player, name, score]),
        ),
        players.some(({ score }) => score === null) &&
          "Its engine keeps no score. Enter each with --score PLAYER=SCORE.",
      );
    });

  program
    .subcommand("ratings", "rate people over all the finished games of each engine")
    .option("--engine <engine>", "only this one's")
    .inOffice(async (office, { engine }: { engine?: string }) => {
      const people = await (await import("../../office/desk/ratings.ts")).listRatings(office, engine);
      const rows = people.map(({ engine, name, rating, games }) => [engine, name, rating, games]);
      return said({ people }, tableOr("Nobody has finished a game yet.", ["Engine", "Name", "Rating", "Games"], rows));
    });
}
