import { diesAt, type Person, type Role, wounded } from "../crew/people.ts";
import { amendChart, knownSystem } from "../empire/chart.ts";
import { DAYS_IN_TURN } from "../empire/ships.ts";
import { named } from "../events.ts";
import { depthOf } from "../galaxy/galaxy.ts";
import { peopleName } from "../galaxy/names.ts";
import type { Site } from "../galaxy/planets.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { DAYS_MARCH, rollDay } from "./day.ts";
import type { Terrain } from "./tables.ts";

export const SMALLEST_PARTY = 2;
const LARGEST_PARTY = 6;
const WATCH_ABOARD = 2;
/** Paid for each full day's march through a terrain that the player has not mapped before. */
export const MAPPING_FEE = 2;

const DICE_OF_WOUNDS = 2;
const FIRST_TO_GO: readonly Role[] = [
  "ranger",
  "scientist",
  "marine",
  "medic",
  "gunner",
  "engineer",
  "pilot",
  "captain",
];

/** Only the unhurt go. */
function partyFrom({ crew }: Pick<Ship, "crew">): Person[] {
  const able = FIRST_TO_GO.flatMap((role) => crew.filter((person) => person.role === role && person.wounds === 0));
  return able.slice(0, Math.max(0, Math.min(LARGEST_PARTY, able.length - WATCH_ABOARD)));
}

export const partySize = (ship: Pick<Ship, "crew">): number => partyFrom(ship).length;

/** A week on the ground, cut short when half the party is hurt. */
export function land(run: Run, ship: Ship, terrain: Terrain | null): void {
  const { owner, hex } = ship;
  const planet = run.galaxy.system(hex);
  const { mapped } = knownSystem(run, owner, hex);
  const site = chooseSite(planet.surface.sites, terrain, mapped);
  const size = partySize(ship);
  const dice = run.dice("expedition", ship.key);
  const nameOf = (people: string): string => peopleName(run.lastingDice("people", `${hex}/${people}`));
  run.emit(owner, { type: "landed", ship: named(ship), hex, site, life: planet.surface.life, party: size });

  const total = { days: 0, km: 0, hurt: 0, finds: 0 };
  while (total.days < DAYS_IN_TURN && total.hurt * 2 < size) {
    const day = rollDay({
      dice,
      planet,
      site,
      depth: depthOf(hex),
      fit: size - total.hurt,
      purse: total.finds,
      nameOf,
    });
    total.days++;
    total.km += day.km;
    total.hurt += day.hurt;
    total.finds += day.credits;
    run.emit(owner, { type: "expedition-day", ship: named(ship), day: total.days, ...day }, dice.take());
  }

  const isNew = !mapped.includes(site.terrain);
  const fee = isNew ? Math.round((MAPPING_FEE * total.km) / DAYS_MARCH[site.terrain]) : 0;
  if (isNew) amendChart(run, owner, hex, { mapped: [...mapped, site.terrain] });
  run.credit(owner, fee + total.finds);
  const hurt = partyFrom(ship).slice(0, total.hurt);
  const injure = (person: Person): Person =>
    wounded(person, Math.min(diesAt(person) - 1, dice.total("wounds", DICE_OF_WOUNDS)));
  run.world.put({ ...ship, crew: ship.crew.map((person) => (hurt.includes(person) ? injure(person) : person)) });
  run.emit(owner, { type: "party-returned", ship: named(ship), hex, ...total, fee }, dice.take());
}

function chooseSite(sites: Site[], terrain: Terrain | null, mapped: Terrain[]): Site {
  const site = sites.find((site) => (terrain ? site.terrain === terrain : !mapped.includes(site.terrain))) ?? sites[0];
  if (!site) throw new Error("Every world has somewhere to land");
  return site;
}
