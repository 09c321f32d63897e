import { capital, firstOf, inWords, listOf, several } from "../../../../kit/index.ts";
import { className } from "../../rules/empire/classes.ts";
import { placeName, systemIn } from "../../rules/empire/navigation.ts";
import type { ObservedEvent } from "../../rules/events.ts";
import { CENTRE } from "../../rules/galaxy/hex.ts";
import { unitLabel } from "../../rules/orders/summary.ts";
import { WARDENS } from "../../rules/records.ts";
import type { View } from "../../rules/view.ts";
import { given } from "../../rules/words.ts";
import { AFTERMATH_WORDINGS } from "./aftermath.ts";
import { battleNews } from "./battles.ts";
import { BEACON_WORDINGS } from "./beacons.ts";
import { CORSAIR_WORDINGS } from "./corsairs.ts";
import { DEAL_WORDINGS } from "./deals.ts";
import { DILEMMA_WORDINGS } from "./dilemmas.ts";
import { DISCOVERY_WORDINGS, NATIVES_WORDINGS } from "./discoveries.ts";
import { ECONOMY_WORDINGS } from "./economy.ts";
import { EMPIRE_WORDINGS } from "./empire-news.ts";
import { EXCHANGE_WORDINGS } from "./exchange.ts";
import { GLORY_WORDINGS } from "./glory.ts";
import { failureText } from "./outcomes.ts";
import { WAR_WORDINGS } from "./war-news.ts";
import {
  aboardText,
  eventsOf,
  inTurn,
  numbersOf,
  orTogether,
  playerName,
  starName,
  systemList,
  toldIn,
  type Wordings,
} from "./words.ts";
import { worldInBrief } from "./worlds.ts";

function speciesOf({ contacts, terms }: View, player: number): string {
  const contact = contacts.find((known) => known.player === player);
  return contact && terms.start === "homeworld" && player !== WARDENS ? `, of the ${contact.species} people` : "";
}

