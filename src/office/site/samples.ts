import { coverFor } from "../../kit/cover.ts";
import { fittingPlayerCount } from "../../kit/player-count.ts";
import { playtest } from "../../kit/playtest.ts";
import type { Game } from "../../store/database.ts";
import { engineOf, termsOf, titleOf } from "../games/engines.ts";
import type { Office } from "../home/office.ts";

const SAMPLE = { seed: "sample", players: 4, turns: 4 };

/** Of a game that computer players play in memory with the same rules and another seed, so it betrays no real one. */
export async function sampleReport(office: Office, game: Game): Promise<string | null> {
  const engine = engineOf(office, game);
  if (!engine.bot) return null;
  const players = Array.from({ length: fittingPlayerCount(engine, SAMPLE.players) }, (_, index) => index + 1);
  const names = players.map((player) => engine.bot?.nameFor?.(player) ?? `Player ${player}`);
  const trial = await playtest(engine, { seed: SAMPLE.seed, players: names, terms: termsOf(game) });
  for (let turn = 1; turn <= SAMPLE.turns && !trial.isOver && turn !== game.lastTurn; turn++)
    await trial.turn(
      Object.fromEntries(
        players.flatMap((player) => (trial.view(player).over ? [] : [[player, trial.computerOrders(player)]])),
      ),
    );
  const document = trial.view(1);
  const cover = coverFor(document, engine, { title: titleOf(office, game), game: "sample", office: office.settings });
  return (
    await (await engine.renderer()).html({ document, cover }, { house: office.house(), omit: () => undefined }, false)
  ).html;
}
