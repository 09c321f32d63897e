import { UsageError } from "../../base/errors.ts";
import { engineOf } from "../games/engines.ts";
import { markPrizeDue } from "../games/game.ts";
import { editPosition, findSeat, startedGame } from "../games/positions.ts";
import { standingsIn } from "../games/standings.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { offerPrizes } from "../turns/prizes.ts";

function scoreIn(typed: string): [player: number, score: number] {
  const [, player, score] = /^(\d{1,6}) ?= ?(-?\d{1,12}(?:\.\d{1,6})?)$/.exec(typed.trim()) ?? [];
  if (!player || !score)
    throw new UsageError(`"${typed}" is not a player's number and a score. Write one such as 3=120.`);
  return [Number(player), Number(score)];
}

async function enterScores(desk: Desk, name: string, typed: readonly string[]): Promise<void> {
  const game = await startedGame(desk, name);
  if (engineOf(desk, game).standings) throw new UsageError(`The engine of ${game.name} keeps the score itself.`);
  for (const [player, score] of typed.map(scoreIn))
    await editPosition(desk, (await findSeat(desk, name, player)).id, { score });
  await markPrizeDue(desk, game.id, game.status === "ended");
  await logDecision(desk, { gameId: game.id, action: "score", subject: `${game.name}: ${typed.join(", ")}` });
}

/** With the scores that the moderator has typed taken in first. */
export async function showStandings(office: Office, name: string, scores: readonly string[] = []) {
  if (scores.length > 0) {
    await writing(office, (desk) => enterScores(desk, name, scores));
    await offerPrizes(office);
  }
  return reading(office, async (desk) => {
    const game = await startedGame(desk, name);
    const players = (await standingsIn(desk, game)).map(({ seat, rank, score }) => ({
      player: seat.number,
      name: seat.name,
      rank,
      score,
    }));
    return { game: game.name, turn: game.turn, final: game.status === "ended", players };
  });
}
