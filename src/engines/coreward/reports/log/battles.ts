import { capital, count, firstOf, inWords, listOf, several, withArticle } from "../../../../kit/index.ts";
import type { BattleEvent, Change, Fate, FlightReason, Harm, Tag } from "../../rules/combat/events.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import type { AftermathEvent } from "../../rules/events.ts";
import { given } from "../../rules/words.ts";
import { clock, miles } from "../battle/record.ts";
import { orNone } from "../present/words.ts";
import type { Sentences } from "./words.ts";
import { casualtiesInWords, costing, damageInBrief, thePlayer, theShip, unhyphenated } from "./words.ts";

/** A ship's name, by its tag in the battle that is being told. */
export type Namer = (tag: Tag) => string;

const CHANGES: Record<Change, string> = {
  "breaking-off": "began to break off",
  rallied: "turned to fight again",
  silenced: "could fire no more",
  "firing-again": "could fire again",
  adrift: "was left adrift",
  "under-way": "got under way again",
  escaped: "escaped",
  jumped: "jumped away",
  surrendered: "surrendered",
  derelict: "was left a derelict",
  destroyed: "was destroyed",
};

const FATES: Record<Fate, string> = {
  held: "still on the field",
  adrift: "adrift",
  escaped: "having escaped",
  jumped: "having jumped away",
  captured: "captured",
  destroyed: "destroyed",
};

const FLIGHTS: Record<FlightReason, string> = {
  orders: "her orders were to run",
  unarmed: "she had no weapon",
  outgunned: "she was outgunned",
  battered: "she was too badly hurt",
  "hit-limit": "she had taken as many hits as her orders allowed",
};

const lossesInWords = (lost: Harm["lost"]): string => {
  const losses = Object.entries(lost).flatMap(([store, amount]) => (amount > 0 ? `${amount} of her ${store}` : []));
  return losses.length > 0 ? ` She lost ${listOf(losses)}.` : "";
};

