import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { titleOf } from "./engines.ts";
import { planInWords } from "./fee-plans.ts";
import { paceInWords } from "./pace.ts";
import { settingsOf } from "./settings.ts";
import { seatsIn } from "./vacancies.ts";

/** What anybody may know of a game. */
export interface OpenGame {
  game: string;
  title: string;
  standing: string;
  pace: string;
  price: string;
}

export async function describeOpening(desk: Desk, game: Game): Promise<OpenGame> {
  const { fill } = settingsOf(game);
  const ending = game.lastTurn ? ` It ends after turn ${game.lastTurn}.` : "";
  const standing =
    game.status === "running"
      ? `It has played ${count(game.turn, "turn")}, and takes newcomers.`
      : fill
        ? `It starts when it has ${count(fill, "player")}, and wants ${fill - (await seatsIn(desk, game))} more.`
        : "It has not started yet.";
  return {
    game: game.name,
    title: titleOf(desk, game),
    standing: standing + ending,
    pace: paceInWords(game),
    price: planInWords(desk, game) ?? "It is free.",
  };
}
