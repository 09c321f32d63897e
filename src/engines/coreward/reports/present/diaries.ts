import type { House } from "../../../../kit/built-in.ts";
import { capital, count, type Drawing, inWords, listOf } from "../../../../kit/index.ts";
import { healthOf } from "../../rules/crew/people.ts";
import { placeName, systemIn } from "../../rules/empire/navigation.ts";
import type { EventOf } from "../../rules/events.ts";
import { riddlesOn } from "../../rules/expedition/ruins/map.ts";
import type { Ground, Lore, Party } from "../../rules/expedition/state.ts";
import { TRAITS } from "../../rules/expedition/world/peoples.ts";
import { COIN_VALUES } from "../../rules/expedition/world/storied.ts";
import type { View } from "../../rules/view.ts";
import { given, graded, sentences, signed } from "../../rules/words.ts";
import { dayText, placeText, remarkOn, taskText, trialsOn } from "../expedition/days.ts";
import { drawRuin, ruinInWords } from "../expedition/ruin-map.ts";
import { drawSurface, surfaceInWords } from "../expedition/surface-map.ts";
import { boonText } from "../expedition/underground.ts";
import { Voice } from "../expedition/voice.ts";
import { type Week, weekEndedBy } from "../expedition/week.ts";
import { eventsOf, playerName } from "./words.ts";

interface WeekAshore extends Week {
  ground: Ground;
  party: Party | null;
}

const weeksIn = (view: View): WeekAshore[] =>
  eventsOf(view, "party-reported").flatMap((report) => {
    const { ground } = systemIn(view, report.hex);
    const ship = report.state === "aboard" ? null : view.ships.find(({ number }) => number === report.ship.number);
    return ground ? { ground, party: ship?.party ?? null, ...weekEndedBy(report, view) } : [];
  });

/** A run of days on which only the going or the weather was of note takes one line, and only the first has a remark. */
function entriesOf({ days }: Week, voice: Voice) {
  const entries: { first: number; last: number; km: number; text: string; told: string[]; trials?: Set<string> }[] = [];
  for (const day of days) {
    const trials = trialsOn(day);
    const before = entries.at(-1);
    voice.party = day.party;
    if (trials && before?.trials) {
      Object.assign(before, { last: day.day, km: before.km + day.km });
      for (const trial of trials) before.trials.add(trial);
      continue;
    }
    const isFirst = entries.every((entry) => !entry.trials);
    const text = trials ? (isFirst ? remarkOn(day, voice) : "") : dayText(day, voice);
    entries.push({
      first: day.day,
      last: day.day,
      km: day.km,
      text,
      told: text ? (trials ?? []) : [],
      trials: trials && new Set(trials),
    });
  }
  return entries.map(({ first, last, km, text, told, trials = [] }) => ({
    day: first === last ? `Day ${first}` : `Days ${first}–${last}`,
    km: km > 0 ? `${km} km` : "",
    text: sentences(text, capital([...trials].filter((trial) => !told.includes(trial)).join(", "))) || "On the march",
  }));
}

const AIMS: Record<EventOf<"landed">["aim"], string> = {
  explore: "to explore",
  prospect: "to prospect",
  hunt: "to hunt",
  trade: "to trade",
  contact: "to meet its peoples",
  rescue: "on a rescue",
  ruins: "in search of ruins",
};

function openingOf({ landing, days, ground }: WeekAshore, voice: Voice): string {
  if (!landing)
    return days.length > 0
      ? voice.say(
          "on",
          "We went on.",
          "A new week found us still there.",
          "The log takes up where it left off.",
          "There was more to do.",
        )
      : "";
  const [leader, ...others] = landing.party;
  const known = ground.cells[landing.cell];
  const place = known ? `${placeText(known.terrain, known.name)} (${landing.cell})` : landing.cell;
  const sky = voice.lore ? `, under the moons ${listOf(voice.lore.moons)}` : voice.life ? "" : ", in suits";
  const [who, aim] = [listOf(others) || "nobody", AIMS[landing.aim]];
  return voice.say(
    "opening",
    `${leader} took ${who} down ${aim}, and we landed in ${place}${sky}.`,
    `We set down in ${place}${sky}, ${aim}: ${leader} in charge, with ${who}.`,
    `${listOf(given([leader, ...others]))} went down ${aim}, into ${place}${sky}.`,
    `Under ${leader}, ${who} stepped out into ${place}${sky}, ${aim}.`,
  );
}

