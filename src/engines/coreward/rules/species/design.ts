import { ASPECT_NAMES, type ASPECTS, type Aspect, type Choice, choicesOf } from "./choices.ts";

/** A species, its homeworld, and how it is ruled. */
export type Design = { name: string } & { [Each in Aspect]: keyof (typeof ASPECTS)[Each] };

/** The price of a plain human, and the most that any design may cost. */
export const DESIGN_POINTS = 300;

export const HUMAN: Design = {
  name: "Human",
  body: "humanoid",
  senses: "plain",
  lifespan: "ordinary",
  breeding: "steady",
  minds: "separate",
  talent: "none",
  climate: "temperate",
  air: "standard",
  mass: "medium",
  government: "democracy",
  society: "open",
};

const unlikeHumans = (differences: Partial<Design>): Design => ({ ...HUMAN, ...differences });

export const READY_MADE = {
  human: HUMAN,
  saurian: unlikeHumans({
    name: "Saurian",
    body: "reptilian",
    climate: "hot",
    mass: "heavy",
    government: "monarchy",
    society: "martial",
  }),
  swarm: unlikeHumans({
    name: "Swarm",
    body: "insectoid",
    lifespan: "short",
    senses: "dim",
    minds: "hive",
    air: "dense",
    government: "dictatorship",
    society: "agrarian",
  }),
  trigon: unlikeHumans({
    name: "Trigon",
    body: "three-sided",
    minds: "castes",
    climate: "cold",
    air: "thin",
    government: "oligarchy",
    society: "industrial",
  }),
  seer: unlikeHumans({
    name: "Seer",
    body: "frail",
    breeding: "slow",
    minds: "solitary",
    talent: "telepathy",
    government: "theocracy",
  }),
  drifter: unlikeHumans({
    name: "Drifter",
    body: "frail",
    senses: "keen",
    lifespan: "long",
    air: "thin",
    mass: "light",
    government: "oligarchy",
    society: "mercantile",
  }),
};
type ReadyMade = keyof typeof READY_MADE;
export const READY_MADE_NAMES = Object.keys(READY_MADE) as ReadyMade[];

export const choicesIn = (design: Design): Choice[] =>
  ASPECT_NAMES.flatMap((aspect) => choicesOf(aspect)[design[aspect]] ?? []);

export const pointsOf = (design: Design): number => choicesIn(design).reduce((sum, { points }) => sum + points, 0);
