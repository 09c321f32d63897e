import { capital, count, inWords, shorten } from "../../../../kit/index.ts";
import type { Tag } from "../../rules/combat/events.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import { className } from "../../rules/empire/classes.ts";
import type { EldersAnswer, Ending, Failure, GameEvent } from "../../rules/events.ts";
import { PLAIN_FAILURES } from "../../rules/events.ts";
import { systemList } from "../present/words.ts";
import type { Namer } from "./battles.ts";
import { BATTLE_SENTENCES } from "./battles.ts";
import { DEAL_SENTENCES } from "./deals.ts";
import { DEED_SENTENCES } from "./deeds.ts";
import { ECONOMY_SENTENCES } from "./economy.ts";
import { EXPEDITION_SENTENCES } from "./expeditions.ts";
import type { Sentences } from "./words.ts";
import { costing, inCredits, theColony, thePlayer, theShip, unhyphenated } from "./words.ts";

function failureInWords(failure: Failure): string {
  switch (failure.reason) {
    case "waiting":
      return `waited. ${failure.why}`;
    case "elsewhere":
      return `failed, since the ship was at ${failure.hex} instead.`;
    case "damaged":
      return `failed, since the ${SYSTEM_NAMES[failure.system]} was out of action.`;
    case "cannot-land":
      return `failed, since the ship could not put people down without its ${SYSTEM_NAMES[failure.lacks]}.`;
    case "too-few-sleepers":
      return `failed, since only ${failure.sleepers} sleepers were left.`;
    case "world-taken":
      return `failed, since ${thePlayer(failure.by)} settled the world ${failure.thisTurn ? "in the same turn, and won the roll for first" : "earlier"}.`;
    default:
      return `failed. As the player is told, ${PLAIN_FAILURES[failure.reason]}.`;
  }
}

function answerInWords(answer: EldersAnswer): string {
  if (answer.kind === "banished") return `banished her to ${answer.to}`;
  if (answer.kind === "teaching") return `taught ${count(answer.points, "point")} of ${answer.field}`;
  return answer.kind === "gateway" ? `showed a gateway to ${answer.gateway.to}` : "said nothing";
}

const ENDINGS: Record<Ending, string> = {
  "last-turn": "with its last turn",
  worlds: "since one player had enough worlds",
  "last-standing": "since only one player was left",
  closed: "by your word",
  vault: "since the Vault was opened",
};

