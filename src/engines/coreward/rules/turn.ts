import type { Roll } from "../../../kit/dice.ts";
import { wardensOrders } from "../bots/computer-player.ts";
import { fightBattles, replaceLastShip } from "./combat/battles.ts";
import { holdDown } from "./conquest/invasion.ts";
import { breakTruce, hasTruce } from "./deals/pacts.ts";
import { reckonDeals } from "./deals/reckoning.ts";
import { poseDilemmas } from "./dilemmas/posing.ts";
import { followScript } from "./dilemmas/script.ts";
import { settleDilemmas } from "./dilemmas/settling.ts";
import { settleContracts } from "./economy/contracts.ts";
import { hailNeighbours, lookAround, makeContact } from "./empire/chart.ts";
import { hearOfNeighbours, relationTo } from "./empire/contacts.ts";
import { closeDesign } from "./empire/empires.ts";
import { payInstalment, payUpkeep, produce } from "./empire/production.ts";
import { recover } from "./empire/ships.ts";
import { sellCargoes } from "./empire/trade.ts";
import { settleVictory } from "./ending/victory.ts";
import type { Failure } from "./events.ts";
import { holdSales } from "./exchange/sales.ts";
import { endureCaptivity } from "./expedition/captives.ts";
import { analyseSamples, listenInPort } from "./expedition/finds.ts";
import { runExpeditions } from "./expedition/landing.ts";
import { settleBeacons } from "./glory/beacons.ts";
import { reckonGlory } from "./glory/reckoning.ts";
import { raid } from "./hazard/corsairs.ts";
import { rouseWardens, trespass } from "./hazard/wardens.ts";
import { carryOutConsequences } from "./moderation/effects.ts";
import { type Acting, actingOn, carryOut, kindOf } from "./orders/acting.ts";
import type { Phase } from "./orders/declaration.ts";
import { readOrders } from "./orders/reader.ts";
import { WARDENS } from "./records.ts";
import { type Occasion, Run } from "./run.ts";
import { concludeStreaming, gathered, type Outcome, type StreamedOutcome, type View, viewOf } from "./view.ts";
import type { World } from "./world.ts";

/** A player who acts in a run: their last view, and the orders on file. */
interface Actor {
  view: View;
  orders: readonly string[];
}

interface Step {
  (run: Run, acting: readonly Acting[], carryOutDeed: typeof carryOut): void;
  foreseeable?: boolean;
}

/** A step that a rehearsal plays too, as it needs no dice and nothing that the player cannot know. */
const foreseeable = (step: Step): Step => Object.assign(step, { foreseeable: true });

const orders = (phase: Phase): Step =>
  foreseeable((run, acting, carryOutDeed) => {
    for (const { player, phases } of acting) {
      for (const read of phases[phase] ?? []) {
        const [order, { text, standing }] = [kindOf(read), read];
        for (const deed of read.deeds) {
          const failure = carryOutDeed(run, player, order, deed);
          run.emit(
            player,
            { type: "order", unit: deed.unit, order: text, standing, failure },
            contestRolls(run, player, failure),
          );
        }
      }
    }
  });

const everyone =
  (rule: (run: Run, player: number) => void): Step =>
  (run, acting) => {
    for (const { player } of acting) rule(run, player);
  };

/** A ship that has come to blockade or invade a world must first fight whatever guards it. */
const declareAssaults: Step = (run, acting) => {
  for (const { player, phases } of acting) {
    for (const read of Object.values(phases).flat()) {
      const order = kindOf(read);
      if (!order.assault) continue;
      for (const { unit, at, details: meant } of read.deeds) {
        const ship = run.world.find("ship", player, unit.number);
        if (ship?.hex !== at) continue;
        const ruler = run.colonyAt(ship.hex)?.owner ?? player;
        // Only an order that was meant for that ruler, and whose receipt gave a warning, breaks a truce.
        if (ruler === meant && relationTo(run, player, ruler) !== "ally") breakTruce(run, player, ruler);
        if (hasTruce(run, player, ruler)) continue;
        if (run.assaults.get(ship.key) !== "invade") run.assaults.set(ship.key, order.assault);
      }
    }
  }
};

const playersIn = (acting: readonly Acting[]): number[] => acting.map(({ player }) => player);

