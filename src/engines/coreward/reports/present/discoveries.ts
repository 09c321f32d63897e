import { capital, count, inWords, listOf, several, sumOf } from "../../../../kit/index.ts";
import { placeName, systemIn } from "../../rules/empire/navigation.ts";
import type { Boon } from "../../rules/empire/technology.ts";
import type { EventOf, NativesEvent } from "../../rules/events.ts";
import type { ExpeditionEvent } from "../../rules/expedition/events.ts";
import { FAITH_TO_JOIN } from "../../rules/natives/peoples.ts";
import type { View } from "../../rules/view.ts";
import { counted, given } from "../../rules/words.ts";
import { boonText } from "../expedition/underground.ts";
import { tollOf, weekEndedBy } from "../expedition/week.ts";
import { gatewayText } from "./empire-news.ts";
import { eventsOf, type News, playerName, starName, systemList, type Wordings } from "./words.ts";
import { CLAIMS, toolsAt } from "./worlds.ts";

function partyNews(report: EventOf<"party-reported">, view: View): News {
  const { ship, hex, state, newLosses: losses, paid } = report;
  const { name } = systemIn(view, hex);
  const week = weekEndedBy(report, view);
  const happenings = week.days.flatMap((day) => day.happenings);
  const met = happenings.flatMap((one) => (one.kind === "people" && one.first ? `the ${one.people}` : []));
  const has = (kind: string): boolean => happenings.some((one) => one.kind === kind);
  const { hurt, killed, taken } = tollOf(week);
  const toll = given([
    hurt > 0 && `${inWords(hurt)} hurt`,
    killed > 0 && `${inWords(killed)} killed`,
    taken > 0 && `${inWords(taken)} taken captive`,
  ]);
  const deeds = given([
    met.length > 0 && `met ${listOf(met)}`,
    has("secret-found") && "found what was hidden there",
    has("riddle") && "came to a riddle door",
    {
      aboard: paid > 0 ? `came back ${count(paid, "credit")} the richer` : "is back aboard",
      staying: "is still down",
      waiting: "is waiting for its ship",
      "lost-inside": "is lost in the ruin, and looking for a way out",
      "wiped-out": "did not come back",
    }[state],
  ]);
  const story = listOf(deeds) + (toll.length > 0 ? `, with ${listOf(toll)}` : "");
  const text = `The party from ${ship.name} on ${name} ${story}.`;
  if (losses > 0) return { weight: 8.2, headline: `Losses on ${name}`, text };
  if (has("secret-found")) return { weight: 7.5, headline: `The secret of ${name}`, text };
  if (has("way")) return { weight: 6.5, headline: `Under ${name}`, text };
  if (met[0]) return { weight: 5.5, headline: `${capital(met[0])} of ${name}`, text };
  const brief = `the party from ${ship.name} on ${name}, which ${story}`;
  return { weight: state === "aboard" ? 3 : 5, headline: `A week on ${name}`, under: "Landed", text: brief };
}

const boonName = (boon: Boon): string =>
  boon.kind === "treasure"
    ? "Treasure"
    : boon.kind === "gateway"
      ? "A gateway"
      : capital(boon.advance.replace("-", " "));

