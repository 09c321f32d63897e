import { replaceLastShip } from "./combat/after/underwriters.ts";
import { fightBattles } from "./combat/battles.ts";
import type { Roll } from "./dice.ts";
import { produce } from "./empire/colonies.ts";
import { lookAround, makeContact } from "./empire/contact.ts";
import { sellSalvage } from "./empire/ports.ts";
import { recover } from "./empire/ships.ts";
import type { Failure } from "./events.ts";
import { endureCaptivity } from "./expedition/captives.ts";
import { listenInPort } from "./expedition/rumours.ts";
import { analyseSamples, hideSecrets } from "./expedition/secrets.ts";
import { runExpeditions } from "./expedition/week.ts";
import type { Phase } from "./orders/declaration.ts";
import { type GoodOrder, readOrders } from "./orders/reader.ts";
import { type Occasion, Run } from "./run.ts";
import { conclude, type Outcome, type View } from "./view.ts";
import type { World } from "./world.ts";

/** A player who acts in a run: their last view, and the orders on file. */
export interface Actor {
  view: View;
  orders: readonly string[];
}

interface Acting {
  player: number;
  orders: GoodOrder[];
}

type Step = (run: Run, acting: readonly Acting[]) => void;

const orders =
  (phase: Phase): Step =>
  (run, acting) => {
    for (const { player, orders } of acting) {
      for (const { order, unit, text, carryOut } of orders) {
        if (order.phase !== phase) continue;
        const failure = carryOut(run, player);
        run.emit(player, { type: "order", unit, order: text, failure }, contestRolls(run, player, failure));
      }
    }
  };

const everyone =
  (rule: (run: Run, player: number) => void): Step =>
  (run, acting) => {
    for (const { player } of acting) rule(run, player);
  };

/** The sequence of a turn. Every player's part in a step is done before the next step begins. */
const SEQUENCE: Record<string, Step[]> = {
  "The moderator's secrets": [hideSecrets],
  "Standing orders and diplomacy": [orders("standing-orders"), orders("missile-plans"), orders("tactics")],
  Transfers: [orders("transfers")],
  Movement: [orders("movement"), orders("towing")],
  Contact: [everyone(lookAround), everyone(makeContact)],
  "Space battles": [
    (run, acting) =>
      fightBattles(
        run,
        acting.map(({ player }) => player),
      ),
  ],
  "Surveys and expeditions": [
    everyone(analyseSamples),
    everyone(endureCaptivity),
    orders("surveys"),
    orders("landings"),
    orders("expeditions"),
    everyone(runExpeditions),
  ],
  Colonisation: [orders("colonisation")],
  Trade: [everyone(sellSalvage), everyone(listenInPort)],
  Production: [orders("production"), everyone(produce)],
  "Repair and recovery": [orders("repair"), everyone(recover), orders("disposal"), everyone(replaceLastShip)],
  "A last look round": [everyone(lookAround), everyone(makeContact)],
};

export function runTurn(world: World, occasion: Occasion, actors: readonly Actor[]): Outcome {
  const run = new Run(world, occasion);
  const acting = actors
    .map((actor) => ({ actor, lot: run.precedence(actor.view.player).lot }))
    .sort((a, b) => b.lot - a.lot || Number(a.actor.view.home) - Number(b.actor.view.home))
    .map(({ actor }) => takeOrders(run, actor));
  for (const step of Object.values(SEQUENCE).flat()) step(run, acting);
  return conclude(
    run,
    acting.map(({ player }) => player).sort((a, b) => a - b),
  );
}

function takeOrders(run: Run, { view, orders: text }: Actor): Acting {
  const orders = readOrders([], view, text).units.flatMap((unit) => unit.orders);
  if (orders.length === 0) run.emit(view.player, { type: "no-orders" });
  return { player: view.player, orders };
}

/** The dice that decided which of two players came first to a world in the same turn. */
function contestRolls(run: Run, player: number, failure: Failure | null): Roll[] {
  if (failure?.reason !== "world-taken" || !failure.thisTurn) return [];
  return [player, failure.by].flatMap((rival) => run.precedence(rival).rolls);
}
