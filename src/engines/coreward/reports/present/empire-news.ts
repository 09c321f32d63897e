import { capital, count, listOf, several, sumOf, withArticle } from "../../../../kit/index.ts";
import { className } from "../../rules/empire/classes.ts";
import { isAllied } from "../../rules/empire/contacts.ts";
import type { Gateway } from "../../rules/empire/knowledge.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { DEEPEST_DEBT } from "../../rules/empire/production.ts";
import { ADVANCES, gainsAt } from "../../rules/empire/technology.ts";
import type { EmpireEvent } from "../../rules/events.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import { LAWS, realmOf } from "../../rules/galaxy/realms.ts";
import { designWords } from "../../rules/orders/kinds/design.ts";
import type { Named } from "../../rules/units.ts";
import type { View } from "../../rules/view.ts";
import { companies, counted, given, passengers } from "../../rules/words.ts";
import {
  aboardText,
  classList,
  coloniesIn,
  eventsOf,
  inTurn,
  numbersOf,
  orTogether,
  playerName,
  starName,
  toldIn,
  type Wordings,
} from "./words.ts";

export function gatewayText(view: View, { from, to, oneWay }: Gateway): string {
  const { name, law } = realmOf(to);
  const beyond = realmOf(from) === realmOf(to) ? "" : ` in ${name}${law ? `, a dimension: ${LAWS[law]}` : ""}`;
  return `${oneWay ? "one way only, " : ""}from ${placeName(view, from)} to ${placeName(view, to)}${beyond}`;
}

/** Everything that a turn's worlds made, other than ships, in one line. */
function worksText(view: View): string {
  const made = (what: "industry" | "warriors"): number =>
    sumOf(eventsOf(view, "built"), (built) => (built.what === what ? built.count : 0));
  const [factories, warriors] = [made("industry"), made("warriors")];
  const works = [
    factories > 0 && several(factories, "factory", "factories"),
    warriors > 0 && `${companies(warriors)} of warriors`,
  ];
  const worlds = new Set(eventsOf(view, "built").map(({ colony }) => colony.name));
  return `${listOf(given(works))} on ${worlds.size > 3 ? several(worlds.size, "world") : listOf([...worlds])}`;
}

const calledIf = (view: View, { name }: Named, hex: Hex): string =>
  name === view.systems.worldAt(hex)?.name ? "" : `, and named it ${name}`;