/** Every kind of event has its wording here, or the build fails. */
export const WORDINGS: Wordings<ObservedEvent["type"]> = {
  "set-out"({ ship, hex, homeworld }, view) {
    const beyond = `Beyond what your sensors show, you have no charts. The worlds grow richer, and less friendly, toward the core at ${CENTRE}.`;
    return homeworld
      ? {
          weight: 10,
          headline: `${homeworld.name} looks to the stars`,
          text: `You rule ${placeName(view, hex)}, with its factories and its garrison. Your ships lie fuelled in orbit${view.ships.some(({ sleepers }) => sleepers > 0) ? ", with sleepers to settle a world" : ""}. ${beyond}`,
        }
      : {
          weight: 10,
          headline: `${ship.name} is ready to sail`,
          text: `Your ${className(view.ships[0]?.class ?? "explorer")} ${ship.name} lies fuelled at ${placeName(view, hex)}, under the guns of a port that allows no fighting. ${beyond}`,
        };
  },
  ...EMPIRE_WORDINGS,
  ...NATIVES_WORDINGS,
  ...WAR_WORDINGS,
  ...DILEMMA_WORDINGS,
  ...GLORY_WORDINGS,
  ...BEACON_WORDINGS,
  ...CORSAIR_WORDINGS,
  ...EXCHANGE_WORDINGS,
  ...DEAL_WORDINGS,
  ...ECONOMY_WORDINGS,
  advice: ({ text }) => ({ weight: 9.9, text }),
  intervention: ({ what }) => ({ weight: 7.7, text: `By the moderator's ruling: ${what}` }),
  "new-ruler": ({ player, computer }, view) => ({
    weight: 7.2,
    text: `Your ally ${playerName(view, player)} has changed hands, and is now played by ${computer ? "the computer" : "a stand-by"}.`,
  }),
  "battle-ended": battleNews,
  ...AFTERMATH_WORDINGS,
  met: orTogether(
    ({ player, name, hex }, view) => ({
      weight: 7,
      headline: `First contact with ${name}`,
      text: inTurn(
        view,
        `You made contact with ${playerName(view, player)}${speciesOf(view, player)}, whose signal came from ${placeName(view, hex)}.`,
        `A signal from ${placeName(view, hex)} made contact with you: it is ${playerName(view, player)}${speciesOf(view, player)}.`,
        `You are now in contact with ${playerName(view, player)}${speciesOf(view, player)}, who hailed you from ${placeName(view, hex)}.`,
        `The new contact at ${placeName(view, hex)} is ${playerName(view, player)}${speciesOf(view, player)}.`,
      ),
    }),
    (all, view) => ({
      weight: 7,
      headline: `First contact with ${several(all.length, "power")}`,
      text: `You made contact with ${firstOf(
        all.map(({ player }) => playerName(view, player)),
        6,
      )}.`,
    }),
  ),
  order(event, view) {
    const { unit, order, failure } = event;
    if (!failure || failure.reason === "waiting") return null;
    const alike = eventsOf(view, "order").filter((other) => other.failure?.reason === failure.reason);
    if (alike.length > 2)
      return alike[0] === event
        ? {
            weight: 7,
            text: `${capital(several(alike.length, "order"))} were not done, the first as ${failureText(view, failure)}. They are listed further on.`,
          }
        : null;
    return { weight: 7, text: `${unitLabel(view, unit)}: ${order} was not done, as ${failureText(view, failure)}.` };
  },
  "no-orders": (_none, view) => ({
    weight: 6,
    headline: "A quiet week",
    text: inTurn(
      view,
      "No usable orders came from you, so your ships and worlds kept to their standing orders and tactics.",
      "No usable orders came from you, and only your standing orders were carried out.",
      "No usable orders came from you, which left your captains to their standing orders.",
      "No usable orders came from you this week, so your people did what they had last been told.",
    ),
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
  "ship-scrapped": ({ ship, hex, aboard }, view) => ({
    weight: 4,
    text: `${ship.name} was broken up at ${starName(view, hex)}, and her crew went ashore.${aboardText(aboard) && ` You gave up ${aboardText(aboard)} with her.`}`,
  }),
  surveyed({ ship, hex, starsFound, fee }, view) {
    const { name, profile, surface, ground } = systemIn(view, hex);
    if (!profile || !surface) return null;
    const [place, world] = [placeName(view, hex), worldInBrief(profile, surface)];
    const odd = listOf(
      given([
        ground?.anomaly && `an anomaly at ${ground.anomaly}`,
        ground?.ruin && `a ruin of the Elders at ${ground.ruin.cell}`,
      ]),
    );
    const headline = surface.life
      ? `Life on ${name}`
      : surface.minerals >= 8
        ? `Rich ores on ${name}`
        : `The survey of ${name}`;
    if (odd && fee > 0) {
      const text = inTurn(
        view,
        `${ship.name} surveyed ${place}, ${world}, and found ${odd}.`,
        `On ${place}, ${world}, ${ship.name} has picked out ${odd}.`,
        `${place} is ${world}, and the plates from ${ship.name} show ${odd}.`,
        `The survey that ${ship.name} made of ${place}, ${world}, turned up ${odd}.`,
      );
      return { weight: 6, headline: `${ground?.ruin ? "A ruin" : "Something odd"} on ${name}`, text };
    }
    const notes = given([
      fee > 0 ? world : "on your chart already",
      odd,
      starsFound > 0 && `with ${several(starsFound, "new star")} in sight`,
    ]);
    const text = `${place}, ${notes.join(", ")}`;
    return fee > 0
      ? { weight: surface.life ? 5 : 4, headline, under: "Surveyed", text }
      : { weight: 2, under: "Surveyed", text };
  },
  jumped(event, view) {
    const { ship, to } = event;
    const surveyors = eventsOf(view, "surveyed").map((survey) => survey.ship.number);
    const traders = view.ships.filter(({ route }) => route?.trades).map(({ number }) => number);
    const together = eventsOf(view, "jumped").filter(
      (jump) => jump.to === to && ![...surveyors, ...traders].includes(jump.ship.number),
    );
    if (together[0] !== event) return null;
    const who = together.length > 2 ? numbersOf(together) : listOf(together.map((jump) => jump.ship.name));
    return {
      weight: 4,
      headline: `${ship.name} reaches ${starName(view, to)}`,
      under: "Moved",
      text: `${who} to ${placeName(view, to)}`,
    };
  },
  ...DISCOVERY_WORDINGS,
  "ship-repaired"({ ship, hex, systems, hands, missiles, sand, left }, view) {
    const work = given([
      systems.length > 0 && `repaired her ${systemList(systems)}`,
      hands > 0 && `found her ${several(hands, "hand")}`,
      missiles + sand > 0 && "rearmed her",
    ]);
    const rest = left > 0 ? " (the rest needs more credits, or a better yard)" : "";
    return {
      weight: 3,
      headline: `${ship.name} in the yard`,
      under: "Seen to",
      text: `${ship.name} at ${starName(view, hex)}, where ${work.length > 0 ? `they ${listOf(work)}${rest}` : "you could afford none of her repairs"}`,
    };
  },
  "crew-repairs": ({ ship, systems }) => ({
    weight: 2,
    under: "Seen to",
    text:
      systems.length > 0
        ? `the ${systemList(systems)} of ${ship.name}, by her crew`
        : `the damage to ${ship.name}, in vain`,
  }),
  "crew-healed": ({ ship, healed }) => ({
    weight: 1,
    under: "Seen to",
    text: `${inWords(healed)} wounded aboard ${ship.name}, now back on duty`,
  }),
  refuelled: orTogether(
    ({ ship, hex, tons }, view) => ({
      weight: 1,
      under: "Seen to",
      text: `${tons} t of fuel for ${ship.name} at ${starName(view, hex)}`,
    }),
    () => null,
  ),
  message(event, view) {
    const all = eventsOf(view, "message");
    if (all[0] !== event) return null;
    const senders = [...new Set(all.map(({ from }) => from))].map((from) => playerName(view, from));
    return {
      weight: 5,
      under: "Heard",
      text: `${all.length > 1 ? "messages" : "a message"} from ${firstOf(senders, 3)}`,
    };
  },
  ...toldIn("battles", "battle-began", "battle-move", "tracks", "volley", "defensive-fire", "launch", "salvo-ended"),
  ...toldIn("battles", "hit", "hit-seen", "harm", "damage-control", "programs", "radio-failed", "ship-changed"),
  ...toldIn("battles", "boarding", "after-action"),
  ...toldIn("the moderator's log", "extent", "boarding-round", "mayday", "effect-failed"),
  ...toldIn("diaries", "landed", "expedition-day"),
};
