import { capital, listOf, several, sumOf } from "../../../../kit/index.ts";
import { groundDefence, prowessOf } from "../../rules/conquest/ground.ts";
import { chanceOf } from "../../rules/dilemmas/dilemma.ts";
import { levyOf } from "../../rules/empire/prices.ts";
import type { CorsairEvent } from "../../rules/glory/events.ts";
import {
  bountyIn,
  GLORY_FOR_CORSAIRS,
  GUARD_FOR_A_GUN,
  guardOf,
  needAgainst,
  TURNS_OF_WARNING,
} from "../../rules/hazard/corsairs.ts";
import type { ColonyView, View } from "../../rules/view.ts";
import { companies, counted, given, sentences } from "../../rules/words.ts";
import type { Wordings } from "./words.ts";

const BANDS: [name: string, warning: string, rout: string, sack: string][] = [
  [
    "the Tallow Fleet",
    "A deserter has sold you their plans.",
    "They ran with their lights out.",
    "They left a candle burning on every doorstep.",
  ],
  [
    "Mother Sorrow's boys",
    "She has written ahead, to ask what the winters are like.",
    "She has written again, to complain.",
    "She thanked the governor for having them.",
  ],
  [
    "the Unpaid Regiment",
    "They have sent in a bill, and say that they will call for it.",
    "Half of them asked if you were hiring.",
    "They left a receipt.",
  ],
  [
    "the Magpies",
    "Their pedlars have been measuring doors.",
    "They dropped all that they had stolen elsewhere.",
    "They took whatever shone, and the lamps too.",
  ],
  [
    "the Ninth Sons",
    "They have been boasting of it in every bar on the rim.",
    "The bars have been told a different story.",
    "The boasting has grown worse.",
  ],
  [
    "the Hollow Men",
    "Their ships have been heard, calling the roll of their dead.",
    "The roll is longer now.",
    "Nobody saw a face.",
  ],
  [
    "the Salt Widows",
    "They have bought up all the charts of the approaches.",
    "The charts were old, and your guns were not.",
    "They knew every street.",
  ],
];

const bandOf = (band: number) => BANDS[band % BANDS.length] ?? ["corsairs", "", "", ""];

export const CORSAIR_WORDINGS: Wordings<CorsairEvent["type"]> = {
  "corsairs-beaten": ({ band, colony, guard, strength, credits, glory }) => ({
    weight: 8.1,
    headline: `${colony.name} beats off ${bandOf(band)[0]}`,
    text: `${capital(bandOf(band)[0])} fell on ${colony.name}, ${strength} against your ${guard}, and were beaten. ${bandOf(band)[2]} It brings a bounty of ${counted(credits, "credit")}, and ${glory} glory in war.`,
  }),
  "colony-sacked"({ band, colony, guard, strength, cost, lost, shame }) {
    const losses = given([
      lost.settlers > 0 && several(lost.settlers, "settler"),
      lost.factories > 0 && several(lost.factories, "factory", "factories"),
      lost.warriors > 0 && `${companies(lost.warriors)} of warriors`,
      cost > 0 && `${counted(cost, "credit")}`,
      shame > 0 && `${shame} glory`,
    ]);
    return {
      weight: 8.6,
      headline: `${colony.name} is sacked`,
      text: sentences(
        `${capital(bandOf(band)[0])} fell on ${colony.name}, ${strength} against your ${guard}, and broke in.`,
        bandOf(band)[3],
        losses.length > 0 && `You lost ${listOf(losses)}.`,
      ),
    };
  },
};

export function corsairDecisions(view: View) {
  const raid = view.glory?.raid;
  const worlds = view.colonies.filter(({ hex }) => raid?.hexes.includes(hex));
  if (!raid || worlds.length === 0) return [];
  const levies = raid.turn - view.turn;
  const odds = (world: ColonyView): string => {
    const guns = sumOf(view.ships, ({ hex, firepower, route }) => (hex === world.hex && !route ? firepower : 0));
    const chanceWith = (raised: number): number => {
      const ground = groundDefence({ warriors: world.warriors + raised, militia: world.militia }, prowessOf(view));
      return chanceOf(needAgainst(raid.strength, guardOf(ground, guns)));
    };
    const most = world.subjects ? 0 : levyOf(world);
    const levied =
      chanceWith(levies * most) > chanceWith(0)
        ? `, or ${chanceWith(levies * most)}% with a full levy (${most} a turn)`
        : "";
    return `${world.name} (${world.hex}) would hold with a chance of ${chanceWith(0)}%${guns > 0 ? " if your ships stay" : ""}${levied}`;
  };
  const [name, warning] = bandOf(raid.band);
  const isNew = levies === TURNS_OF_WARNING;
  const [prey, chances] = [worlds.map((world) => world.name).join(" or "), worlds.map(odds).join("; ")];
  const shame = raid.shame > 0 ? `, and as leader of the census ${raid.shame} glory` : "";
  const text = isNew
    ? sentences(
        `Corsairs, ${name}, will fall on ${prey} at the end of turn ${raid.turn}, with a strength of ${raid.strength}.`,
        warning,
        `${chances}, and each armed turret of your ships there is worth ${GUARD_FOR_A_GUN} to its guard. Your receipt gives the new odds.`,
        `To beat them brings ${bountyIn(raid.turn)} credits and ${GLORY_FOR_CORSAIRS} glory; to fail costs a fifth of the settlers, a third of the factories and plunder${shame}.`,
      )
    : `${capital(name)} strike at the end of this turn: ${chances}.`;
  return [
    {
      text,
      order: worlds.every(({ subjects }) => subjects) ? "UNLOAD WARRIORS, MOVE" : "BUILD MAX WARRIORS, UNLOAD, MOVE",
      urgent: true,
    },
  ];
}
