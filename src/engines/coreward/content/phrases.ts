import { ASPECT_NAMES } from "../rules/species/design.ts";

// How players say in their own words what the orders say in theirs.

const phrases = (starts: readonly string[], ends: readonly string[]): string[] =>
  starts.flatMap((start) => ends.map((end) => `${start} ${end}`));
const FIGHTS = ["combat", "fights", "battle", "any fight", "all fights", "any battle", "trouble"];

export const VERBS: Record<string, string> = {
  MOVE: "to, race to, hurry to, rush to, dash to, we are going, fly, head, head over, sail, travel, proceed, goto, set course, set a course, make for, warp, return, go back, visit, destination, nip over, hop, pop over, set off, set sail, steer, head out, depart, on to, onto, onward, onwards, go on to, carry on to, continue to, go home to, return home to, head home to, fly home to",
  ROAM: "wander, explore on its own, explore on her own, explore by itself, explore by herself, keep exploring, go exploring, roam and survey, roam and survey on your own, roam around and survey, explore on your own, explore by yourself, explore the stars, explore the galaxy, explore automatically, auto explore, survey new stars",
  ROUTE: "plot, plot a route, course, plot a course, visit, tour, route via, plot a route via, go via",
  TRADE: "trade route, trade run, run freight, shuttle",
  REFUEL: "fuel, fuel up, top up, top off, fill up, fill, tank up, skim, take on fuel, get fuel, buy fuel",
  SURVEY: "scan, map, chart, go survey, go and survey, can go and survey, have it surveyed, get it surveyed",
  COLONISE: "settle, found a colony, plant a colony, start a colony",
  LOAD: "take on, pick up, embark, take aboard, hire, aboard, on board",
  UNLOAD: "drop off, put down, disembark, leave",
  REPAIR: "fix, rearm",
  SCRAP: "break up, dismantle",
  NAME: "call, christen, new name",
  HOLD: "do nothing, stay put, stand by, hold position, hold in orbit, hold orbit, remain in orbit, sit tight, stay where you are, stay in orbit",
  CONVERT: "preach",
  INVADE: "conquer, storm, retake, recapture, reconquer",
  BLOCKADE: "besiege",
  LAND: `send down, send a party, send a landing party, send a team, put down, put a party down, put a landing party down, put a team down, put a team, drop a party, drop a team,
    drop a landing party, go down, away team to the surface, party to the surface, touch down, beam down, send an expedition, send an away team, send a crew,
    send people down, landing party down, put a party ashore, go ashore`,
  REDEEM: "buy back",
  "BUILD MAX WARRIORS": "raise a full levy",
  RECALL: "bring back, bring up, call back",
  ANSWER:
    "answer is, answer with, answer the door with, answer the riddle door with, answer the riddle with, answer to the riddle is",
  PARTY: "landing party, away team, team, lead",
  "PARTY AUTO": "pick the party for me, choose the party for me, you pick the party, you choose the party",
  PRESS: "press on, push on, carry on, keep going, go on",
  ESCORT: "follow, accompany, guard, protect, stay with",
  INTERCEPT: "chase, pursue, hunt down, go after",
  STAY: "stay down, remain, turn, week",
  "AIM EXPLORE": "explore, look around",
  "AIM ANOMALY": phrases(
    ["investigate", "search for", "look for", "look into", "find", "examine", "explore"],
    ["the anomaly"],
  ).join(", "),
  "AIM PROSPECT": "prospect, look for ore, look for metal, look for minerals, search for ore, search for minerals",
  "AIM HUNT": "hunt, go hunting",
  "AIM CONTACT": "contact, make contact, meet the natives, meet the locals, say hello",
  "AIM RUINS":
    "send the party into the ruin, send the party back into the ruin, send the party back to the ruin, go back into the ruin, look for ruins, search for ruins, explore the ruin, search the ruin, enter the ruin, go into the ruin",
  AIM: "goal, mission, objective",
  "TRAVEL FOOT": "walk, go on foot",
  "TRAVEL RAFT": "take the raft, use the raft, by raft, use the air raft, take the air raft",
  GEAR: "equip, equipment, kit",
  ABORT:
    "come back if, come back up if, come up if, turn back if, pull out if, return if, abort if, come back when, turn back when",
  "AIM TRADE": phrases(["trade with"], ["the locals", "the natives"])
    .map((one) => `aim is to ${one}`)
    .join(", "),
  "ABORT NEVER": "never turn back, never abort",
  "ENCOUNTER FLEE": "flee, run, run away",
  "ENCOUNTER TALK": "talk, speak",
  "ENCOUNTER HIDE": "hide, avoid",
  "ENCOUNTER FIGHT": "fight",
  "ENCOUNTER TRADE": "trade with",
  "STANCE EVADE": [
    "evade, evasive",
    ...phrases(["avoid", "run from", "run away from", "flee", "flee from", "stay out of"], FIGHTS),
    ...phrases(
      ["run", "run away", "flee"],
      ["if attacked", "if we are attacked", "if anyone attacks", "if anyone attacks us"],
    ),
  ].join(", "),
  "STANCE DEFEND":
    "defend, defensive, only shoot if attacked, only shoot if we're attacked, only shoot if we're attacked first, only fire if fired on",
  "STANCE RAID": "raid, raid anybody weaker, raid anybody who looks weaker than us",
  "PRIZES STRIP": "strip prizes, strip any prizes, board and strip any prizes",
  "STANCE ATTACK": "attack on sight, aggressive",
  TARGET: "shoot, fire on, aim at",
  RETREAT: "break off, withdraw",
  JOIN: "join up, fleet",
  BUILD:
    "construct, built, buy, add, produce, make, recruit, raise, train, hire, commission, order, put up, lay down, launch, erect, enlist, muster, get",
  "BUILD MAX INDUSTRY": "fill up with factories, fill with factories, fill it with factories",
  RESEARCH: "study, develop, invest, spend, put",
  MASS: "gravity",
  AIR: "atmosphere",
  SPECIALISE: "specialty, speciality, make, become",
  FUND: "work on, pay, put, spend, invest, contribute",
  CHOOSE:
    "chose, answer is, take, pick, choice, option, have, go with, carry, select, want, accept, prefer, go for, opt for",
  DESIGN: "are fine, play, play as, be, we are, stay, use, pick, choose, take, go with, species, race",
  SPECIES:
    "race is called, species is called, we're known as, we are known as, we're called, name of species, people are called, my people are called, our people are called, we are called, they are called, call my people, call them, call our people, name my people, name them, species name, name my species, call my species, name my race",
  DECLARE: "treat",
  "DECLARE ALLY": "ally with, make an alliance",
  "DECLARE ENEMY": "declare war",
  GIVE: "send, pay",
  SHARE: "send my chart",
  DECLINE: "refuse, reject, turn down",
};

