import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { sumOf } from "../../../../../kit/table.ts";
import { builtFirepower } from "../../combat/space/vessel.ts";
import { chanceOfTaking, defenceOf, garrisonNeeded, prowessOf, strengthAt } from "../../conquest/ground.ts";
import { barToAssault, blockade, invade } from "../../conquest/invasion.ts";
import { breachWarning, isAtTruce } from "../../deals/wording.ts";
import { knownSystem } from "../../empire/chart.ts";
import { className, classOf } from "../../empire/classes.ts";
import { BARE_COLONY, settlersNextTurn } from "../../empire/colonies.ts";
import type { KnownSystem } from "../../empire/knowledge.ts";
import { placeName, systemIn } from "../../empire/navigation.ts";
import { lawAt } from "../../galaxy/realms.ts";
import { nativesOn, worldOfNatives } from "../../natives/peoples.ts";
import type { Knacks } from "../../species/knacks.ts";
import type { ShipView, View } from "../../view.ts";
import { refuse, shipOrder, type Written } from "../declaration.ts";

function barToWar({ repeats, standing, argument }: Written, ship: ShipView, view: View): Refusal | null {
  const place = placeName(view, ship.hex);
  const owner = systemIn(view, ship.hex).colony?.owner;
  if (argument !== "")
    return refuse(
      "bad-argument",
      "An attack is on the world where the ship is, or arrives, so it takes no name. MOVE there in the same turn.",
    );
  if (repeats && ship.route) return refuse("under-way", "The ship has not come to the end of its route.");
  if (standing && isAtTruce(view, owner)) return refuse("truce-holds", `You have a truce with the ruler of ${place}.`);
  if (lawAt(ship.hex) === "stillness") return refuse("no-war", `No weapon works at ${place}.`);
  if (owner === view.player)
    return refuse(
      "own-world",
      `${place} is yours.${ship.route ? " That is this turn's stop; to attack at the end of the route, put REPEAT before the order." : ""}`,
    );
  const ally = view.contacts.find(({ player, relation }) => player === owner && relation === "ally");
  return ally
    ? refuse("allied", `${place} belongs to ${ally.name}, whom you treat as an ally. DECLARE otherwise, a turn ahead.`)
    : null;
}

const rulerOf = ({ contacts }: View, owner: number): string =>
  contacts.find(({ player }) => player === owner)?.name ?? `player ${owner}`;

export const BLOCKADE = shipOrder({
  syntax: "BLOCKADE",
  help: "Attacks the ships and fortresses of the world's ruler. If none is left to fight, the world earns, builds and trades nothing this turn.",
  phase: "blockades",
  assault: "blockade",
  stands: true,
  check(written, ship, { view }) {
    if (builtFirepower(ship) === 0)
      return refuse("unfit", `A ${className(ship.class)} has no weapons to blockade with.`);
    const refusal = barToWar(written, ship, view);
    if (refusal) return refusal;
    const { colony } = systemIn(view, ship.hex);
    const place = placeName(view, ship.hex);
    if (!colony) return refuse("no-world", `You know of nobody who rules ${place}.`);
    return {
      meaning: `Attack the ships of ${rulerOf(view, colony.owner)} at ${place}, and cut the world off.${breachWarning(view, colony.owner)}`,
      details: colony.owner,
    };
  },
  effect: (run, ship, ruler) =>
    (run.colonyAt(ship.hex)?.owner ?? ruler) === ruler
      ? (barToAssault(run, ship) ?? blockade(run, ship))
      : { reason: "new-ruler" },
});

/** How many people there are is known only of surveyed natives. */
function garrisonWanted({ colony, profile, surface }: KnownSystem, knacks: Knacks): string {
  const world = !colony && profile && surface && { ...BARE_COLONY, ...worldOfNatives({ profile, surface }) };
  // Its people grow in the turn of its taking, and again before they can first rise.
  const grown = world && { ...world, settlers: settlersNextTurn(world, knacks) };
  const needed = grown && garrisonNeeded({ settlers: settlersNextTurn(grown, knacks) });
  return ` To hold it will take a garrison${needed ? ` of ${needed} at first` : ""}, and more as its people grow.`;
}

export const INVADE = shipOrder({
  syntax: "INVADE",
  help: "Attacks as BLOCKADE does, then lands the ship's warriors, with those of your other ships that INVADE, against the garrison and militia, or against natives. The receipt gives the odds.",
  phase: "invasions",
  assault: "invade",
  stands: true,
  check(written, ship, { view, ships }) {
    if (classOf(ship.class).troops === 0) return refuse("unfit", `A ${className(ship.class)} cannot carry warriors.`);
    const refusal = barToWar(written, ship, view);
    if (refusal) return refusal;
    const system = systemIn(view, ship.hex);
    const place = placeName(view, ship.hex);
    const natives = nativesOn(system);
    if (!system.colony && !natives)
      return refuse(
        "no-world",
        `You know of no ruler or natives at ${place} to conquer.${system.profile ? "" : " Visit it first."}`,
      );
    if (natives === "elders") return refuse("elders", `No army has ever come back from the Elders of ${place}.`);
    if (ship.warriors === 0)
      return refuse("no-warriors", "The ship carries no warriors. BUILD WARRIORS on a world, and LOAD them there.");
    const present = [...ships.values()].filter(({ hex }) => hex === ship.hex);
    const companies = present.reduce((sum, { warriors }) => sum + warriors, 0);
    const defence = defenceOf(system);
    const odds = `Your ${companies} companies there have a strength of ${Math.round(companies * strengthAt(prowessOf(view)))}; the defenders' ${defence === null ? "is unknown" : `was about ${Math.round(defence)} when last seen`}${defence === null ? "" : ", counting militia for less than their number"}.`;
    const guns = sumOf(present, ({ firepower }) => firepower) / 4;
    const chance = chanceOfTaking(system, { kind: "warriors", companies, strength: strengthAt(prowessOf(view)) }, guns);
    const outlook =
      chance === null ? "" : ` If they all land, and nothing has changed, the chance is about ${chance}%.`;
    const whom = system.colony ? rulerOf(view, system.colony.owner) : "the natives";
    return {
      meaning: `Land warriors on ${place}, against ${whom}. ${odds}${outlook}${garrisonWanted(system, view.knacks)}${breachWarning(view, system.colony?.owner)}`,
      details: system.colony?.owner ?? null,
    };
  },
  effect(run, ship) {
    const { owner, hex } = ship;
    if (run.hasDone("invasion", owner, hex) && !run.drivenOff.has(ship.key)) return null;
    const failure = barToAssault(run, ship);
    if (failure) return failure;
    const system = knownSystem(run, owner, hex);
    const natives = nativesOn(system);
    if (!run.colonyAt(hex) && (!natives || natives === "elders")) return { reason: "world-free" };
    if (ship.warriors === 0) return { reason: "nobody-to-move" };
    run.isFirst("invasion", owner, hex);
    invade(run, owner, hex);
    return null;
  },
});
