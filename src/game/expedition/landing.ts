import { amendChart, knownSystem } from "../empire/chart.ts";
import { SHIP_CLASSES } from "../empire/classes.ts";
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

export const partySize = ({ class: shipClass, wounded }: Pick<Ship, "class" | "wounded">): number =>
  Math.min(LARGEST_PARTY, SHIP_CLASSES[shipClass].crew - wounded - WATCH_ABOARD);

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
  run.world.put({ ...ship, wounded: ship.wounded + total.hurt });
  run.emit(owner, { type: "party-returned", ship: named(ship), hex, ...total, fee });
}

function chooseSite(sites: Site[], terrain: Terrain | null, mapped: Terrain[]): Site {
  const site = sites.find((site) => (terrain ? site.terrain === terrain : !mapped.includes(site.terrain))) ?? sites[0];
  if (!site) throw new Error("Every world has somewhere to land");
  return site;
}