export const TRANSITIVES = { SURVEY: { star: "scout, scout out, check out, reconnoitre" }, MOVE: { star: "try" } };

export const ENDINGS = "stop, cancel, cease, quit, end, halt, no more, call off";

export const SYNONYMS: Record<string, string> = {
  MAX: "maximum, as many as possible, as many, all, all you can, as much as possible",
  INDUSTRY: "factory",
  WARRIORS: "troops, soldiers, company, company of warriors, company of troops",
  SETTLERS: "colonists, sleepers, volunteers",
  DRIVES: "engines, propulsion",
  HULLS: "armour, armor",
  WEAPONS: "guns",
  FARMS: "agriculture",
  MINES: "mining",
  YARDS: "shipyard",
  AUTO: "automatic, automatically",
  HURT: "wounded, injured",
  SHORT: "short lived, short lives",
  LONG: "long lived, long lives",
  FAST: "fast breeding, fast breeders",
  SLOW: "slow breeding, slow breeders",
  TELEPATHY: "telepaths, telepathic",
  REPTILIAN: "reptiles, lizards",
  INSECTOID: "insects",
  HIVE: "hive mind",
  SPARING: "sparingly",
  LARGEST: "biggest, heaviest",
  EVADE: "evasive",
  DEFEND: "defensive, defence, defense",
};

export const PREFIXES: Record<string, string> = {
  REPEAT:
    "every turn, each turn, every week, each week, always, keep on, from now on, per turn, standing order, until further notice, when possible, whenever possible, when you can, whenever you can, as you go, at every stop, at each stop, at every star, at each star",
};

const ON_ARRIVAL =
  "on arrival, upon arrival, when we get there, when you get there, when we arrive, when you arrive, once there";
const WORLD = `we're at, we are at, planet, world, system, star, place, next, ${ON_ARRIVAL}, stay at, stay here, stay`;
const PARTY = "party, landing party, team, away team, crew, people, everyone, everybody";
const BATTLE = "if there's a fight, if there is a fight, in a fight, in battle, in combat, ship, enemy";
const PEOPLE = "with, give, species, people, race";
const PARTY_STAYS = phrases(["leave the party"], ["where it is", "down", "behind", "there", "on the ground"]).join(
  ", ",
);

