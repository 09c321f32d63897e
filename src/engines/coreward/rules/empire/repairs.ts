import { byUrgency, type Hull } from "../combat/ship/condition.ts";
import type { Damage, System } from "../combat/ship/systems.ts";
import { type Person, type Role, recruit, vacancies } from "../crew/people.ts";
import { allHands, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { classOf } from "./classes.ts";

export const PRICES = { disabled: 2, crippled: 8, destroyed: 16, hit: 2, hullHit: 1, missile: 2, sand: 1, hand: 3 };

/** A port mends these on credit, so that no player is stuck there for want of money. */
const VITAL: readonly System[] = [
  "life-support",
  "helm",
  "sensors",
  "power-plant",
  "m-drive",
  "j-drive",
  "j-drive-controls",
  "computer",
  "program",
];

export function repairPrice({ system, state, hits }: Damage): number {
  const wear = hits * (system === "hull" ? PRICES.hullHit : PRICES.hit);
  return state === "damaged" ? wear : PRICES[state] + (state === "destroyed" ? 0 : wear);
}

type Stocked = Hull & Pick<Ship, "missiles" | "sand" | "party">;

export interface Repairs {
  jobs: Damage[];
  hands: Role[];
  missiles: number;
  sand: number;
  cost: number;
}

/** What the money runs to: the vital systems, other damage, crew, then ammunition. Only a yard replaces anything. */
export function planRepairs(ship: Stocked, credits: number, isYard: boolean): Repairs {
  const figures = classOf(ship.class);
  const possible = ship.damage.filter(({ state }) => isYard || state !== "destroyed").sort(byUrgency);
  const jobs = possible.filter(({ system }) => VITAL.includes(system));
  let cost = jobs.reduce((total, job) => total + repairPrice(job), 0);
  const buy = (wanted: number, price: number): number => {
    const bought = Math.max(0, Math.min(wanted, Math.floor((credits - cost) / price)));
    cost += bought * price;
    return bought;
  };
  for (const job of possible) if (!VITAL.includes(job.system) && buy(1, repairPrice(job)) > 0) jobs.push(job);

  const lacking = vacancies(figures.crew, allHands(ship));
  // A ship with nobody left aboard is as stuck as one without a drive.
  const onCredit = ship.crew.length === 0 ? Math.min(1, lacking.length) : 0;
  cost += onCredit * PRICES.hand;
  const hands = lacking.slice(0, onCredit + buy(lacking.length - onCredit, PRICES.hand));
  const magazinesSound = ship.damage.every((job) => job.system !== "magazine" || jobs.includes(job));
  const missiles = isYard && magazinesSound ? buy(figures.missiles - ship.missiles, PRICES.missile) : 0;
  const sand = buy(figures.sand - ship.sand, PRICES.sand);
  return { jobs, hands, missiles, sand, cost };
}

/** The price of making a ship as good as new. */
export const fullRepairPrice = (ship: Stocked): number => planRepairs(ship, Number.POSITIVE_INFINITY, true).cost;

export function repairShip(run: Run, ship: Ship, { jobs, hands, missiles, sand, cost: planned }: Repairs): void {
  const { old, fresh } = signOn(run, ship, hands);
  const cost = planned - old.length * PRICES.hand;
  const damage = ship.damage.filter((job) => !jobs.includes(job));
  const crew = [...ship.crew, ...old, ...fresh];
  run.world.put({ ...ship, damage, crew, missiles: ship.missiles + missiles, sand: ship.sand + sand });
  run.credit(ship.owner, -cost);
  const work = { systems: jobs.map(({ system }) => system), hands: hands.length, missiles, sand };
  run.emitFor(ship, { type: "ship-repaired", hex: ship.hex, ...work, cost, left: damage.length });
}

/** The player's own people who are waiting ashore sign on first, and for nothing. */
function signOn(run: Run, ship: Ship, roles: readonly Role[]): { old: Person[]; fresh: Person[] } {
  const ashore = [...run.empire(ship.owner).ashore];
  const old: Person[] = [];
  const unfilled = roles.filter((role) => {
    const waiting = ashore.findIndex((person) => person.role === role);
    if (waiting >= 0) old.push(...ashore.splice(waiting, 1));
    return waiting < 0;
  });
  if (old.length > 0) run.amendEmpire(ship.owner, { ashore });
  return {
    old,
    fresh: recruit(run.dice("recruits", ship.key), unfilled, [...allHands(ship), ...old]),
  };
}

/** A yard pays a quarter of the price, less what the ship needs. */
export const scrapPrice = (ship: Stocked): number =>
  Math.max(0, Math.floor(classOf(ship.class).price / 4) - Math.ceil(fullRepairPrice(ship) / 4));
