import { capital, count, inWords, listOf, withArticle } from "../../../../kit/index.ts";
import type { ExpeditionEvent, Fight, Happening, Meeting, Money, Upshot } from "../../rules/expedition/events.ts";
import { orNone } from "../present/words.ts";
import type { Sentences } from "./words.ts";
import {
  boonInWords,
  casualtiesInWords,
  costing,
  damageInBrief,
  inCredits,
  thePlayer,
  theShip,
  unhyphenated,
} from "./words.ts";

const moneyInWords = ({ amount, coins }: Money): string => count(Math.abs(amount), coins ? "coin" : "credit");

const fightInWords = ({ started, rounds, result, foesDown, casualties, taken }: Fight): string =>
  `${started === "us" ? "The party" : "They"} attacked, and after ${count(rounds, "round")} the party ${result === "beaten" ? "was beaten" : result}, with ${orNone(foesDown)} of the others down.${casualtiesInWords(casualties)}${taken.length > 0 ? ` Taken: ${listOf(taken)}.` : ""}`;

const ENDS = {
  ignored: "Neither troubled the other.",
  "fled-from-us": "They fled.",
  hid: "The party hid.",
  ran: "The party ran.",
  shunned: "They would have nothing to do with it.",
  threatened: "They made threats.",
  "no-speech": "Neither understood the other.",
  offended: "They took offence.",
  pranked: "They played a trick on it.",
  "talked-down": "The party talked them out of it.",
  foiled: "The party foiled them.",
  "mended-gear": "They mended its gear.",
};

function upshotInWords(upshot: Upshot): string {
  if (upshot.end === "fought") return fightInWords(upshot.fight);
  if (upshot.end === "talked") return `They talked${upshot.warmly ? " warmly" : ""}.`;
  if (upshot.end === "seized") return `They seized ${upshot.who}.`;
  if (!("money" in upshot)) return ENDS[upshot.end];
  const money = moneyInWords(upshot.money);
  return {
    traded: `They traded, for ${money}.`,
    cheated: `They cheated it of ${money}.`,
    robbed: `They robbed it of ${money}.`,
    fined: `They fined it ${money}.`,
  }[upshot.end];
}

const meeting = (whom: string, { intent, upshot }: Meeting): string =>
  `It met ${whom}, who ${intent === "open" ? "were open to talk" : `meant to ${intent}`}. ${upshotInWords(upshot)}`;

function happeningInWords(happening: Happening): string {
  switch (happening.kind) {
    case "obstacle":
      return `It ${happening.flown ? "flew over" : "was slowed by"} ${happening.obstacle}.`;
    case "river":
      return `A river took ${count(happening.hours, "hour")}${happening.forded ? " to ford" : ""}.`;
    case "storm":
      return `A storm blew for ${count(happening.hours, "hour")}${happening.vessel ? `, and left its vessel ${happening.vessel}` : ""}.${casualtiesInWords(happening.casualties)}`;
    case "storm-bound":
      return "The storm kept it where it was.";
    case "heat":
      return `The heat felled ${listOf(happening.collapsed) || "nobody"}.`;
    case "animal":
      return meeting(
        `${count(happening.number, "beast")} (${unhyphenated(happening.animal.animal)}, ${happening.animal.kg} kg)`,
        happening,
      );
    case "people":
      return meeting(`${happening.number} of the ${happening.people}`, happening);
    case "guardian":
      return meeting(count(happening.number, "guardian"), happening);
    case "ruins":
      return `It came on ruins, with ${count(happening.relics, "relic")}.`;
    case "job-offered":
    case "job-done":
    case "job-pending":
      return `It ${{ "job-offered": "was offered", "job-done": "finished", "job-pending": "had still to finish" }[happening.kind]} ${withArticle(happening.job.task)} job.`;
    case "arrived":
      return `It reached ${happening.name}, at ${happening.cell}.`;
    case "caravan":
      return `It fell in with a caravan of ${count(happening.drays, "dray")}.`;
    case "prospected":
      return `It prospected, and found ${happening.money ? `ore worth ${moneyInWords(happening.money)}` : "nothing"}.`;
    case "laboured":
      return `It worked, for ${moneyInWords(happening.money)}.`;
    case "searched":
      return `It searched, ${happening.result === "gone" ? "but the secret had been taken" : "and found nothing"}.`;
    case "secret-found":
      return "It found the world's secret.";
    case "ruin-located":
      return `It learnt of a ruin at ${happening.cell}.`;
    case "heard-of-captives":
      return `It heard of captives of the ${happening.heldBy} at ${happening.cell}.`;
    case "rescue":
      return `It freed ${count(happening.freed, "captive")}.${happening.fight ? ` ${fightInWords(happening.fight)}` : ""}`;
    case "ruin-entered":
      return "It entered the ruin.";
    case "ruin-left":
      return "It left the ruin.";
    case "ruin-exhausted":
      return "It had seen all of the ruin that it could.";
    case "way":
      return `It went on by ${withArticle(unhyphenated(happening.way))}.`;
    case "section":
      return `It came to a room (${unhyphenated(happening.feature)}: ${happening.result}).${casualtiesInWords(happening.casualties)}`;
    case "trap":
      return `It sprang a trap.${casualtiesInWords(happening.casualties)}`;
    case "riddle":
      return `A door asked: "${happening.text}"`;
    case "answer":
      return `It answered "${happening.answer}", which was ${happening.right ? "right" : "wrong"}.`;
    case "find":
      return `It found ${boonInWords(happening.boon)}.`;
  }
}