export const PADDING: Record<string, string> = {
  MOVE: `however far, send, take, off, ship, out, hex, star, north, south, east, west, north east, north west, south east, south west, over, back, system, straight, through the gateway, via the gateway, next, toward the core, towards the core, coreward, can go, ${PARTY_STAYS}`,
  ROAM: "ship, about, around, things, nearest, nearby, unsurveyed, new, star, automatically",
  ROUTE: `ship, go, stop, over the next few turns, in that order, in turn, ${PARTY_STAYS}`,
  TRADE: "freight, cargo, goods, back and forth, with, ship, between, from, round, around, among, run",
  REFUEL: `ship, tank, up, gas giant, port, before we leave, before leaving, before you go, keep, ${WORLD}`,
  SURVEY: `with, ship, only, from orbit, whichever world we end up at, wherever we end up, paid, full, complete, thorough, perform, conduct, run, carry out, keep, ${WORLD}`,
  LAND: `ship, anywhere, let the party choose, let them choose, they can pick the spot, wherever the party thinks best, wherever they think best, wherever they like, wherever is best, down, send, go, surface, ${PARTY}, ${WORLD}`,
  COLONISE: `call, called, name, named, ${WORLD}`,
  INVADE: WORLD,
  BLOCKADE: WORLD,
  REPAIR: `ship, damage, yard, port, ${ON_ARRIVAL}`,
  BARTER: `with, natives, locals, ${WORLD}`,
  CONVERT: `until they convert, until they join, natives, locals, ${WORLD}`,
  PETITION: `elders, ${WORLD}`,
  UNLOAD: "all, remaining",
  BID: "for, credit, cr, lot, exchange, auction, place, put in, make",
  LOAD: "all, from, bring, take, more, up, aboard, board",
  NAME: "this one, ship's, colony's, ship, colony, world, planet, homeworld",
  HOLD: "ship, no orders",
  RECALL: PARTY,
  PARTY: "pick, choose, with, send, consist, led, leader",
  STAY: `only, for, down, surface, ground, planet, ${PARTY}`,
  AIM: `while they're down there, while down there, down there, go, with, ore, metal, minerals, animals, natives, locals, people, around, surface, planet, ${PARTY}`,
  TRAVEL: `go, can, get around, get about, air, ${PARTY}`,
  GEAR: `with, give, take, carry, wear, ${PARTY}`,
  ABORT: `lost, down, if, when, anyone, anybody, someone, somebody, someone's, anyone's, get, ${PARTY}`,
  ENCOUNTER: `be friendly and, with, from, we meet, you meet, they meet, ${PARTY}`,
  STANCE: `keep, leave, change, put, ${BATTLE}`,
  RANGE: `keep, stay, hold, fight, ${BATTLE}`,
  TARGET: BATTLE,
  MISSILES: `fire, ${BATTLE}`,
  RETREAT: "after, hit, taking",
  JOIN: "put, assign, add, number",
  LEAVE: "fleet",
  ESCORT: "ship, keep",
  INTERCEPT: "player, ship, keep",
  PRESS: PARTY,
  BUILD:
    "as there is room for, as there's room for, as will fit, as fit, as we can afford, as i can afford, as you can afford, as i can, as possible, as you can, as we can, with the change, with what is left, with the rest, a second, a third, for the garrison, for defence, for defense, more, each, new, another, extra, additional, ship, keep",
  RESEARCH:
    "rate, better, improved, with, for, on, credit, cr, money, tech, technology, keep, as much as possible, max, maximum, worth",
  SPECIALISE: "world, colony, planet",
  FUND: "with, credit, cr, start, begin, keep",
  CHOOSE: "dilemma, answer, aboard",
  DESIGN: `my people, ready made, template, keep, ${PEOPLE}`,
  DECLARE: "player",
  GIVE: "player, credit, cr",
  SHARE: "with, player, chart, map",
  ACCEPT: "from, player, offer, deal",
  DECLINE: "from, player, offer, deal",
  ...Object.fromEntries(
    ASPECT_NAMES.map((aspect) => [
      aspect.toUpperCase(),
      `but with, but make, we are, they have, they are, my people are, our people are, bodies, their homeworld is, our homeworld is, homeworld, world, ${PEOPLE}`,
    ]),
  ),
};
