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

async function progressInWords(desk: Desk, game: Game): Promise<string> {
  const { fill } = settingsOf(game);
  if (game.status === "running")
    return `It has ${game.turn === 0 ? "just begun" : `played ${count(game.turn, "turn")}`}, and takes newcomers.`;
  if (!fill) return "It has not started yet.";
  if (fill === 1) return "You play it alone, and it starts as soon as the moderator accepts your sign-up.";
  return `It starts when it has ${count(fill, "player")}, and wants ${fill - (await seatsIn(desk, game))} more.`;
}

export async function describeOpening(desk: Desk, game: Game): Promise<OpenGame> {
  const ending = game.lastTurn ? ` It ends after turn ${game.lastTurn}.` : "";
  return {
    game: game.name,
    title: titleOf(desk, game),
    standing: (await progressInWords(desk, game)) + deadlineInWords(desk, game) + ending,
    pace: paceInWords(game),
    price: planInWords(desk, game) ?? "It is free.",
  };
}
