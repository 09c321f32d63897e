import { capital, count, groupBy, inWords, listOf, several, sumOf } from "../../../../kit/index.ts";
import { className } from "../../rules/empire/classes.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { AftermathEvent, EventOf, Shelter } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { counted, given } from "../../rules/words.ts";
import { aboardText, eventsOf, numbersOf, orTogether, playerName, type Wordings } from "./words.ts";

const LOSSES = {
  destroyed: "was destroyed",
  captured: "was captured",
  suffocated: "was lost with all hands when her air ran out",
};

function survivorsText({ cause, survivors, heldBy }: EventOf<"ship-lost">, view: View): string {
  if (cause === "suffocated") return "";
  if (survivors === 0) return " Nobody survived.";
  const who = `${capital(inWords(survivors))} of her crew ${survivors === 1 ? "is" : "are"}`;
  return heldBy === null ? ` ${who} safe ashore.` : ` ${who} held by ${playerName(view, heldBy)}.`;
}

const SHELTERS: Record<Shelter, string> = {
  port: "at the starport",
  colony: "in the colony",
  world: "on the world below",
  ship: "in another ship, which must not leave without her",
  "cold-berths": "in her cold berths",
};

const SCUTTLINGS = {
  orders: "as ordered",
  "no-air": "as she had no life support",
  fortress: "as a fortress cannot be moved",
  "no-crew": "having no hands to spare for a prize crew",
};

function salvageText({ by, wreck, scuttled, cargo, fuel, missiles }: EventOf<"salvaged">): string {
  const haul = [
    cargo > 0 && `${counted(cargo, "ton")} of salvage`,
    fuel > 0 && `${counted(fuel, "ton")} of fuel`,
    missiles > 0 && several(missiles, "missile"),
  ];
  const taken = listOf(given(haul)) || "nothing that she had room for";
  return scuttled
    ? `${by.name} took ${taken} from ${wreck} and scuttled her, ${SCUTTLINGS[scuttled]}.`
    : `${by.name} took ${taken} from the wreck of ${wreck}.`;
}

/** What follows from a battle. */
export const AFTERMATH_WORDINGS: Wordings<AftermathEvent["type"] | "salvage-sold" | "prisoners-freed"> = {
  "ship-lost": orTogether(
    (lost, view) => ({
      weight: 8.8,
      headline: `${lost.ship.name} is lost`,
      text: `Ship ${lost.ship.number}, ${lost.ship.name}, ${LOSSES[lost.cause]} at ${placeName(view, lost.hex)}.${survivorsText(lost, view)}${aboardText(lost.aboard) && ` With her went ${aboardText(lost.aboard)}.`}`,
    }),
    (all) => ({
      weight: 8.8,
      text: `You lost ${numbersOf(all)}. ${sumOf(all, ({ survivors }) => survivors)} of their crews survived.`,
    }),
  ),
  "ship-replaced": ({ ship, hex, cost, lent }, view) => ({
    weight: 8.7,
    text: `As you had no ship left, the underwriters have found you an explorer: ${ship.name}, ship ${ship.number}, at ${placeName(view, hex)}. You pay ${counted(cost, "credit")}${lent ? ` now, and ${lent} by instalments` : ""}.`,
  }),
  "prize-taken": orTogether(
    ({ ship, class: taken, by, prizeCrew }) => ({
      weight: 8.6,
      text: `${by.name} put ${several(prizeCrew, "hand")} aboard the ${className(taken)} ${ship.name}, which is now your ship ${ship.number}.`,
    }),
    (all) => ({ weight: 8.6, text: `You took ${several(all.length, "prize")}, which are now your ${numbersOf(all)}.` }),
  ),
  fled: orTogether(
    ({ ship, to }, view) => ({ weight: 8.5, text: `${ship.name} escaped by jumping to ${placeName(view, to)}.` }),
    (all, view) => ({
      weight: 8.5,
      text: `${capital(several(all.length, "ship"))} escaped by jumping to ${listOf([...groupBy(all, ({ to }) => to).keys()].map((to) => placeName(view, to)))}.`,
    }),
  ),
  "air-failed": orTogether(
    ({ ship, shelter }) =>
      shelter && { weight: 8, text: `${ship.name} has no life support. Her crew are sheltering ${SHELTERS[shelter]}.` },
    (all) => ({ weight: 8, text: `Life support has failed in ${numbersOf(all)}.` }),
  ),
  "air-restored": orTogether(
    ({ ship, hours }) => ({
      weight: 3,
      text: `${ship.name} had her life support going again in ${several(hours, "hour")}.`,
    }),
    (all) => ({
      weight: 3,
      text: `${capital(several(all.length, "crew"))} got their life support going again in time.`,
    }),
  ),
  salvaged: orTogether(
    (salvage) => ({ weight: salvage.scuttled ? 8.4 : 5, text: salvageText(salvage) }),
    (all) => ({
      weight: 5,
      text: `Your ships took ${sumOf(all, ({ cargo }) => cargo)} tons of salvage from ${several(all.length, "wreck")}.`,
    }),
  ),
  "salvage-sold": ({ ship, tons, credits }) => ({
    weight: 2,
    under: "Traded",
    text: `${tons} t of salvage and raw materials for ${count(credits, "credit")}, by ${ship.name}`,
  }),
  "prisoners-taken": (event, view) => {
    const all = eventsOf(view, "prisoners-taken").filter(({ of }) => of === event.of);
    const count = sumOf(all, (taken) => taken.count);
    return all[0] === event
      ? { weight: 5, text: `You took ${several(count, "prisoner")} from ${playerName(view, event.of)}.` }
      : null;
  },
  "prisoners-freed": ({ captor, owner, count, ransom }, view) => {
    const terms = ransom > 0 ? `for ${counted(ransom, "credit")}` : "without ransom";
    const text =
      captor === view.player
        ? ransom > 0
          ? `${capital(playerName(view, owner))} ransomed ${several(count, "prisoner")} from you, ${terms}.`
          : `You sent ${several(count, "prisoner")} home to ${playerName(view, owner)}, ${terms}.`
        : `${playerName(view, captor)} sent ${inWords(count)} of your people home, ${terms}. They will sign on when a ship next orders REPAIR.`;
    return { weight: 5, text };
  },
};
