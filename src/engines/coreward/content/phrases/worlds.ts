import { WISH } from "../../../../kit/orders/plain/english.ts";
import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { AS_MUCH, CREDITS, MONEY, SHIP, SUM, THE_REST, WE } from "./common.ts";

const SPEND = "(spend|put|invest|use|allocate|sink|pour|plough|dump|throw)";
const SPENDING = `${SPEND} ${SUM}, (spend|invest) #, ${SPEND} # (on|in|into|to|toward)`;
const AT_HOME = "colony, world, planet, [at|back] home, shipyard, yard";
const PAYING = `with, worth, pay, ${CREDITS}, ${MONEY}, remaining, other, last, spare, keep`;

export const WORLDS: Wording = {
  verbs: {
    BUILD: `construct, built, buy, purchase, add, produce, make, recruit, raise, train, hire, commission, order, put up, lay down, launch, erect, enlist, muster,
      get, queue [up], create, set up, invest in, ${SPENDING}, ${WISH} (a|an|another|more)`,
    "BUILD MAX": `(build|buy) all, fill [it] [up] with, max out, ${SPEND} ${THE_REST} (on|in|into|to|toward), (go all|all) in on`,
    "BUILD MAX WARRIORS": "raise a full levy",
    RESEARCH: `study, develop, improve, upgrade, advance, better, fund, work on, focus on, r&d, res, tech, technology, ${SPEND}, ${SPENDING}`,
    SPECIALISE:
      "spec, specialty, speciality, specialisation, make, become, turn [it] (into|over to), set up, found, establish, open",
    FUND: `work on, pay, contribute, donate, build, construct, start, begin, great work, ${SPEND}, ${SPENDING}`,
  },
  synonyms: {
    MAX: `maximum, as many [more], as many as possible, all ${WE} can, as much as possible, ${THE_REST} (on|in|into)`,
    "number 1": "single",
    INDUSTRY: "factory, fac, facs, ind, inds",
    WARRIORS: "troops, soldiers, infantry, company [of (warriors|troops|soldiers)], (warrior|troop) company",
    "class MERCHANTMAN": "merchant [man|ship], trader, trading ship",
    "class COLONY-SHIP": "colonyship, coloniser",
    "sum #": `${SUM}, ${SPENDING}`,
    "credits #": `${SUM}, ${SPENDING}`,
    DRIVES: "engines, propulsion",
    HULLS: "armour, armor",
    WEAPONS: "guns, weaponry",
    FARMS: "agriculture",
    MINES: "mining",
    YARDS: "shipyard, shipbuilding",
  },
  prefixes: { REPEAT: `until [it is|it's] (done|finished|built|complete), (keep|go on) (paying [for it]|funding it)` },
  padding: {
    BUILD: `on, in, into, (on|at) (my|our), at #, ${AS_MUCH}, with ${THE_REST}, (a second|a third), [to|for] the garrison, for (defence|defense|protection|income|the economy), more, each, new, brand new, another,
      extra, additional, further, single, ${SHIP}, class, (at|for) # [${CREDITS}] (each|apiece), production, ${SPEND}, ${PAYING}, ${AT_HOME}`,
    RESEARCH: `raise, increase, lower, reduce, of, go, apply, amount, on, in, into, for, to, rate, improved, faster, stronger, as much [${AS_MUCH}], max, maximum, all, (full|whole|entire) [output|amount], output, ${THE_REST}, more, points, scientists,
      work, level 1, ${PAYING}, ${AT_HOME}`,
    SPECIALISE: `for 120 [${CREDITS}], (pay|spend) [the] 120 [${CREDITS}], ${AT_HOME}`,
    FUND: `fund, ${PAYING}, ${AT_HOME}`,
  },
};