const SENTENCES: Sentences<GameEvent["type"], Namer> = {
  ...BATTLE_SENTENCES,
  ...EXPEDITION_SENTENCES,
  ...DEED_SENTENCES,
  ...DEAL_SENTENCES,
  ...ECONOMY_SENTENCES,
  "set-out": ({ ship, hex }) => `${theShip(ship)} set out from ${hex}.`,
  order: ({ unit, order, standing, failure }) =>
    `The ${standing ? "standing " : ""}order ${order.split("\n")[0]}${unit.scope === "player" ? "" : ` of ${unit.scope} ${unit.number}`} ${failure ? failureInWords(failure) : "was carried out."}`,
  "no-orders": () => "No orders were counted, so only standing orders were carried out.",
  message: ({ from, text }) => `A message came from ${thePlayer(from)}: "${shorten(text.replaceAll("\n", " "), 200)}"`,
  refuelled: ({ ship, hex, tons, cost }) =>
    `${theShip(ship)} took on ${count(tons, "ton")} of fuel at ${hex}${costing(cost)}.`,
  jumped: ({ ship, from, to, fuel }) =>
    `${theShip(ship)} jumped from ${from} to ${to}, and burnt ${count(fuel, "ton")} of fuel.`,
  towed: ({ ship, from, to, cost }) => `${theShip(ship)} was towed from ${from} to ${to}${costing(cost)}.`,
  mayday: ({ ship, heard }) => `${theShip(ship)} called for help, and was ${heard ? "" : "not "}heard.`,
  "took-in-tow": ({ ship, towed, from, to }) => `${theShip(ship)} towed ${theShip(towed)} from ${from} to ${to}.`,
  met: ({ player, name, hex }) => `Contact was made with ${name} (${thePlayer(player)}) at ${hex}.`,
  surveyed: ({ ship, hex, fee, starsFound }) =>
    `${theShip(ship)} surveyed ${hex}, earned ${inCredits(fee)} and charted ${count(starsFound, "new star")}.`,
  "ship-repaired": ({ ship, hex, systems, cost }) =>
    `${theShip(ship)} had ${systemList(systems) || "her crew and stores"} made good at ${hex}${costing(cost)}.`,
  "ship-scrapped": ({ ship, hex, credits }) => `${theShip(ship)} was scrapped at ${hex}${costing(credits)}.`,
  "salvage-sold": ({ ship, hex, tons, credits }) =>
    `${theShip(ship)} sold ${count(tons, "ton")} of salvage at ${hex}${costing(credits)}.`,
  "prisoners-freed": ({ captor, owner, count: number, ransom }) =>
    `${capital(thePlayer(captor))} freed ${number} of the people of ${thePlayer(owner)}${costing(ransom)}.`,
  "crew-repairs": ({ ship, systems }) => `The crew of ${theShip(ship)} mended the ${systemList(systems)}.`,
  "crew-healed": ({ ship, healed }) => `Aboard ${theShip(ship)}, ${inWords(healed)} of the wounded recovered.`,

  "species-designed": ({ name }) => `The species was designed: ${name}.`,
  "colony-founded": ({ ship, colony, hex, settlers }) =>
    `${theShip(ship)} founded ${theColony(colony)} at ${hex}, with ${count(settlers, "settler")}.`,
  "colony-produced": ({ colony, credits, born }) =>
    `${theColony(colony)} earned ${inCredits(credits)}, and grew by ${count(born, "settler")}.`,
  "ship-built": ({ colony, ship, cost, ...built }) =>
    `${theColony(colony)} built the ${className(built.class)} ${theShip(ship)}${costing(cost)}.`,
  built: ({ colony, what, count: number, cost }) =>
    `${theColony(colony)} ${what === "industry" ? `built ${count(number, "factory", "factories")}` : `raised ${count(number, "company", "companies")}`}${costing(cost)}.`,
  researched: ({ colony, field, cost, points }) =>
    `${theColony(colony)} gained ${count(points, "point")} in ${field}${costing(cost)}.`,
  "level-reached": ({ field, level }) => `Research in ${field} reached level ${level}.`,
  breakthrough: ({ advance }) => `There was a breakthrough: ${unhyphenated(advance)}.`,
  "ship-refitted": ({ ship, hex, cost }) => `${theShip(ship)} was refitted at ${hex}${costing(cost)}.`,
  "upkeep-paid": ({ cost }) => `Upkeep came to ${inCredits(cost)}.`,
  "ship-seized": ({ ship, hex, credits }) =>
    `Creditors seized ${theShip(ship)} at ${hex}, against ${inCredits(credits)}.`,
  embarked: ({ ship, colony, who, count: number }) =>
    `${theShip(ship)} ${number > 0 ? "took on" : "put ashore"} ${Math.abs(number)} ${who === "warriors" ? "of the companies" : who} at ${theColony(colony)}.`,
  "volunteers-hired": ({ ship, hex, count: number, cost }) =>
    `${theShip(ship)} hired ${count(number, "volunteer")} at ${hex}${costing(cost)}.`,
  "route-ended": ({ ship, hex, why }) =>
    `The route of ${theShip(ship)} ended at ${hex}, where she ${why === "arrived" ? why : "was driven off"}.`,
  "freight-loaded": ({ ship, hex, tons }) => `${theShip(ship)} loaded ${count(tons, "ton")} of freight at ${hex}.`,
  "freight-sold": ({ ship, from, hex, tons, credits }) =>
    `${theShip(ship)} sold ${count(tons, "ton")} of freight from ${from} at ${hex}${costing(credits)}.`,
  "market-shut": ({ ship, hex }) => `The market at ${hex} was shut to ${theShip(ship)}.`,
  "duty-paid": ({ by, hex, credits }) => `${capital(thePlayer(by))} paid ${inCredits(credits)} in duty at ${hex}.`,
  "gateway-found": ({ gateway }) => `A gateway was found from ${gateway.from} to ${gateway.to}.`,
  "gateway-built": ({ colony, gateway, cost }) =>
    `${theColony(colony)} built a gateway to ${gateway.to}${costing(cost)}.`,
  "alliance-declared": ({ by, to, offered }) =>
    `${capital(thePlayer(by))} ${offered ? "offered an alliance to" : "withdrew from alliance with"} ${thePlayer(to)}.`,
  "credits-given": ({ from, to, credits }) =>
    `${capital(thePlayer(from))} gave ${inCredits(credits)} to ${thePlayer(to)}.`,
  "ship-given": ({ from, to, ship, hex }) =>
    `${capital(thePlayer(from))} gave ${theShip(ship)} to ${thePlayer(to)} at ${hex}.`,
  "colony-given": ({ from, to, colony }) =>
    `${capital(thePlayer(from))} gave ${theColony(colony)} to ${thePlayer(to)}.`,
  "chart-shared": ({ from, stars, surveys }) =>
    `The chart of ${thePlayer(from)} added ${count(stars, "star")} and ${count(surveys, "survey")}.`,

  "taken-for-gods": ({ ship, people }) => `The ${people} took the crew of ${theShip(ship)} for gods.`,
  bartered: ({ ship, people, tons }) => `${theShip(ship)} had ${count(tons, "ton")} by barter from the ${people}.`,
  preached: ({ ship, people, change, faith }) =>
    `${theShip(ship)} preached to the ${people}, whose faith ${change < 0 ? "fell" : "rose"} by ${Math.abs(change)} to ${faith}.`,
  converted: ({ people, colony, settlers }) =>
    `The ${people} were converted, and became ${theColony(colony)}, with ${count(settlers, "settler")}.`,
  petitioned: ({ ship, people, answer }) => `${theShip(ship)} petitioned the ${people}, who ${answerInWords(answer)}.`,

  blockaded: ({ hex, by, owner }) => `${capital(thePlayer(by))} blockaded the world of ${thePlayer(owner)} at ${hex}.`,
  "ground-battle": ({ cause, hex, attackers, defenders, days, taken }) =>
    `In the ${cause} at ${hex}, ${attackers.name} sent ${attackers.warriors + attackers.militia} against the ${count(defenders.warriors + defenders.militia, "company", "companies")} of ${defenders.name}. After ${count(days.length, "day")} the world ${taken ? "fell" : "held"}; they lost ${attackers.lost} and ${defenders.lost}.`,
  "world-won": ({ colony, hex, from, how }) =>
    `${theColony(colony)} at ${hex} was won from ${thePlayer(from)}, by ${how}.`,
  "world-lost": ({ colony, hex, to, how }) => `${theColony(colony)} at ${hex} was lost to ${thePlayer(to)}, by ${how}.`,
  unrest: ({ colony, garrison, needed }) =>
    `${theColony(colony)} was restless, with a garrison of ${garrison} where it needs ${needed}.`,
  pacified: ({ colony }) => `The people of ${theColony(colony)} settled down.`,

  "wardens-woke": ({ core }) => `The Wardens of ${core} woke.`,
  trespassed: ({ hex, core }) => `Being at ${hex} was a trespass on the Wardens of ${core}.`,
  intervention: ({ what }) => `By your word: ${what}`,
  "effect-failed": ({ effect, problem }) => `Your effect "${effect}" was not carried out. ${problem}`,
  "new-ruler": ({ player, computer }) =>
    `The position of ${thePlayer(player)} went to ${computer ? "the computer" : "another person"}.`,
  advice: () => "The scenario gave its advice.",
  census: () => "The census was taken.",
  "in-exile": ({ turnsLeft }) => `With no world, the player has ${count(turnsLeft, "turn")} left to get one.`,
  eliminated: () => "The player was eliminated.",
  "rival-eliminated": ({ player }) => `${capital(thePlayer(player))} was eliminated.`,
  "game-ended": ({ ending, winner, name }) =>
    `The game ended ${ENDINGS[ending]}, and ${name} (${thePlayer(winner)}) won.`,
};

/** One for each, which is empty where there is nothing to tell. */
export function sentencesFor(events: readonly GameEvent[]): string[] {
  const names = new Map<Tag, string>();
  return events.map((event) => {
    if (event.type === "battle-began")
      for (const { player, ships } of event.sides)
        for (const { tag, name } of ships) names.set(tag, `${name} (${thePlayer(player)})`);
    const tell = SENTENCES[event.type] as (told: GameEvent, name: Namer) => string;
    return tell(event, (tag) => names.get(tag) ?? `ship ${tag}`);
  });
}
