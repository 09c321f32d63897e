import type { Dice } from "../../../../kit/dice.ts";
import { batteryOf, firepowerOf, isArmed } from "../combat/ship/condition.ts";
import { hasTruce } from "../deals/pacts.ts";
import { knacksIn, knacksOf } from "../empire/advances.ts";
import { fortressesOver, handOver, setFree } from "../empire/colonies.ts";
import { relationTo } from "../empire/contacts.ts";
import { levelsOf } from "../empire/technology.ts";
import type { Army, Failure } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { annex, nativesName, note, technologyOf } from "../natives/dealings.ts";
import { nativeArmy, nativeStrength } from "../natives/peoples.ts";
import type { Colony, Empire, Ship, Subjects } from "../records.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";
import {
  type Corps,
  companiesIn,
  fightOnGround,
  garrisonNeeded,
  loyalMilitia,
  MILITIA,
  militiaOf,
  prowessOf,
  REBELS,
  strengthAt,
} from "./ground.ts";

export const TURNS_OF_OCCUPATION = 8;
/** The part of a world's factories that its fall leaves standing. */
const FACTORIES_LEFT = 0.75;

const warriorsOf = (empire: Empire, companies: number): Corps => ({
  kind: "warriors",
  companies,
  strength: strengthAt(prowessOf({ knacks: knacksOf(empire), technology: levelsOf(empire.research) })),
});

const holdsOrbit = (run: Run, ship: Ship): boolean => !run.drivenOff.has(ship.key) && isArmed(ship);

/** What keeps a ship from blockading or landing, once the battle above is over. */
export function barToAssault(run: Run, ship: Ship): Failure | null {
  if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
  const owner = run.colonyAt(ship.hex)?.owner;
  if (owner === undefined) return null;
  if (owner === ship.owner || relationTo(run, ship.owner, owner) === "ally") return { reason: "world-friendly" };
  if (hasTruce(run, ship.owner, owner)) return { reason: "truce-holds" };
  const defends = (other: Ship): boolean =>
    other.owner !== ship.owner &&
    (other.owner === owner || run.quarrels.has(`${ship.hex} ${ship.owner} ${other.owner}`)) &&
    other.stance !== "evade" &&
    holdsOrbit(run, other);
  return run.world.inHex("ship", ship.hex).some(defends) ? { reason: "orbit-contested" } : null;
}

export function blockade(run: Run, ship: Ship): Failure | null {
  const colony = run.colonyAt(ship.hex);
  if (!colony) return { reason: "world-free" };
  if (!isArmed(ship)) return { reason: "disarmed" };
  const blockadedIn = run.turnOf(colony.owner);
  if (colony.blockadedIn === blockadedIn) return null;
  run.world.put({ ...colony, blockadedIn });
  run.emit([ship.owner, colony.owner], { type: "blockaded", hex: ship.hex, by: ship.owner, owner: colony.owner });
  return null;
}

function defendersOf(run: Run, hex: Hex, colony: Colony | undefined): { army: Corps[]; who: Omit<Army, "lost"> } {
  if (!colony) {
    const militia = nativeArmy(run.galaxy.system(hex).profile);
    return {
      army: [{ kind: "militia", companies: militia, strength: nativeStrength(technologyOf(run, hex)) }],
      who: { player: null, name: nativesName(run, hex), warriors: 0, militia },
    };
  }
  const ruler = run.empire(colony.owner);
  const militia = loyalMilitia(colony);
  return {
    army: [warriorsOf(ruler, colony.warriors), { kind: "militia", companies: militia, strength: MILITIA }],
    who: { player: ruler.owner, name: ruler.name, warriors: colony.warriors, militia },
  };
}

/** All of a player's ships that are to invade a world land together. The survivors garrison it, or go back aboard. */
export function invade(run: Run, player: number, hex: Hex): void {
  const empire = run.empire(player);
  const present = run.world.inHex("ship", hex).filter(({ owner, key }) => owner === player && !run.drivenOff.has(key));
  const carriers = present.filter(({ key, warriors }) => run.assaults.get(key) === "invade" && warriors > 0);
  const landed = carriers.reduce((sum, { warriors }) => sum + warriors, 0);
  const guns = present.reduce((sum, ship) => sum + firepowerOf(ship, batteryOf(ship)), 0) / 4;
  const colony = run.colonyAt(hex);
  const { army, who } = defendersOf(run, hex, colony);
  const dice = run.dice(`invasion-${player}`, hex);
  const battle = fightOnGround([warriorsOf(empire, landed)], army, guns, dice);
  const { attackersWon: taken, days } = battle;
  const survivors = companiesIn(battle.attackers);
  const garrison = taken ? 0 : companiesIn(battle.defenders.filter(({ kind }) => kind === "warriors"));

  let returning = taken ? 0 : survivors;
  for (const ship of carriers) {
    const warriors = Math.min(ship.warriors, returning);
    returning -= warriors;
    run.world.put({ ...ship, warriors });
  }
  const attackers = { player, name: empire.name, warriors: landed, militia: 0, lost: landed - survivors };
  const overhead = {
    orbit: present.map((ship) => ship.class),
    guns,
    fortresses: colony ? fortressesOver(run, colony).length : 0,
  };
  const fight = { attackers, defenders: { ...who, lost: who.warriors - garrison }, days, taken };
  const seenBy = colony ? [player, colony.owner] : player;
  run.emit(seenBy, { type: "ground-battle", cause: "invasion", hex, ...overhead, ...fight }, dice.take());
  if (!colony) note(run, player, hex, { faith: 0, gods: false });
  if (taken) occupy(run, player, hex, colony, survivors);
  else if (colony) run.world.put({ ...colony, warriors: garrison });
}

