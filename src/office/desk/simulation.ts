import { inBatches } from "../../base/batches.ts";
import { UsageError } from "../../base/errors.ts";
import { computersSecret } from "../../kit/dice.ts";
import { wrongPlayerCount } from "../../kit/player-count.ts";
import type { Game } from "../../store/database.ts";
import { engineCalled, engineOf, unsupported } from "../games/engines.ts";
import { hashPassword, inventPassword } from "../games/passwords.ts";
import { activeSeats, addPositions, comingTurn, type Seat } from "../games/positions.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { submitOrders } from "../orders/receipts.ts";
import { registerComputers } from "../people/people.ts";
import { releaseTurn } from "../turns/release.ts";
import { runDraft } from "../turns/run.ts";
import { createGame, type NewGame, startGame } from "./games.ts";

const SEATS_AT_ONCE = 25;

export interface Simulation extends NewGame {
  players: number;
  turns: number;
}

/** They have no addresses, so no mail goes out. */
export async function startComputerGame(office: Office, name: string, plan: Omit<Simulation, "turns">): Promise<Game> {
  const engine = await engineCalled(office, plan.engine);
  const { bot, id } = engine;
  if (!bot) throw unsupported({ name, engine: id }, "computer players");
  const wrong = wrongPlayerCount(engine, plan.players);
  if (wrong) throw new UsageError(`${wrong}, so --players cannot be ${plan.players}.`);
  const game = await createGame(office, name, plan);
  // Nobody is told this password; "player edit" sets one for a person who takes a position over.
  const passwordHash = await hashPassword(inventPassword());
  const numbers = Array.from({ length: plan.players }, (_, index) => index + 1);
  await writing(office, async (desk) => {
    const positions = (await registerComputers(desk, numbers)).map(({ id: personId, name }, index) => ({
      name: bot.nameFor?.(index + 1) ?? name,
      personId,
      passwordHash,
      secondHash: passwordHash,
      computer: bot.strategyFor(index + 1),
    }));
    await addPositions(desk, game.id, positions);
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
    await orderForComputers(office, game);
    progress(turn, plan.turns);
  }
  return { turn: plan.turns, ended: false };
}

export async function orderForComputers(office: Office, game: Game): Promise<void> {
  const seats = await reading(office, (desk) => activeSeats(desk, game.id));
  for (const batch of inBatches(seats, SEATS_AT_ONCE)) await playFor(office, batch);
}

async function playFor(office: Office, seats: readonly Seat[]): Promise<void> {
  const played: { seat: Seat; file: OrderFile; text: string[] }[] = [];
  for (const seat of seats) {
    const file = await reading(office, (desk) => OrderFile.open(desk, seat, comingTurn(seat)));
    const text =
      engineOf(office, seat.game).bot?.orders(file.last, seat.computer ?? "", computersSecret(seat.game.seed)) ?? [];
    await file.checkAhead(text);
    played.push({ seat, file, text });
  }
  await writing(office, async (desk) => {
    const sent = { source: "computer", mailId: null, writtenAt: desk.now(), receivedAt: desk.now(), remarks: [] };
    for (const { seat, file, text } of played)
      await submitOrders(desk, seat, { ...sent, text, turn: comingTurn(seat) }, file);
  });
}
