import type { Issue } from "../../../kit/engine.ts";
import { capital, firstOf, several, times } from "../../../kit/index.ts";
import type { PublicNews } from "../rules/highlights.ts";

const NEWS: Record<keyof PublicNews["counts"], (count: number) => string> = {
  awakenings: () => "Listeners report a signal from the core. The Wardens are awake.",
  conquests: (count) => `${several(count, "world")} fell to invaders.`,
  battles: (count) => `Guns were heard in ${several(count, "battle")}.`,
  shipsLost: (count) => `The underwriters have struck ${several(count, "ship")} off the register.`,
  revolts: (count) => `Subject peoples rose ${times(count)}.`,
  colonies: (count) => `Settlers woke on ${several(count, "new world")}.`,
  conversions: (count) => `${several(count, "people")} joined an empire of their own will.`,
  gateways: (count) => `Engineers opened ${several(count, "gateway")}.`,
  breakthroughs: (count) => `The journals announce ${several(count, "breakthrough")}.`,
};

export function gazetteNews({ counts, eliminated, newcomers, deeds = [] }: Issue): string[] {
  const kinds = Object.keys(NEWS) as (keyof typeof NEWS)[];
  const news = [
    ...deeds,
    ...(eliminated.length > 0 ? [`The galaxy has seen the last of ${firstOf(eliminated, 10)}.`] : []),
    ...kinds.flatMap((kind) => (counts[kind] ? capital(NEWS[kind](counts[kind])) : [])),
    ...(newcomers.length > 0 ? [`New on the rim: ${firstOf(newcomers, 10)}.`] : []),
  ];
  return news.length > 0 ? news : ["The space lanes have been quiet."];
}
