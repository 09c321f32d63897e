import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { NATIVES, PARTY, SHIP, THE, WE, WORLD } from "./common.ts";

const DOWN = "(down|ashore|planetside|on the surface|[down] (to|on|onto) the (surface|ground|planet))";
const SEEK = "((look|search|dig|hunt|scan) for|search|find|seek [out])";
const ORE = "[some|any] (ore|ores|metal|minerals|resources|gold)";
const RUIN = "[the|any] ruin";
const IF = "[only] (if|when|once|as soon as|the moment|at|on|after)";
const MEET = "(meet|find|see|encounter|spot|come across|run into|bump into)";
/** It may be what the party is after, or what it does on meeting them. */
const WITH_THE_NATIVES = "trade with the (natives|locals)";
const GROUND = `[while] [they're|they are|we're|we are] down there, surface, ground, planet, place, world, ${PARTY}`;

export const LANDINGS: Wording = {
  verbs: {
    LAND: `descend, (send|put|drop|beam|get|take|go|pop) [them|us|${THE} [small|quick|little] [of the] ${PARTY}] ${DOWN}, (send|drop|deploy|dispatch|launch|put|disembark) [out] ${THE} [small] ([landing|away|shore|ground] (party|team)|expedition),
      send ${THE} crew, (party|team) ${DOWN}, (landing|away|shore) (party|team), (touch|set) down, make (planetfall|landfall), boots on the ground`,
    REDEEM: "buy back",
    RECALL: "bring (back|up), call back",
    ANSWER: "answer (is|with), answer the (door|riddle door|riddle) with, answer to the riddle is",
    PARTY:
      "(landing|away|shore) (party|team), team, personnel, put, lead, leader, in charge, in command, send, take, bring, go, with",
    "PARTY AUTO":
      "(pick|choose) the (party|team) for me, (you|u) [can] (pick|choose|decide) (the (party|team)|who (goes|lands) [down]), (pick|choose) (whoever|them automatically), let the (captain|crew) (pick|choose) the (party|team)",
    PRESS: "(press|push|carry|go) on, keep going",
    STAY: "stay down, duration, remain, turn, week, wk",
    "STAY 2": "fortnight",
    AIM: "goal, mission, objective, quest, job, task, purpose, focus",
    "AIM EXPLORE":
      "explore, look (around|round|about), (have|take) a [good|quick] (look|nose|poke|wander) (around|round|about), poke (around|about)",
    "AIM ANOMALY": `(investigate|look into|examine|explore|${SEEK}) [the|any] anomaly`,
    "AIM PROSPECT": `prospect, ${SEEK} ${ORE}, mine ${ORE}`,
    "AIM HUNT": "hunt",
    "AIM CONTACT": `contact, (meet|greet|${SEEK}) [the|any] ${NATIVES}, say (hello|hi)`,
    "AIM RUINS": `(send the party [back] (into|to)|go [back] into|${SEEK}|explore|search|enter|investigate) ${RUIN}`,
    "AIM TRADE": `${WITH_THE_NATIVES}, to trade, do some trading`,
    "ENCOUNTER PEOPLE TRADE": WITH_THE_NATIVES,
    TRAVEL: "get (around|about)",
    "TRAVEL FOOT": "walk, [go] (on|by) foot",
    "TRAVEL RAFT": "(take|use|by|fly|in) [the] [air] raft",
    "TRAVEL RIDE": "ride",
    "TRAVEL CARAVAN": "(by|with a|join a) caravan",
    GEAR: "equip, equipment, kit, loadout",
    "GEAR HEAVY": "heavy (weapons|armour|armor|guns), heavily armed, arm (them|the party|the team) heavily",
    "GEAR LOCAL": `(dress|dressed|disguised) (like|as) [the] ${NATIVES}, blend in, (local|native) (clothes|clothing|dress), in disguise`,
    ABORT: `((come|turn|head|get|go) (back|home) [up]|come up|(pull|get|bail) out|(bring|pull|get|call) (them|the party|everyone) (back|up|out|home) [up]|return|abort|evacuate|recall|give up|leave) [at once|immediately] ${IF},
      (come|turn|head) [straight|right] (back|up|home), (pull|get) out, bail [out], back up, abandon`,
    "ABORT NEVER": "(never|do not|don't) (turn back|abort)",
    "ENCOUNTER FLEE": "flee, run [away]",
    "ENCOUNTER TALK": "talk, speak, chat, parley, be (friendly|nice|polite|peaceful) (to|with)",
    "ENCOUNTER HIDE": "hide, avoid, (keep|stay) (out of sight|clear|away)",
    "ENCOUNTER FIGHT": "fight, engage, attack, shoot",
    "ENCOUNTER TRADE": "trade with",
  },
  synonyms: {
    STANDARD: "ordinary, normal, regular, usual, default",
    HALF: "50%",
    HURT: "wounded, injured, injury, wound, first (scratch|blood)",
    FALLEN: "falls, dies, dead, killed, death, fatality",
    "kind PEOPLE": `${NATIVES}, everyone, everybody, anyone, anybody, whoever`,
    "kind ALL": "[(everyone|anyone) (and|or)] (everything|anything), whatever",
    "kind ANIMALS": "wildlife, beasts, creatures, all [the] animals",
  },
  padding: {
    LAND: `${SHIP}, anywhere, somewhere, [let] (them|they can|the (party|team|crew) [can]) (choose|pick|decide) [where [to land]|(the|a|their) [own] [landing] (spot|place|site)],
      (wherever|where|anywhere) (the party|the team|they|you) (like|want|choose|think best), wherever (is|looks|seems) (best|good), down, off, send, go, with, for a look, site at their discretion, surface, small, assemble, boat, shuttle, ${PARTY}, ${WORLD}`,
    RECALL: PARTY,
    PARTY: `supported, accompanied, lead, in charge, in command, send, take, go, with, pick, choose, put, consist, made up, led, members, both, all, plus, along, down, ashore, surface, ground, ${PARTY}, to (protect|guard) them, (as|for) (guard|escort|protection|security|backup|muscle)`,
    STAY: `only, ashore, during, time, down, keep, leave, spend, for, long, ${GROUND}`,
    AIM: `go, with, for, simply, ${ORE}, animals, game, hides, ${NATIVES}, around, (whoever|whatever) (is|lives|${WE} find) [there|down there|on the radio|transmitting], ${GROUND}`,
    "AIM EXPLORE": "and map",
    TRAVEL: `movement, move, traverse, go, air, ${PARTY}`,
    GEAR: `with, give, take, bring, carry, wear, issue, ${PARTY}`,
    ABORT: `casualties, losses, trip, in the event of, lost, down, ${IF}, anyone, anybody, any1, someone, somebody, [the] first, get, has, mission, ${PARTY}`,
    ENCOUNTER: `with, from, [that] ${WE} ${MEET}, (if|when|whenever|should) (${WE}|the party|the team) ${MEET}, on (meeting|seeing), if there are, ${PARTY}, always`,
    "ENCOUNTER TALK": "be (friendly|nice|polite|peaceful), (rather than|instead of|don't|do not) (fight|shoot) [them]",
    PRESS: `whatever (the losses|happens), no matter what, regardless [of losses], ${PARTY}`,
    MARCH: `${PARTY}, hex`,
  },
};