const together =
  (rule: (run: Run, players: number[]) => void): Step =>
  (run, acting) =>
    rule(run, playersIn(acting));

/** The sequence of a turn, up to victory. Every player's part in a step is done before the next step begins. */
const SEQUENCE: Record<string, Step[]> = {
  Designs: [orders("ready-made"), orders("design"), everyone(closeDesign)],
  "Standing orders and diplomacy": [
    orders("fleets"),
    orders("standing-orders"),
    orders("missile-plans"),
    orders("tactics"),
  ],
  Transfers: [orders("transfers")],
  Movement: [orders("movement"), orders("following"), orders("towing")],
  Contact: [everyone(trespass), everyone(lookAround), everyone(hailNeighbours)],
  "Space battles": [declareAssaults, together(fightBattles)],
  Invasions: [orders("invasions"), orders("blockades"), orders("unloading")],
  "Surveys and expeditions": [
    everyone(analyseSamples),
    everyone(endureCaptivity),
    orders("surveys"),
    orders("landings"),
    orders("expeditions"),
    everyone(runExpeditions),
  ],
  Colonisation: [orders("colonisation"), orders("natives")],
  Trade: [foreseeable(everyone(sellCargoes)), everyone(listenInPort), together(settleContracts)],
  "Production and research": [
    orders("production"),
    foreseeable(everyone(produce)),
    foreseeable(everyone(payUpkeep)),
    everyone(holdDown),
  ],
  "Repair and recovery": [
    orders("repair"),
    everyone(recover),
    orders("deals"),
    orders("disposal"),
    foreseeable(everyone(payInstalment)),
    everyone(replaceLastShip),
  ],
  "Choices, the Exchange and corsairs": [everyone(settleDilemmas), together(holdSales), everyone(raid)],
  "Special actions": [carryOutConsequences],
  "A last look round": [everyone(lookAround), everyone(makeContact), everyone(hearOfNeighbours)],
  "Glory, and new dilemmas": [
    together(reckonDeals),
    together(settleBeacons),
    together(reckonGlory),
    everyone(followScript),
    everyone(poseDilemmas),
  ],
};

export function playForeseeable(run: Run, actor: Acting, carryOutDeed: typeof carryOut): void {
  for (const step of Object.values(SEQUENCE).flat()) if (step.foreseeable) step(run, [actor], carryOutDeed);
}

const readActor = ({ view, orders }: Actor): Acting => actingOn(view, readOrders([], view, orders).checked);

/** With no office, but with the orders through JSON, as an office keeps them. */
export const runTurn = (world: World, occasion: Occasion, players: readonly Actor[]): Outcome =>
  gathered(playTurn(world, occasion, JSON.parse(JSON.stringify(players.map(readActor)))));

/** The world must stay readable until the last view has been taken. */
export function playTurn(world: World, occasion: Occasion, players: readonly Acting[]): StreamedOutcome {
  const run = new Run(world, occasion);
  const inOrder = playersIn(players).sort((a, b) => a - b);
  for (const player of inOrder) {
    run.acting.add(player);
    run.amendEmpire(player, { turn: run.turn });
  }
  const acting = [...players, ...wardens(run).map(readActor)]
    .map((actor) => ({ actor, lot: run.precedence(actor.player).lot }))
    .sort((a, b) => b.lot - a.lot || Number(a.actor.home) - Number(b.actor.home))
    .map(({ actor }) => actor);
  for (const { player, phases } of acting)
    if (Object.values(phases).every((orders) => orders.every(({ standing }) => standing)))
      run.emit(player, { type: "no-orders" });
  for (const step of Object.values(SEQUENCE).flat()) step(run, acting, carryOut);
  return concludeStreaming(run, settleVictory(run, inOrder));
}

/** They play by the same rules as anyone, from a view of their own. */
function wardens(run: Run): Actor[] {
  if (!rouseWardens(run)) return [];
  const view = viewOf(run, WARDENS, []);
  return [{ view, orders: wardensOrders(view) }];
}

/** The dice that decided which of two players came first to a world in the same turn. */
function contestRolls(run: Run, player: number, failure: Failure | null): Roll[] | undefined {
  if (failure?.reason !== "world-taken" || !failure.thisTurn) return undefined;
  return [player, failure.by].flatMap((rival) => run.precedence(rival).rolls);
}
