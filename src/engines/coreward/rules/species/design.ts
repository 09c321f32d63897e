import type { Knacks } from "./knacks.ts";

interface Choice {
  points: number;
  knacks: Partial<Knacks>;
}

const choice = (points: number, knacks: Partial<Knacks> = {}): Choice => ({ points, knacks });

/** A design takes one choice of each aspect. The first of each is the plain human's. */
const ASPECTS = {
  body: {
    humanoid: choice(100),
    reptilian: choice(130, { prowess: 1, hardiness: 1, growth: 5 }),
    insectoid: choice(125, { factoryPrice: -10, room: 5 }),
    "three-sided": choice(125, { aim: 1, output: 5 }),
    frail: choice(70, { prowess: -2, order: -1 }),
  },
  senses: { plain: choice(50), keen: choice(70, { sight: 1 }), dim: choice(25, { sight: -1 }) },
  lifespan: {
    ordinary: choice(50),
    long: choice(75, { research: 30 }),
    short: choice(30, { research: -30 }),
  },
  breeding: {
    steady: choice(50),
    fast: choice(90, { growth: 25 }),
    slow: choice(15, { growth: -10 }),
  },
  minds: {
    separate: choice(50),
    castes: choice(75, { warriorPrice: -30, output: 5 }),
    hive: choice(80, { order: 2, charm: -2 }),
    solitary: choice(25, { room: -15 }),
  },
  talent: {
    none: choice(0),
    telepathy: choice(90, { charm: 2, order: 2, trade: 35, telepathy: 1 }),
    engineering: choice(45, { shipPrice: -15, fortressPrice: -15 }),
  },
  // Worlds of the rarer kinds are harder to find, so these give points back.
  climate: { temperate: choice(0), cold: choice(-30), hot: choice(-30) },
  air: { standard: choice(0), thin: choice(-20), dense: choice(-20) },
  mass: {
    medium: choice(0),
    light: choice(0, { shipPrice: -10, prowess: -1 }),
    heavy: choice(0, { shipPrice: 5, prowess: 1 }),
  },
  government: {
    democracy: choice(0, { research: 10, warriorPrice: 20 }),
    monarchy: choice(0, { fortressPrice: -25, order: 1 }),
    theocracy: choice(0, { charm: 1, research: -10 }),
    oligarchy: choice(0, { trade: 15, order: -1 }),
    dictatorship: choice(0, { upkeep: -15, charm: -1 }),
  },
  society: {
    open: choice(0, { charm: 1 }),
    agrarian: choice(0, { growth: 10, research: -15 }),
    industrial: choice(0, { factoryPrice: -10, growth: -5 }),
    mercantile: choice(0, { trade: 15, prowess: -1 }),
    martial: choice(0, { prowess: 1, trade: -15 }),
    scholarly: choice(0, { research: 20, upkeep: 15 }),
  },
} satisfies Record<string, Record<string, Choice>>;

export type Aspect = keyof typeof ASPECTS;
export const ASPECT_NAMES = Object.keys(ASPECTS) as Aspect[];

export const choicesOf = (aspect: Aspect): Record<string, Choice> => ASPECTS[aspect];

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
