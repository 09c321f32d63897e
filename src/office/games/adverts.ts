import { count } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { deadlineAfter, deadlineFrom } from "./calendar.ts";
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

function deadlineInWords({ now }: Desk, game: Game): string {
  const settings = settingsOf(game);
  if (game.status === "running")
    return game.deadline && game.deadline > now() && !game.paused
      ? ` The next deadline is ${formatTime(game.deadline, settings.zone)}.`
      : "";
  const first = (settings.fill ? deadlineFrom : deadlineAfter)(now(), settings);
  return first ? ` The first deadline is ${formatTime(first, settings.zone)}, if it has started by then.` : "";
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
    standing: standing + deadlineInWords(desk, game) + ending,
    pace: paceInWords(game),
    price: planInWords(desk, game) ?? "It is free.",
  };
}
