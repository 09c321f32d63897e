import type { Field } from "../empire/technology.ts";
import type { Road } from "../glory/roads.ts";
import type { Knacks } from "../species/knacks.ts";

interface Doctrine {
  field: Field;
  level: number;
  knacks: Partial<Knacks>;
}

const doctrine = (field: Field, level: number, knacks: Partial<Knacks>): Doctrine => ({ field, level, knacks });

/** Two at each fork of research, of which an empire can have one. */
export const DOCTRINES = {
  pathfinders: doctrine("drives", 1, { sight: 1 }),
  carriers: doctrine("drives", 1, { trade: 15 }),
  arks: doctrine("drives", 3, { room: 20 }),
  thrift: doctrine("drives", 3, { upkeep: -35 }),
  slipways: doctrine("hulls", 1, { shipPrice: -10 }),
  prefabs: doctrine("hulls", 1, { factoryPrice: -20 }),
  domes: doctrine("hulls", 3, { hardiness: 1, growth: 15 }),
  orbitals: doctrine("hulls", 3, { output: 8 }),
  gunnery: doctrine("weapons", 1, { aim: 1 }),
  commandos: doctrine("weapons", 1, { prowess: 1 }),
  ramparts: doctrine("weapons", 3, { fortressPrice: -40, order: 2 }),
  conscription: doctrine("weapons", 3, { warriorPrice: -40, prowess: 1 }),
};
export type DoctrineName = keyof typeof DOCTRINES;
export const DOCTRINE_NAMES = Object.keys(DOCTRINES) as DoctrineName[];
/** Of the six forks. */
export const MOST_DOCTRINES = 4;

interface Work {
  /** Null for the road on which its builder has most. */
  road: Road | null;
  price: number;
  glory: number;
  knacks: Partial<Knacks>;
}

const lesser = (road: Road, knacks: Partial<Knacks>): Work => ({ road, price: 600, glory: 10, knacks });
const greater = (road: Road, knacks: Partial<Knacks>): Work => ({ road, price: 2400, glory: 40, knacks });

/** An empire can finish each once, but for monuments. */
export const WORKS = {
  observatory: lesser("discovery", { sight: 1 }),
  exchange: lesser("trade", { trade: 10 }),
  aqueduct: lesser("building", { growth: 15 }),
  arsenal: lesser("war", { warriorPrice: -20 }),
  library: greater("discovery", { research: 25 }),
  emporium: greater("trade", { trade: 20 }),
  skyhook: greater("building", { output: 8 }),
  citadel: greater("war", { prowess: 1 }),
  monument: { road: null, price: 3000, glory: 40, knacks: {} },
} satisfies Record<string, Work>;
export type WorkName = keyof typeof WORKS;
export const WORK_NAMES = Object.keys(WORKS) as WorkName[];
/** The first of each in the galaxy brings half as much again. */
export const gloryFor = (work: WorkName, isFirst: boolean): number => WORKS[work].glory * (isFirst ? 1.5 : 1);
/** No work can be finished in fewer. */
export const TURNS_FOR_A_WORK = 6;

export type Institution = DoctrineName | WorkName;
export const INSTITUTIONS: Record<Institution, { knacks: Partial<Knacks> }> = { ...DOCTRINES, ...WORKS };

export const isSameFork = (a: DoctrineName, b: DoctrineName): boolean =>
  DOCTRINES[a].field === DOCTRINES[b].field && DOCTRINES[a].level === DOCTRINES[b].level;

export function openDoctrines(institutions: readonly Institution[], levels: Record<Field, number>): DoctrineName[] {
  const held = DOCTRINE_NAMES.filter((name) => institutions.includes(name));
  if (held.length >= MOST_DOCTRINES) return [];
  return DOCTRINE_NAMES.filter(
    (name) => levels[DOCTRINES[name].field] >= DOCTRINES[name].level && !held.some((one) => isSameFork(one, name)),
  );
}

export const openWorks = (institutions: readonly Institution[]): WorkName[] =>
  WORK_NAMES.filter((name) => !institutions.includes(name));
