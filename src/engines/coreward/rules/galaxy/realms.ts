import { CENTRE, distance, type Hex } from "./hex.ts";

/** How far from a galaxy's core its Wardens' ward reaches, in hexes. */
export const WARD = 8;

/** A dimension's one odd law, in the words that players read. */
export const LAWS = {
  stillness: "no weapon works there",
  plenty: "twice as many are born there",
  darkness: "ships and colonies can be seen there only from their own system",
  quickness: "research there goes twice as far",
};
export type Law = keyof typeof LAWS;

/** A galaxy, or with a law a dimension. */
export interface Realm {
  name: string;
  core: Hex;
  radius: number;
  law: Law | null;
}

export const HOME_GALAXY: Realm = { name: "the home galaxy", core: CENTRE, radius: 500, law: null };

/** These lie in the corners of the map, where the six-sided home galaxy does not reach. */
export const FAR_REALMS: readonly Realm[] = [
  { name: "the Lantern galaxy", core: "050050", radius: 12, law: null },
  { name: "the Anvil galaxy", core: "950950", radius: 12, law: null },
  { name: "the Still", core: "050950", radius: 4, law: "stillness" },
  { name: "the Teeming", core: "100950", radius: 4, law: "plenty" },
  { name: "the Dark", core: "950050", radius: 4, law: "darkness" },
  { name: "the Quick", core: "900050", radius: 4, law: "quickness" },
];

export const DIMENSIONS = FAR_REALMS.filter(({ law }) => law !== null);

const holds = ({ core, radius }: Realm, hex: Hex): boolean => distance(core, hex) <= radius;

/** Null in the void between them. */
export const realmAt = (hex: Hex): Realm | null =>
  holds(HOME_GALAXY, hex) ? HOME_GALAXY : (FAR_REALMS.find((realm) => holds(realm, hex)) ?? null);

export const realmOf = (hex: Hex): Realm => realmAt(hex) ?? HOME_GALAXY;
export const lawAt = (hex: Hex): Law | null => realmOf(hex).law;

/** Where the Wardens come. */
export function isInWard(hex: Hex): boolean {
  const { core, law } = realmOf(hex);
  return !law && distance(hex, core) <= WARD;
}
