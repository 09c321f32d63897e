import type { Fact } from "../events.ts";
import type { Run } from "../run.ts";
import { endTruce, pactsOf, recall, setOffer } from "./pacts.ts";

/** Who attacked whom, as both saw it. */
export function attacksIn(event: Fact): [by: number, on: number][] {
  if (event.type === "blockaded") return [[event.by, event.owner]];
  if (event.type === "battle-began")
    return event.sides.flatMap(({ player, aggressor, foes }) =>
      aggressor ? foes.map((foe): [number, number] => [player, foe]) : [],
    );
  if (event.type !== "ground-battle") return [];
  const [by, on] = [event.attackers.player, event.defenders.player];
  return by === null || on === null ? [] : [[by, on]];
}

/** Attacks are remembered. Offers and truces that have had their time end. */
export function reckonDeals(run: Run, acting: readonly number[]): void {
  for (const [by, on] of run.events.flatMap(attacksIn)) {
    if (!run.isFirst("attack", by, on)) continue;
    recall(run, on, by, ({ attacks }) => ({ attacks: attacks + 1, lastAttackedIn: run.turnOf(on) }));
  }
  for (const player of acting) {
    const { offers, truces } = pactsOf(run, player);
    for (const { from, to } of offers.filter((offer) => offer.to === player && offer.lastTurn <= run.turn)) {
      setOffer(run, from, to, null);
      run.emit(from, { type: "offer-ended", from, to, how: "lapsed" });
      recall(run, from, to, () => ({ failedIn: run.turnOf(from) }));
    }
    for (const truce of truces.filter(({ lastTurn }) => lastTurn <= run.turn)) {
      // Where each has their own turns, the quicker must not run it out.
      const theirs = pactsOf(run, truce.player).truces.find((one) => one.player === player);
      if (theirs && theirs.lastTurn > run.empire(truce.player).turn) continue;
      endTruce(run, player, truce.player);
      run.emit([player, truce.player], { type: "truce-ended", players: [player, truce.player] });
    }
  }
}
