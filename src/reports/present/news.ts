import { type EventOf, type ObservedEvent, placeName, systemIn, unitLabel, type View } from "../../game/index.ts";
import type { Report } from "../document.ts";
import { AFTERMATH_WORDINGS } from "./aftermath.ts";
import { battleNews } from "./battles.ts";
import { DISCOVERY_WORDINGS } from "./discoveries.ts";
import { failureText, presentTreasury } from "./outcomes.ts";
import { capital, className, eventsOf, inWords, playerName, several, systemList, withArticle } from "./words.ts";
import { worldInBrief } from "./worlds.ts";

export interface News {
  /** The weightiest lead the report, and the first of them with a headline gives it its own. */
  weight: number;
  text: string;
  headline?: string;
}

export type Wording<Type extends ObservedEvent["type"]> = (event: EventOf<Type>, view: View) => News | null;

/** For an event that a later section of the report words. */
const toldIn = (_section: "battles" | "diaries" | "treasury" | "the moderator's log") => (): null => null;

const starName = (view: View, hex: string): string => systemIn(view, hex).name;

/** Every kind of event has its wording here, or the build fails. */
const WORDINGS: { [Type in ObservedEvent["type"]]: Wording<Type> } = {
  "set-out": ({ ship, hex }, view) => ({
    weight: 10,
    headline: `${ship.name} is ready to sail`,
    text:
      `Your explorer ${ship.name} lies fuelled at ${placeName(view, hex)}, under the guns of a port that allows no fighting. ` +
      "Beyond what her sensors show, you have no charts. The worlds grow richer, and less friendly, toward the core at 500500.",
  }),
  "battle-ended": battleNews,
  ...AFTERMATH_WORDINGS,
  "colony-founded": ({ ship, colony, hex, settlers }, view) => ({
    weight: 8,
    headline: `A new colony on ${starName(view, hex)}`,
    text: `${ship.name} woke ${settlers} sleepers and founded ${colony.name} on ${placeName(view, hex)}.`,
  }),
  met: ({ player, name, hex }, view) => ({
    weight: 7,
    headline: `First contact with ${name}`,
    text: `You made contact with ${playerName(view, player)}, whose signal came from ${placeName(view, hex)}.`,
  }),
  order: ({ unit, order, failure }, view) =>
    failure && {
      weight: 7,
      text: `${unitLabel(view, unit)}: ${order} was not done, as ${failureText(view, failure)}.`,
    },
  "no-orders": () => ({
    weight: 6,
    headline: "A quiet week",
    text: "No orders came from you, so your ships held their positions and kept their tactics.",
  }),
  "ship-built": ({ colony, ship, class: built }) => ({
    weight: 6,
    headline: `${ship.name} is launched`,
    text: `${colony.name} launched ${withArticle(className(built))}, ${ship.name}. She is ship ${ship.number}.`,
  }),
  towed: ({ ship, to }, view) => ({
    weight: 6,
    headline: `${ship.name} under tow`,
    text: `A tug brought ${ship.name} in to ${placeName(view, to)}.`,
  }),
  "took-in-tow": ({ ship, towed, to }, view) => ({
    weight: 5,
    headline: `${towed.name} under tow`,
    text: `${ship.name} brought ${towed.name} with her to ${placeName(view, to)}.`,
  }),
  "ship-scrapped": ({ ship, hex }, view) => ({
    weight: 4,
    text: `${ship.name} was broken up at ${starName(view, hex)}, and her crew went ashore.`,
  }),
  surveyed({ ship, hex, starsFound }, view) {
    const { name, profile, surface, ground } = systemIn(view, hex);
    const odd = [
      ground?.anomaly && ` There is an anomaly at ${ground.anomaly}.`,
      ground?.ruin && ` A ruin of the Elders stands at ${ground.ruin.cell}.`,
    ]
      .filter(Boolean)
      .join("");
    const jumped = eventsOf(view, "jumped").some((jump) => jump.ship.number === ship.number);
    const deed = jumped ? `jumped to ${placeName(view, hex)} and surveyed it` : `surveyed ${placeName(view, hex)}`;
    const stars = starsFound > 0 ? ` She charted ${several(starsFound, "new star")} beyond.` : "";
    return (
      profile &&
      surface && {
        weight: odd ? 6 : surface.life ? 5 : 4,
        headline: surface.life
          ? `Life on ${name}`
          : surface.minerals >= 8
            ? `Rich ores on ${name}`
            : `The survey of ${name}`,
        text: `${ship.name} ${deed}: ${worldInBrief(profile, surface)}.${odd}${stars}`,
      }
    );
  },
  jumped({ ship, to }, view) {
    if (eventsOf(view, "surveyed").some((survey) => survey.ship.number === ship.number)) return null;
    return {
      weight: 4,
      headline: `${ship.name} reaches ${starName(view, to)}`,
      text: `${ship.name} jumped to ${placeName(view, to)}.`,
    };
  },
  ...DISCOVERY_WORDINGS,
  "ship-repaired"({ ship, hex, systems, hands, missiles, sand, left }, view) {
    const work = [
      systems.length > 0 && `repaired her ${systemList(systems)}`,
      hands > 0 && `found her ${several(hands, "hand")}`,
      missiles + sand > 0 && "rearmed her",
    ].filter((done) => done !== false);
    const rest = left > 0 ? " The rest needs more credits, or a better yard." : "";
    return {
      weight: 3,
      headline: `${ship.name} in the yard`,
      text:
        work.length > 0
          ? `${ship.name} put in at ${starName(view, hex)}, where they ${work.join("; ")}.${rest}`
          : `You could not afford any of the repairs to ${ship.name}.`,
    };
  },
  "crew-repairs": ({ ship, systems }) => ({
    weight: 2,
    text:
      systems.length > 0
        ? `The crew of ${ship.name} got the ${systemList(systems)} working again.`
        : `The crew of ${ship.name} worked all week at her damage, in vain.`,
  }),
  "crew-healed": ({ ship, healed }) => ({
    weight: 1,
    text: `${capital(inWords(healed))} of the wounded aboard ${ship.name} went back on duty.`,
  }),
  refuelled: ({ ship, hex, tons }, view) => ({
    weight: 1,
    text: `${ship.name} took on ${tons} tons of fuel at ${starName(view, hex)}.`,
  }),
  "colony-produced": toldIn("treasury"),
  message: ({ from }, view) => ({ weight: 5, text: `A message has come from ${playerName(view, from)}.` }),
  "battle-began": toldIn("battles"),
  "battle-move": toldIn("battles"),
  tracks: toldIn("battles"),
  volley: toldIn("battles"),
  "defensive-fire": toldIn("battles"),
  launch: toldIn("battles"),
  "salvo-ended": toldIn("battles"),
  harm: toldIn("battles"),
  programs: toldIn("battles"),
  "radio-failed": toldIn("battles"),
  "ship-changed": toldIn("battles"),
  boarding: toldIn("battles"),
  "after-action": toldIn("battles"),
  extent: toldIn("the moderator's log"),
  "boarding-round": toldIn("the moderator's log"),
  mayday: toldIn("the moderator's log"),
  hit: toldIn("battles"),
  "hit-seen": toldIn("battles"),
  "damage-control": toldIn("battles"),
  landed: toldIn("diaries"),
  "expedition-day": toldIn("diaries"),
};

const word = <Type extends ObservedEvent["type"]>(type: Type, event: EventOf<Type>, view: View): News | null =>
  WORDINGS[type](event, view);

/** Routine items give way once there are this many; the sections that follow still show their results. */
const MOST_ITEMS = 8;
const ROUTINE = 4;

export function presentNews(view: Report): { headline: string; news: string[] } {
  const items = view.events.flatMap((event) => word(event.type, event, view) ?? []).sort((a, b) => b.weight - a.weight);
  const answered = view.rulings.some(({ answer }) => answer) ? ["The moderator has answered your special action."] : [];
  const treasury = presentTreasury(view);
  const news = items.filter(({ weight }, index) => index < MOST_ITEMS || weight > ROUTINE).map(({ text }) => text);
  if (news.length < items.length) news.push("The rest of the week's work is in the sections that follow.");
  return {
    headline: items.find(({ headline }) => headline)?.headline ?? "All quiet",
    news: [
      ...(news.length > 0 ? news : ["Your ships held their positions, and nothing disturbed them."]),
      ...answered,
      ...(treasury ? [treasury] : []),
    ],
  };
}
