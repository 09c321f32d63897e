import { computerOrders, strategyFor } from "../game/index.ts";
import { createGame, type NewGame, startGame } from "./games.ts";
import { comingTurn, findSeat } from "./lookup.ts";
import { type Office, writing } from "./office.ts";
import { hashPassword, inventPassword } from "./passwords.ts";
import { createSeat } from "./players.ts";
import { submitOrders } from "./receipts.ts";
import { releaseTurn } from "./turns/releasing.ts";
import { releasedReport } from "./turns/reports.ts";
import { runDraft } from "./turns/running.ts";

export interface Simulation extends NewGame {
  players: number;
  turns: number;
}

/** Plays a new game with computer players, and stops with the next turn's orders in. They have no addresses, so no mail goes out. */
export async function simulate(
  office: Office,
  name: string,
  plan: Simulation,
  progress: (done: number, total: number) => void,
): Promise<{ turn: number; ended: boolean }> {
  const game = await createGame(office, name, plan);
  // Nobody is told this password; "player edit" sets one for a person who takes a position over.
  const passwordHash = await hashPassword(inventPassword());
  const players = Array.from({ length: plan.players }, (_, index) => index + 1);
  await writing(office, async (desk) => {
    for (const player of players) {
      const person = await desk.tx.person.create({ data: { name: `Computer ${player}`, delivery: "none" } });
      await createSeat(desk, game, person, person.name, {
        passwordHash,
        secondHash: passwordHash,
        computer: strategyFor(player),
      });
    }
  });
  await startGame(office, name);

  for (let turn = 0; turn <= plan.turns; turn++) {
    if (turn > 0) {
      await runDraft(office, name);
      const { final } = await releaseTurn(office, name, { reason: "Simulation" });
      if (final) {
        progress(plan.turns, plan.turns);
        return { turn, ended: true };
      }
    }
    for (const player of players) await playFor(office, name, player);
    progress(turn, plan.turns);
  }
  return { turn: plan.turns, ended: false };
}

function playFor(office: Office, game: string, player: number): Promise<unknown> {
  return writing(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const text = computerOrders(await releasedReport(desk, seat), strategyFor(player));
    const at = desk.now();
    return submitOrders(desk, seat, {
      text,
      turn: comingTurn(seat),
      source: "computer",
      mailId: null,
      writtenAt: at,
      receivedAt: at,
      remarks: [],
    });
  });
}