/** Production, research, trade, gateways and gifts. */
export const EMPIRE_WORDINGS: Wordings<EmpireEvent["type"]> = {
  "species-designed": ({ name }, view) => ({
    weight: 7.5,
    headline: `The ${name} people look to the stars`,
    text: `Yours are the ${name} people. ${designWords(view.species)}`,
  }),
  "colony-founded": orTogether(
    ({ ship, colony, hex, settlers }, view) => ({
      weight: 8,
      headline: `A new colony on ${starName(view, hex)}`,
      text: inTurn(
        view,
        `${ship.name} woke ${counted(settlers, "sleeper")} and founded colony ${colony.number} on ${placeName(view, hex)}${calledIf(view, colony, hex)}.`,
        `On ${placeName(view, hex)}, ${counted(settlers, "settler")} from ${ship.name} have founded colony ${colony.number}${calledIf(view, colony, hex)}.`,
        `With ${settlers} people out of ${ship.name} you founded colony ${colony.number} on ${placeName(view, hex)}${calledIf(view, colony, hex)}.`,
        `${ship.name} left ${counted(settlers, "settler")} on ${placeName(view, hex)}, where they founded your colony ${colony.number}${calledIf(view, colony, hex)}.`,
      ),
    }),
    (all) => ({
      weight: 8,
      headline: capital(several(all.length, "new colony", "new colonies")),
      text: `You founded ${coloniesIn(all)}.`,
    }),
  ),
  ...toldIn("treasury", "colony-produced", "upkeep-paid", "duty-paid"),
  ...toldIn("ships", "freight-loaded"),
  "ship-built": orTogether(
    ({ colony, ship, class: built, sleepers }) => ({
      weight: 6,
      headline: `${ship.name} is launched`,
      under: "Built",
      text: `${withArticle(className(built))} at ${colony.name}, ${ship.name} (ship ${ship.number})${sleepers > 0 ? `, with ${counted(sleepers, "sleeper")} aboard` : ""}`,
    }),
    (all) => ({
      weight: 6,
      headline: `${capital(several(all.length, "ship"))} launched`,
      under: "Built",
      text: `${classList(all.map((built) => built.class))} (${numbersOf(all)})`,
    }),
  ),
  built: (event, view) =>
    eventsOf(view, "built")[0] === event ? { weight: 3, under: "Built", text: worksText(view) } : null,
  researched(event, view) {
    const all = eventsOf(view, "researched").filter(({ field }) => field === event.field);
    if (all[0] !== event || eventsOf(view, "level-reached").some(({ field }) => field === event.field)) return null;
    return {
      weight: 2,
      under: "Built",
      text: `${count(
        sumOf(all, ({ points }) => points),
        "point",
      )} of research in ${event.field}`,
    };
  },
  "level-reached": ({ field, level }) => ({
    weight: 7.2,
    headline: `Better ${field}`,
    text: `Your scientists reached level ${level} in ${field}, which gives ${listOf(gainsAt(field, level))}${field === "weapons" && level % 2 === 1 ? "" : " to new ships, and to old ones that REFIT"}.`,
  }),
  breakthrough: ({ advance }) => ({
    weight: 8.2,
    headline: `A breakthrough: ${advance.replace("-", " ")}`,
    text: `Your laboratories have made a breakthrough, ${advance.replace("-", " ")}: ${ADVANCES[advance]}.`,
  }),
  "ship-refitted": orTogether(
    ({ ship, hex }, view) => ({
      weight: 3,
      under: "Seen to",
      text: `a refit of ${ship.name} at ${starName(view, hex)}`,
    }),
    (all) => ({ weight: 3, under: "Seen to", text: `refits of ${numbersOf(all)}` }),
  ),
  "ship-seized": ({ ship, credits, aboard }) => ({
    weight: 8.3,
    headline: `Creditors seize ${ship.name}`,
    text: `You owed more than ${DEEPEST_DEBT} credits, so creditors took ship ${ship.number}, ${ship.name}${aboardText(aboard) && `, with ${aboardText(aboard)},`} for ${credits}. They take a ship each turn until the debt is less.`,
  }),
  embarked: orTogether(
    ({ ship, colony, who, count }) => ({
      weight: 2,
      under: "Moved",
      text: `${passengers(Math.abs(count), who)} ${count > 0 ? "aboard" : "off"} ${ship.name} at ${colony.name}`,
    }),
    (all) => ({ weight: 2, under: "Moved", text: `settlers and warriors on or off ${numbersOf(all)}` }),
  ),
  "volunteers-hired": ({ ship, hex, count }, view) => ({
    weight: 3,
    under: "Moved",
    text: `${count} volunteers aboard ${ship.name} at ${starName(view, hex)}`,
  }),
  "route-ended"(event, view) {
    const all = eventsOf(view, "route-ended").filter(({ hex, why }) => hex === event.hex && why === event.why);
    if (all[0] !== event || event.why === "arrived") return null;
    return {
      weight: 7,
      text: `The battle at ${placeName(view, event.hex)} ended the route of ${all.length === 1 ? event.ship.name : numbersOf(all)}.`,
    };
  },
  "freight-sold"(event, view) {
    const all = eventsOf(view, "freight-sold");
    if (all[0] !== event) return null;
    const who = all.length === 1 ? `${event.ship.name} at ${starName(view, event.hex)}` : several(all.length, "trader");
    return {
      weight: 3,
      under: "Traded",
      text: `${sumOf(all, ({ tons }) => tons)} t of freight for ${count(
        sumOf(all, ({ credits }) => credits),
        "credit",
      )}, by ${who}`,
    };
  },
  "market-shut": orTogether(
    ({ ship, hex }, view) => ({
      weight: 6,
      text: `${ship.name} found the market of ${placeName(view, hex)} shut, by a blockade or by its ruler, and kept her freight.`,
    }),
    (all) => ({ weight: 6, text: `${capital(numbersOf(all))} found markets shut, and kept their freight.` }),
  ),
  "gateway-found": ({ gateway }, view) => ({
    weight: 7.9,
    headline: `A gateway at ${starName(view, gateway.from)}`,
    text: `${inTurn(view, "The survey found a gateway, which leads", "Your charts have a new gateway, leading", "Your surveyors have charted a gateway, running", "A gateway has come to light, and it goes")} ${gatewayText(view, gateway)}${view.gateways.length === 1 && !view.over ? "; MOVE goes through it as a jump of one hex" : ""}.`,
  }),
  "gateway-built": ({ colony, gateway }, view) => ({
    weight: 8.1,
    headline: `${colony.name} opens a gateway`,
    text: `${colony.name} opened a gateway ${gatewayText(view, gateway)}.`,
  }),
  "alliance-declared"({ by, to, offered }, view) {
    const other = by === view.player ? to : by;
    const name = playerName(view, other);
    const contact = view.contacts.find(({ player }) => player === other);
    if (offered && contact && isAllied(contact)) {
      const [first] = eventsOf(view, "alliance-declared").filter((event) => event.by === other || event.to === other);
      return first?.by === by
        ? {
            weight: 7.4,
            headline: `An alliance with ${contact.name}`,
            text: `You and ${name} are now allies, and can use each other's worlds for fuel and repairs.`,
          }
        : null;
    }
    if (by === view.player)
      return { weight: 3, text: `You ${offered ? "offered an alliance to" : "withdrew your alliance from"} ${name}.` };
    return offered
      ? { weight: 7.1, text: `${name} offers you an alliance.` }
      : { weight: 7.6, headline: `${contact?.name} turns away`, text: `${name} no longer treats you as an ally.` };
  },
  "credits-given": ({ from, to, credits }, view) =>
    to === view.player
      ? { weight: 6, text: `${playerName(view, from)} gave you ${counted(credits, "credit")}.` }
      : { weight: 2, text: `You gave ${playerName(view, to)} ${counted(credits, "credit")}.` },
  "ship-given": ({ from, to, ship, class: shipClass, hex, aboard }, view) =>
    to === view.player
      ? {
          weight: 7.3,
          headline: "The gift of a ship",
          text: `${playerName(view, from)} gave you the ${className(shipClass)} ${ship.name}${aboardText(aboard) && `, with ${aboardText(aboard)},`} at ${placeName(view, hex)}. She is ship ${ship.number}.`,
        }
      : { weight: 5, text: `You gave ${ship.name} to ${playerName(view, to)}.` },
  "colony-given": ({ from, to, colony, hex }, view) =>
    to === view.player
      ? {
          weight: 8,
          headline: "The gift of a world",
          text: `${playerName(view, from)} gave you the world of ${placeName(view, hex)}. It is colony ${colony.number}.`,
        }
      : { weight: 5, text: `You gave ${colony.name} to ${playerName(view, to)}.` },
  "chart-shared"({ from, stars, surveys, gateways }, view) {
    const learnt = given([
      stars > 0 && several(stars, "star"),
      surveys > 0 && several(surveys, "survey"),
      gateways > 0 && several(gateways, "gateway"),
    ]);
    return {
      weight: learnt.length > 0 ? 4 : 1,
      under: "Heard",
      text: `a chart from ${playerName(view, from)}, with ${listOf(learnt) || "nothing"} that yours lacked`,
    };
  },
};