/** How the party stands, and for one that is not aboard, how to get it back. */
function standingOf(view: View, { ship, hex, state, turnedBack, paid, trail }: Week["report"]): string {
  const party = view.ships.find(({ number }) => number === ship.number)?.party;
  if (!party && state !== "aboard" && state !== "wiped-out")
    return `With ${ship.name} lost, the party is cast away at ${trail.at(-1)}.`;
  const isThere = view.ships.some((one) => one.number === ship.number && one.hex === hex);
  const fetch = `It will come up when ${ship.name} is at ${placeName(view, hex)} and able to land.`;
  switch (state) {
    case "aboard":
      return `${turnedBack ? "Turned back early, and aboard" : "Back aboard"}${paid > 0 ? `, ${count(paid, "credit")} the richer for maps, meetings and finds` : ""}`;
    case "staying":
      return `Still down, at ${party?.cell}: RECALL brings it up${isThere ? "" : `, once ${ship.name} is back`}`;
    case "waiting":
      return `The party is camped at ${party?.cell}. ${fetch}`;
    case "lost-inside":
      return `The party knows no way out of the ruin yet. It needs no orders to go on looking, and every ruin has one. ${party?.done ? fetch : ""}`.trim();
    case "wiped-out":
      return "Nobody came back.";
  }
}

function notesOf(view: View, { ground, party, report, days }: WeekAshore): string[] {
  const read = days.flatMap(({ happenings }) => happenings.flatMap((one) => (one.kind === "riddle" ? one.text : [])));
  const { job, captives, lore, ruin } = ground;
  const people =
    party?.people.map((person) => `${person.name}${healthOf(person) === "well" ? "" : ` (${healthOf(person)})`}`) ?? [];
  return given([
    party &&
      `On the ground: ${listOf(people)}${party.haul > 0 ? `, with a haul worth ${count(party.haul, "credit")}` : ""}`,
    ...eventsOf(view, "boon")
      .filter(({ hex, source }) => hex === report.hex && source === "ruin")
      .map(({ boon }) => `The vault held ${boonText(boon, (to) => placeName(view, to))}.`),
    ...riddlesOn(ruin).flatMap((riddle) => (read.includes(riddle) ? [] : `A door in the ruin asks: “${riddle}”`)),
    riddlesOn(ruin).length > 0 && `To answer: ${party ? "" : "LAND, "}AIM RUINS, ANSWER`,
    job && `${job.patron} will pay if you ${taskText(job)}.`,
    ...captives.map(({ owner, cell, heldBy, count: held }) => {
      const whose = owner === view.player ? "your" : `${playerName(view, owner)}'s`;
      return `${capital(inWords(held))} of ${whose} people: ${heldBy ? `held by the ${heldBy}` : "cast away"} at ${cell}. Order REDEEM at ${systemIn(view, report.hex).name}, or LAND with AIM RESCUE.`;
    }),
    lore && `${party ? "The party has" : "You have"} ${purseText(party?.coins ?? view.coins, lore)}.`,
  ]);
}

export const presentDiaries = (view: View) =>
  weeksIn(view).map((week, index) => {
    const { report, ground } = week;
    const life =
      systemIn(view, report.hex).surface?.life ??
      week.days.some(({ happenings }) => happenings.some(({ kind }) => kind === "animal" || kind === "people"));
    const voice = new Voice(view.turn + 5 * view.player + 11 * index, life, ground.lore);
    return {
      index,
      title: `${placeName(view, report.hex)}: the party from ${report.ship.name}`,
      opening: openingOf(week, voice),
      entries: entriesOf(week, voice),
      closing: standingOf(view, report),
      notes: notesOf(view, week),
      peoples: presentPeoples(ground),
      surface: surfaceInWords(ground),
      ruin: ground.ruin && ground.ruin.sections.length > 0 ? ruinInWords(ground.ruin) : [],
    };
  });

/** In the order of `presentDiaries`. */
export const drawGrounds = (view: View, house: House): Drawing[][] =>
  weeksIn(view).map(({ report, ground, party }) => {
    const { name } = systemIn(view, report.hex);
    const surface = drawSurface(ground, name, report.trail, party?.cell ?? null, house);
    return ground.ruin && ground.ruin.sections.length > 0
      ? [surface, drawRuin(ground.ruin, name, party?.section ?? null, house)]
      : [surface];
  });

const REGARDS: [below: number, word: string][] = [
  [-3, "Hate you"],
  [0, "Distrust you"],
  [1, "No opinion"],
  [4, "Like you"],
];

const presentPeoples = ({ peoples }: Ground) =>
  peoples.map(({ name, alien, profile, technology, traits, regard }) => ({
    name,
    kind: `${alien ? "alien" : "human"}, ${profile}, tech\u00a0${technology ?? "unknown"}`,
    traits: capital(traits.map((trait) => TRAITS[trait]).join("; ")),
    regard: `${graded(REGARDS, regard, "Trust you")}${regard === 0 ? "" : ` (${signed(regard)})`}`,
  }));

/** A sum as the fewest coins, as in "437 sequins (4 purple, 1 emerald, 1 sard, 2 clear)". */
function purseText(sum: number, { money, coins }: Lore): string {
  let left = sum;
  const pieces = COIN_VALUES.map((value, index) => ({ value, name: coins[index] }))
    .reverse()
    .flatMap(({ value, name }) => {
      const number = Math.floor(left / value);
      left -= number * value;
      return number > 0 ? `${number} ${name}` : [];
    });
  return `${sum} ${money}${pieces.length > 0 ? ` (${pieces.join(", ")})` : ""}`;
}