/** What comes of exploring, apart from the diaries. */
export const DISCOVERY_WORDINGS: Wordings<Exclude<ExpeditionEvent["type"], "landed" | "expedition-day">> = {
  "party-reported": partyNews,
  boon: ({ hex, boon, source }, view) => ({
    // Credits are soon spent, and a new colony is not.
    weight: boon.kind === "treasure" ? 7.9 : 8.9,
    headline: `${source === "ruin" ? "The vault of" : `${boonName(boon)} from`} ${starName(view, hex)}`,
    text: `${source === "ruin" ? "The vault on" : "The laboratory has read the find from"} ${placeName(view, hex)}${source === "ruin" ? " held" : ". It is"} ${boonText(boon, (to) => placeName(view, to))}.`,
  }),
  rumour: ({ heardAt, hex, claim }, view) => ({
    weight: 4.5,
    under: "Heard",
    text: `a rumour on ${starName(view, heardAt)} of ${CLAIMS[claim]}, at ${placeName(view, hex)}`,
  }),
  marooned: ({ hex, cell, count: people }, view) => ({
    weight: 8.7,
    text: `Her party of ${inWords(people)} is cast away on ${placeName(view, hex)}, at ${cell}. Any ship of yours there can fetch them with REDEEM.`,
  }),
  "captives-freed": ({ hex, owner, by, count: people }, view) => {
    const whose = owner === view.player ? "your" : `${playerName(view, owner)}'s`;
    const next = owner === view.player ? " They will sign on when a ship next orders REPAIR." : "";
    return {
      weight: 7,
      text: `${by === view.player ? "You" : playerName(view, by)} brought ${inWords(people)} of ${whose} people off ${placeName(view, hex)}.${next}`,
    };
  },
  "captives-kept": ({ hex, died }, view) => ({
    weight: 7,
    text: `${listOf(died)} died in captivity on ${placeName(view, hex)}. Their captors are man-eaters, so the rest have little time.`,
  }),
  "fired-on-in-orbit"(event, view) {
    const all = eventsOf(view, "fired-on-in-orbit").filter(({ ship }) => ship.number === event.ship.number);
    if (all[0] !== event) return null;
    const sum = (figure: "missiles" | "struck"): number => sumOf(all, (one) => one[figure]);
    const systems = all.flatMap(({ damage }) => damage.map(({ system }) => system));
    const dead = all
      .flatMap(({ casualties }) => casualties)
      .filter(({ health }) => health === "dead")
      .map(({ name }) => name);
    const harm = `${systems.length > 0 ? `, harming her ${systemList(systems)}` : ""}.${dead.length > 0 ? ` ${listOf(dead)} died.` : ""}`;
    return {
      weight: 8.5,
      headline: `Fired on over ${systemIn(view, event.hex).name}`,
      text: `Somebody on ${placeName(view, event.hex)} fired ${several(sum("missiles"), "nuclear missile")} at ${event.ship.name} in orbit. ${sum("struck") > 0 ? `${capital(inWords(sum("struck")))} struck${harm}` : "None struck."}`,
    };
  },
};

function answerText({ ship, answer }: EventOf<"petitioned">, view: View): string {
  switch (answer.kind) {
    case "banished":
      return `They took offence: the stars blinked, and ${ship.name} was back at ${placeName(view, answer.to)}.`;
    case "silence":
      return "They heard it to the end, and said nothing.";
    case "teaching":
      return `They answered with a lesson in ${answer.field}, worth ${counted(answer.points, "point")}.`;
    case "gateway":
      return `They showed her a gateway, ${gatewayText(view, answer.gateway)}.`;
  }
}

export const NATIVES_WORDINGS: Wordings<NativesEvent["type"]> = {
  "taken-for-gods": ({ ship, hex, people }, view) => ({
    weight: 7.3,
    headline: `Gods on ${starName(view, hex)}`,
    text: `The ${people} of ${placeName(view, hex)} took the crew of ${ship.name} for gods. They give double in barter, and their faith grows twice as fast.`,
  }),
  bartered: ({ ship, hex, people, tons, technology }, view) => ({
    weight: 4.5,
    headline: `Barter on ${starName(view, hex)}`,
    under: "Traded",
    text: `the use of ${toolsAt(technology)} for ${tons} t of raw materials, by ${ship.name} with the ${people} of ${starName(view, hex)}`,
  }),
  preached({ ship, hex, people, change, faith }, view) {
    const how = change > 0 ? "listened to" : change < 0 ? "stoned" : "shrugged at";
    return {
      weight: 4.5,
      headline: `A mission to the ${people}`,
      under: "Landed",
      text: `preachers from ${ship.name}, whom the ${people} of ${starName(view, hex)} ${how} (faith ${faith} of ${FAITH_TO_JOIN})`,
    };
  },
  converted: ({ hex, people, colony, settlers }, view) => ({
    weight: 8.2,
    headline: `The ${people} join you`,
    text: `The ${people} of ${placeName(view, hex)} joined your empire of their own will. Their world is colony ${colony.number}, and counts ${counted(settlers, "settler")}.`,
  }),
  petitioned: (petition, view) => ({
    weight: 7.8,
    headline: `Before the Elders of ${starName(view, petition.hex)}`,
    text: `${petition.ship.name} laid your petition before the ${petition.people} of ${placeName(view, petition.hex)}. ${answerText(petition, view)}`,
  }),
};
