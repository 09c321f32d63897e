import type { Dice } from "../../../../../kit/dice.ts";
import type { KnownSystem } from "../../empire/knowledge.ts";
import { depthOf, type StarSystem } from "../../galaxy/galaxy.ts";
import { peopleName, starName } from "../../galaxy/names.ts";
import type { Planet, Site } from "../../galaxy/planets.ts";
import type { Run } from "../../run.ts";
import { pick } from "../../words.ts";
import type { Country, Lore } from "../state.ts";
import { NIGHT_STALKER } from "./animals.ts";
import { CELLS, type Cell, cellsApart, placeOfCell } from "./cells.ts";
import { type Part, type People, rollPeoples } from "./peoples.ts";
import { STORIED_MAP, STORIED_PLACES } from "./storied.ts";
import { ZONES } from "./tables.ts";
import { VANCE } from "./vance.ts";

/** All that is true of a world's surface. It follows from the seed, and is never stored. */
export interface Land extends StarSystem {
  depth: number;
  cells: ReadonlyMap<Cell, Country>;
  peoples: Record<Part, People>;
  vanished: Record<string, string>;
  lore: Lore | null;
  /** What the animal is called that hunts by night in any terrain. */
  nightBeast: string;
  /** Whether something is hidden on it from the start, and where anything would be. */
  secret: boolean;
  hidingPlace: Cell;
  ruin: { cell: Cell; buried: boolean } | null;
}

/** A belt of rocks has nowhere to stand, and no suit lasts in the worst air or heat. */
export const hasSurface = ({ profile, surface }: Pick<Planet, "profile"> & Pick<KnownSystem, "surface">): boolean =>
  profile.size > 0 && profile.atmosphere !== 12 && (surface?.kelvin ?? 0) < 700;

export const isPeopled = ({ profile, surface }: Planet): boolean => surface.life && profile.population > 0;

const hasPlacedRuin = (run: Run, hex: string): boolean => run.world.find("placed")?.ruins.includes(hex) ?? false;

/** More of both toward the centre. */
export function holdings(run: Run, system: StarSystem): { secret: boolean; ruin: boolean } {
  const dice = run.lastingDice("holdings", system.hex);
  const has = (what: string, need: number): boolean =>
    dice.succeeds(what, need, Math.ceil(depthOf(system.hex) / 2)) && hasSurface(system);
  return { secret: has("secret", 10), ruin: has("ruin", 11) || system.storied || hasPlacedRuin(run, system.hex) };
}

export const dryLand = (cells: Land["cells"]): Cell[] =>
  CELLS.filter((cell) => !["ocean", "city"].includes(cells.get(cell)?.terrain ?? ""));

export function countryAt({ cells }: Land, cell: Cell): Country {
  const country = cells.get(cell);
  if (!country) throw new Error(`A surface map has no ${cell}`);
  return country;
}

export function landOf(run: Run, hex: string): Land {
  const system = run.galaxy.system(hex);
  const { name, star, gasGiant, storied, haven, profile, surface } = system;
  const borrowedNames = storied && run.galaxy.borrowsNames;
  const dice = run.lastingDice("land", hex);
  const cells = storied ? storiedCells(run.lastingDice("places", hex), borrowedNames) : generateCells(system, dice);
  const dry = dryLand(cells);
  const { secret, ruin } = holdings(run, system);
  const names = run.lastingDice("names", hex);
  let peoples: Land["peoples"] | undefined;
  return {
    hex,
    name,
    star,
    gasGiant,
    storied,
    haven,
    profile,
    surface,
    depth: depthOf(hex),
    cells,
    nightBeast: run.galaxy.borrowsNames ? VANCE.nightBeast : NIGHT_STALKER,
    secret,
    hidingPlace: dice.pick("secret", dry),
    ruin: ruin
      ? { cell: dice.pick("ruin", dry), buried: storied || (!hasPlacedRuin(run, hex) && dice.total("buried", 1) >= 5) }
      : null,
    vanished: borrowedNames
      ? VANCE.vanished
      : Object.fromEntries(Object.keys(VANCE.vanished).map((row) => [row, peopleName(names)])),
    lore: borrowedNames ? pick(VANCE, "moons", "money", "coins", "mount") : storied ? ownLore(names) : null,
    // Most landings meet nobody, and rolling its peoples takes longer than the rest together.
    get peoples() {
      peoples ??= rollPeoples(run.lastingDice("peoples", hex), {
        printed: storied,
        borrowedNames,
        technology: profile.technology,
      });
      peoples.traders.name = run.galaxy.peoples[hex]?.name ?? peoples.traders.name;
      return peoples;
    },
  };
}

const ownLore = (dice: Dice): Lore => ({
  moons: [starName(dice), starName(dice)],
  money: "shards",
  coins: ["chip", "plain", "frost", "amber", "azure", "jade", "ember", "royal"],
  mount: "striders",
});

function storiedCells(dice: Dice, borrowedNames: boolean): Map<Cell, Country> {
  const borrowed: Record<string, string> = borrowedNames ? VANCE.places : {};
  const sea = starName(dice);
  const names = new Map(
    Object.entries(STORIED_PLACES).map(([place, [terrain]]) => [
      place,
      borrowed[place] ?? (terrain === "ocean" ? sea : starName(dice)),
    ]),
  );
  return new Map(
    STORIED_MAP.map((place, index) => {
      const [terrain, region, zone] = STORIED_PLACES[place];
      return [CELLS[index] ?? "", { terrain, region, zone, name: names.get(place) ?? "" }];
    }),
  );
}

/** Each terrain that a survey lists has a heart or more, and a hex belongs to the nearest. A city is one hex. */
function generateCells({ profile, surface }: Planet, dice: Dice): Map<Cell, Country> {
  const plain = surface.sites
    .filter(({ terrain }) => terrain !== "city")
    .map(({ terrain }): Site => ({ terrain, region: null }));
  const seas = plain
    .filter(({ terrain }) => terrain === "ocean")
    .flatMap((sea) => Array<Site>(Math.floor(profile.water / 4)).fill(sea));
  const spots = dice.shuffle("heart", CELLS);
  const zones = dice.shuffle("zone", ZONES);
  const hearts = [...surface.sites, ...plain, ...seas].map(({ terrain, region }, index) => {
    const cell = spots[index] ?? "";
    const zone = zones[Math.floor(placeOfCell(cell).column / 2)] ?? "heartland";
    return { cell, country: { terrain, region, zone, name: starName(dice) } };
  });
  const cells = new Map<Cell, Country>();
  for (const cell of CELLS) {
    let nearest = Number.POSITIVE_INFINITY;
    let country: Country | undefined;
    for (const heart of hearts) {
      const apart = cellsApart(cell, heart.cell);
      if (apart >= nearest || (heart.country.terrain === "city" && apart > 0)) continue;
      nearest = apart;
      country = heart.country;
    }
    if (country) cells.set(cell, country);
  }
  return cells;
}