export const BATTLE_SENTENCES: Sentences<(BattleEvent | AftermathEvent)["type"], Namer> = {
  "battle-began": ({ hex, sides }) =>
    `A battle began at ${hex}, between ${sides
      .map(
        ({ player, ships, aggressor }) =>
          `${thePlayer(player)}${aggressor ? ", who attacked," : ""} with ${firstOf(
            ships.map(({ name }) => name),
            6,
          )}`,
      )
      .join("; and ")}.`,
  "battle-move": ({ move, segment }) =>
    move === 0 ? "The ships took their places." : `At ${clock(segment)} the ships moved.`,
  // Where each ship and missile was is for the plot.
  tracks: () => "",
  volley: ({ from, target, weapon, returnFire, range, clouds, shots, hits, screened }, name) =>
    `${name(from)} ${returnFire ? "answered with" : "fired"} ${count(shots, `${weapon} shot`)} at ${name(target)} from ${miles(range)}${clouds > 0 ? `, through ${count(clouds, "cloud")} of sand` : ""}: ${orNone(hits)} hit${screened > 0 ? `, and a screen stopped ${inWords(screened)}` : ""}.`,
  "defensive-fire": ({ from, target, at, shots, hits }, name) =>
    `${name(from)} fired ${count(shots, "shot")} at the ${at} of ${name(target)}: ${orNone(hits)} hit.`,
  launch: ({ from, what, count: number }, name) =>
    `${name(from)} launched ${what === "sand" ? `${count(number, "canister")} of sand` : count(number, what === "missiles" ? "missile" : what)}.`,
  "salvo-ended": ({ from, target, struck, astray, jammed, screened }, name) =>
    `Of the missiles that ${name(from)} sent at ${name(target)}, ${listOf(given([`${orNone(struck)} struck`, astray > 0 && `${inWords(astray)} went astray`, jammed > 0 && `jamming stopped ${inWords(jammed)}`, screened > 0 && `a screen stopped ${inWords(screened)}`]))}.`,
  hit: ({ target, weapon, section, struck }, name) =>
    `A ${weapon} hit took ${name(target)} in the ${unhyphenated(section)} section, and struck: ${unhyphenated(struck)}.`,
  harm: ({ ship, damage, casualties, lost, exploded }, name) =>
    `It left ${name(ship)} with ${damageInBrief(damage) || "no system the worse"}.${exploded > 0 ? ` ${capital(several(exploded, "missile"))} blew up in the magazine.` : ""}${lossesInWords(lost)}${casualtiesInWords(casualties)}`,
  "damage-control": ({ ship, system, repaired }, name) =>
    `The crew of ${name(ship)} ${repaired ? "mended" : "failed to mend"} the ${SYSTEM_NAMES[system]}.`,
  programs: ({ ship, running, failed }, name) =>
    `The computer of ${name(ship)} ${failed ? "failed" : `ran ${listOf(running.map(({ purpose, mark }) => `${unhyphenated(purpose)}${mark ? ` ${mark}` : ""}`)) || "no program"}`}.`,
  "radio-failed": ({ ship }, name) => `The radio of ${name(ship)} failed.`,
  "ship-changed": ({ ship, change }, name) => `${name(ship)} ${CHANGES[change]}.`,
  extent: ({ id, ship, room, rolled, extent }) =>
    `The extent of hit ${id}, on the ${SYSTEM_NAMES[room]} of ${ship.name}, was rolled as "${rolled}"${extent === rolled ? "" : `, and you made it "${extent}"`}.`,
  "boarding-round": ({ round }) => (round === 0 ? "The boarders crossed." : `The boarders fought round ${round}.`),
  boarding: ({ from, target, fight, taken }, name) =>
    `Boarders from ${name(from)} ${taken ? "took" : "were driven off"} ${name(target)}${fight ? `, after ${count(fight.rounds, "round")}` : ", where nobody resisted"}.`,
  "after-action": ({ ship, fate, fled, damage, casualties, lost }) =>
    `${theShip(ship)} ended ${FATES[fate]}${damage.length > 0 ? `, with ${damageInBrief(damage)}` : ""}.${fled ? ` She broke off because ${FLIGHTS[fled]}.` : ""}${lossesInWords(lost)}${casualtiesInWords(casualties)}`,
  "battle-ended": ({ hex, segments, verdict, seenBy }) =>
    `After ${clock(segments)} hours, ${listOf(seenBy.map(thePlayer))} had ${verdict} the battle at ${hex}.`,

  fled: ({ ship, from, to }) => `${theShip(ship)} fled from ${from} to ${to}.`,
  "ship-lost": ({ ship, hex, cause, survivors, heldBy }) =>
    `${theShip(ship)} ${cause === "suffocated" ? "ran out of air" : `was ${cause}`} at ${hex}, with ${count(survivors, "survivor")}${heldBy === null || survivors === 0 ? "" : `, held by ${thePlayer(heldBy)}`}.`,
  "prize-taken": ({ ship, by, hex, prizeCrew }) =>
    `${theShip(by)} took ${theShip(ship)} as a prize at ${hex}, and put ${prizeCrew} of her crew aboard.`,
  salvaged: ({ by, wreck, cargo, fuel, missiles }) =>
    `${theShip(by)} salvaged ${count(cargo, "ton")} of cargo, ${fuel} of fuel and ${count(missiles, "missile")} from ${wreck}.`,
  "prisoners-taken": ({ of, count: number }) =>
    `${count(number, "prisoner was", "prisoners were")} taken from ${thePlayer(of)}.`,
  "air-restored": ({ ship, hours }) => `The air of ${theShip(ship)} was restored after ${count(hours, "hour")}.`,
  "air-failed": ({ ship, hex, shelter }) =>
    `The air of ${theShip(ship)} failed at ${hex}, and her crew had ${shelter ? `the shelter of ${shelter === "cold-berths" ? "the cold berths" : withArticle(shelter)}` : "no shelter"}.`,
  "ship-replaced": ({ ship, hex, cost }) => `The underwriters gave ${theShip(ship)} at ${hex}${costing(cost)}.`,
};