/** A world that is won back needs no holding down. */
function occupy(run: Run, player: number, hex: Hex, colony: Colony | undefined, warriors: number): void {
  const longsFor = colony?.subjects ? colony.subjects.longFor : (colony?.owner ?? null);
  const subjects = longsFor === player ? null : { longFor: longsFor, turnsLeft: TURNS_OF_OCCUPATION };
  const won = colony
    ? handOver(run, colony, player, { warriors, subjects, industry: Math.floor(colony.industry * FACTORIES_LEFT) })
    : annex(run, player, hex, { warriors, subjects });
  const fall = { hex, how: "invasion", settlers: won.settlers } as const;
  const from = colony?.owner ?? null;
  run.emit(player, { type: "world-won", ...fall, colony: named(won), from, occupied: subjects !== null });
  if (colony) run.emit(colony.owner, { type: "world-lost", ...fall, colony: named(colony), to: player });
}

const REVOLT = 12;
/** Added to the throw for revolt where there is no garrison at all, and in proportion where it is short. */
const UNGUARDED = 5;

/** Each turn a subject world may rise. One that has its garrison comes a turn nearer to settling down. */
export function holdDown(run: Run, player: number): void {
  for (const colony of run.world.ownedBy("colony", player)) {
    const { subjects, warriors: garrison } = colony;
    if (!subjects || colony.foundedInTurn === run.turn) continue;
    const needed = garrisonNeeded(colony);
    const shortfall = Math.ceil((UNGUARDED * Math.max(0, needed - garrison)) / needed);
    const dice = run.dice("revolt", colony.key);
    if (dice.succeeds("revolt", REVOLT, shortfall - knacksIn(run, player).order)) revolt(run, colony, subjects, dice);
    else if (shortfall > 0) run.emit(player, { type: "unrest", colony: named(colony), garrison, needed }, dice.take());
    else if (subjects.turnsLeft > 1)
      run.world.put({ ...colony, subjects: { ...subjects, turnsLeft: subjects.turnsLeft - 1 } });
    else {
      run.world.put({ ...colony, subjects: null });
      run.emit(player, { type: "pacified", colony: named(colony) }, dice.take());
    }
  }
}

/** Rebels who win go back to their old ruler, if there is one still in the game. */
function revolt(run: Run, colony: Colony, { longFor }: Subjects, dice: Dice): void {
  const { owner, hex, warriors, settlers } = colony;
  const ruler = run.empire(owner);
  const militia = militiaOf(colony);
  const rebels = [{ kind: "militia", companies: militia, strength: REBELS } as const];
  const { days, defenders, attackersWon: taken } = fightOnGround(rebels, [warriorsOf(ruler, warriors)], 0, dice);
  const garrison = taken ? 0 : companiesIn(defenders);
  const fight = {
    attackers: { player: null, name: "rebels", warriors: 0, militia, lost: 0 },
    defenders: { player: owner, name: ruler.name, warriors, militia: 0, lost: warriors - garrison },
    days,
    taken,
  };
  const overhead = { orbit: [], guns: 0, fortresses: 0 };
  run.emit(owner, { type: "ground-battle", cause: "revolt", hex, ...overhead, ...fight }, dice.take());
  if (!taken) {
    run.world.put({ ...colony, warriors: garrison });
    return;
  }
  const to = longFor !== null && run.empire(longFor).outInTurn === null ? longFor : null;
  const rising = { hex, how: "revolt", settlers } as const;
  run.emit(owner, { type: "world-lost", ...rising, colony: named(colony), to });
  if (to === null) setFree(run, colony);
  else {
    const back = handOver(run, colony, to, { warriors: 0, subjects: null });
    run.emit(to, { type: "world-won", ...rising, colony: named(back), from: owner, occupied: false });
  }
}