const STATES = {
  aboard: "back aboard",
  staying: "still on the ground",
  waiting: "waiting for word",
  "lost-inside": "lost in the ruin",
  "wiped-out": "wiped out",
};

export const EXPEDITION_SENTENCES: Sentences<ExpeditionEvent["type"], unknown> = {
  landed: ({ ship, hex, cell, party, aim, cost }) =>
    `${theShip(ship)} landed a party of ${party.length} at ${cell} on ${hex}${costing(cost)}. Its aim: ${aim}.`,
  "expedition-day": ({ ship, day, cell, km, underground, happenings }) =>
    [
      `On day ${day}, the party of ${ship.name} ${underground ? "was underground" : km > 0 ? `went ${km} km` : "stayed"} in ${cell}.`,
      ...happenings.map(happeningInWords),
    ].join(" "),
  "party-reported": ({ ship, state, turnedBack, newLosses, paid }) =>
    `The party of ${theShip(ship)} ${turnedBack ? "turned back, and " : ""}ended the week ${STATES[state]}${newLosses > 0 ? `, having lost ${inWords(newLosses)}` : ""}.${paid > 0 ? ` Its maps and haul paid ${inCredits(paid)}.` : ""}`,
  marooned: ({ hex, cell, count: number }) =>
    `${count(number, "person was", "people were")} marooned at ${cell} on ${hex}.`,
  "captives-freed": ({ hex, owner, by, count: number, price }) =>
    `${capital(thePlayer(by))} freed ${number} of the people of ${thePlayer(owner)} on ${hex}${costing(price)}.`,
  "captives-kept": ({ hex, died }) =>
    `The captives on ${hex} were held another week${died.length > 0 ? `, and ${listOf(died)} died` : ""}.`,
  "fired-on-in-orbit": ({ ship, hex, missiles, struck, damage, casualties }) =>
    `The people of ${hex} fired ${count(missiles, "missile")} at ${theShip(ship)}, and ${orNone(struck)} struck${damage.length > 0 ? `, leaving ${damageInBrief(damage)}` : ""}.${casualtiesInWords(casualties)}`,
  boon: ({ hex, boon, source }) =>
    `The ${source === "ruin" ? "ruin on" : "laboratory's work on the secret of"} ${hex} gave ${boonInWords(boon)}.`,
  rumour: ({ heardAt, hex, claim }) =>
    `A rumour at ${heardAt} told of ${{ ruin: "a ruin", secret: "a secret", ores: "rich ores", storied: "a storied world" }[claim]} at ${hex}.`,
};
