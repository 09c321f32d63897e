import { signed } from "../words.ts";

/** How an empire differs from the plain rules, in per cent. */
const RATES = {
  output: "worlds' output",
  growth: "births",
  room: "room on worlds",
  research: "research",
  trade: "earnings from trade",
  shipPrice: "the price of ships",
  factoryPrice: "the price of factories",
  warriorPrice: "the price of warriors",
  fortressPrice: "the price of fortresses",
  upkeep: "upkeep",
};

/** The same, in steps. */
const STEPS = {
  prowess: "warriors' prowess",
  aim: "ships' aim",
  charm: "throws with natives and Elders",
  order: "throws against revolt",
  sight: "hexes of sight",
  hardiness: "hardiness",
};

type Rate = keyof typeof RATES;
export type Knacks = Record<Rate | keyof typeof STEPS | "telepathy", number>;

const NO_KNACKS = Object.fromEntries(
  [...Object.keys({ ...RATES, ...STEPS }), "telepathy"].map((knack) => [knack, 0]),
) as Knacks;

const entriesOf = (knacks: Partial<Knacks>) => Object.entries(knacks) as [keyof Knacks, number][];

export function addKnacks(all: readonly Partial<Knacks>[]): Knacks {
  const sum = { ...NO_KNACKS };
  for (const knacks of all) for (const [knack, amount] of entriesOf(knacks)) sum[knack] += amount;
  return sum;
}

/** However discounts add up, nothing is free. */
const LEAST_RATE = 10;

export const scaled = (figure: number, knacks: Knacks, rate: Rate): number =>
  Math.round((figure * Math.max(LEAST_RATE, 100 + knacks[rate])) / 100);

const KNACK_NAMES = { ...RATES, ...STEPS };

/** Each that is not zero, such as "births +25%". */
export const knackWords = (knacks: Partial<Knacks>): string[] =>
  entriesOf(knacks)
    .filter(([, amount]) => amount !== 0)
    .map(([knack, amount]) => {
      if (knack === "telepathy") return "you know how other players regard you";
      return `${KNACK_NAMES[knack]} ${signed(amount)}${knack in RATES ? "%" : ""}`;
    });
