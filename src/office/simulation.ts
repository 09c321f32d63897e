import { inBatches } from "../base/batches.ts";
import { computerOrders, strategyFor } from "../game/index.ts";
import type { Game } from "../store/database.ts";
import { createGame, type NewGame, startGame } from "./games.ts";
import type { Seat } from "./lookup.ts";
import { comingTurn } from "./lookup.ts";
import { activeSeats } from "./notifying.ts";
import type { Desk } from "./office.ts";
import { type Office, reading, writing } from "./office.ts";
import { hashPassword, inventPassword } from "./passwords.ts";
import { submitOrders } from "./receipts.ts";
import { OrderFile } from "./submissions.ts";
import { releaseTurn } from "./turns/releasing.ts";
import { runDraft } from "./turns/running.ts";

const SEATS_AT_ONCE = 25;

export interface Simulation extends NewGame {
  players: number;
  turns: number;
}

/** They have no addresses, so no mail goes out. */
export async function startComputerGame(office: Office, name: string, plan: Omit<Simulation, "turns">): Promise<Game> {
  const game = await createGame(office, name, plan);
  // Nobody is told this password; "player edit" sets one for a person who takes a position over.
  const passwordHash = await hashPassword(inventPassword());
  const numbers = Array.from({ length: plan.players }, (_, index) => index + 1);
  await writing(office, async ({ tx }) => {
    const people = await tx.person.createManyAndReturn({
      data: numbers.map((number) => ({ name: `Computer ${number}`, delivery: "none" as const })),
    });
    await tx.position.createMany({
      data: people.map(({ id, name }, index) => ({
        gameId: game.id,
        number: index + 1,
        name,
        personId: id,
        passwordHash,
        secondHash: passwordHash,
        computer: strategyFor(index + 1),
      })),
    });
  });
  await startGame(office, name);
  return game;
}

/** Plays a new game with computer players, and stops with the next turn's orders in. */
export async function simulate(
  office: Office,
  name: string,
  plan: Simulation,
  progress: (done: number, total: number) => void,
): Promise<{ turn: number; ended: boolean }> {
  const game = await startComputerGame(office, name, plan);
  for (let turn = 0; turn <= plan.turns; turn++) {
    if (turn > 0) {
      await runDraft(office, name);
      const { final } = await releaseTurn(office, name, { reason: "Simulation" });
      if (final) {
        progress(plan.turns, plan.turns);
        return { turn, ended: true };
      }
    }
    const seats = await reading(office, (desk) => activeSeats(desk, game.id));
    for (const batch of inBatches(seats, SEATS_AT_ONCE))
      await writing(office, async (desk) => {
        for (const seat of batch) await playFor(desk, seat);
      });
    progress(turn, plan.turns);
  }
  return { turn: plan.turns, ended: false };
}

async function playFor(desk: Desk, seat: Seat): Promise<void> {
  const [turn, at] = [comingTurn(seat), desk.now()];
  const file = await OrderFile.open(desk, seat, turn);
  const text = computerOrders(file.view, strategyFor(seat.number));
  await submitOrders(
    desk,
    seat,
    { text, turn, source: "computer", mailId: null, writtenAt: at, receivedAt: at, remarks: [] },
    file,
  );
}
