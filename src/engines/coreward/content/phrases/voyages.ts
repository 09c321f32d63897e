import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { AS_MUCH, BEFORE_LEAVING, CREDITS, NATIVES, NOT_YET, ON_ARRIVAL, SHIP, THE, WE, WORLD } from "./common.ts";

const SIGN = "(oxygen|o2|air|radio [chatter|signal]|chatter|signal|[metal|metallic] echo|metal|gas giant)";
const ALONE =
  "((on|by) (its|her|your|their) own|by (itself|herself|yourself)|alone|automatic|automatically|freely|at will|on (auto|automatic|autopilot))";
const PARTY_STAYS = "leave the party (where it is|down|behind|there|on the ground)";
const UNDER_WAY = `${SHIP}, send, take, bring, off, out, over, back, straight, next, ahead, weigh anchor, cast off, engage, dispatch, despatch,
  [at] (full|all|best|top) speed [ahead], this one, everyone, everybody, ${PARTY_STAYS}`;
const STARS =
  "[the] [nearest|nearby|closest|neighbouring|surrounding|local|unsurveyed|unexplored|unvisited|new] [unsurveyed|unexplored|unvisited] (stars|systems|galaxy|area|neighbourhood|space)";

export const VOYAGES: Wording = {
  verbs: {
    MOVE: `to, (go|fly|head) 2, m, fly, head, sail, travel, proceed, goto, moveto, jumpto, warp, hyperjump, return, hop, steer, depart, navigate, cruise,
      journey, voyage, relocate, advance, visit, destination, dest, (nip|pop|scoot|zip|duck) [over|across], (race|hurry|rush|dash|run|continue|go on|carry on|push on|press on) to,
      (set|lay in|lay|chart|shape) [a|our|your|the] course, make [(all|full|best) speed] for, (bound|leave|aim) for, set (off|out|sail), take (it|her|them|us) back to, make (your|her|our|its) way, onward, onto, on to,
      [our|my|the|her|its] (first|next) (stop|port of call|jump|move), (go|return|head|fly) (back|home) to`,
    ROAM: `wander, rove, (explore|survey) [${STARS}] ${ALONE}, scout ${STARS} ${ALONE}, (keep|go) (exploring|scouting), explore ${STARS}, (explore|scout|survey) (around|about),
      [on] auto (explore|survey|scout), autoexplore, survey (new|unsurveyed) stars, keep ((going|moving|jumping) to|surveying) the (nearest|next) (unsurveyed|unexplored|new) star`,
    ROUTE: `plot, course, visit, tour, waypoints, itinerary, path, (route|course|go) (via|through)`,
    TRADE: "trade (route|run), run freight, shuttle",
    REFUEL:
      "fuel, (top|fill|tank|gas|fuel) [her|it|the (fuel|tanks)] (up|off), fill, refill, skim, scoop, (take on|get|buy) [more] fuel",
    SURVEY: "scan, map, chart, go [and] survey, surveyed, mapped, scanned",
    COLONISE: "settle, (found|plant|start|establish|set up|make|create) [a|our|my] [new|first] (colony|settlement)",
    LOAD: "take on, take as many, put as many, pick up, embark, hire, aboard, on board, onboard, board, fill [up] with",
    UNLOAD: "drop off, put down, disembark, leave, offload",
    REPAIR: "fix, rearm",
    SCRAP: "break up, dismantle",
    NAME: "call, christen, rechristen, rebrand, dub, [be] (called|named|renamed|christened|rechristened), known as",
    HOLD: `do nothing, (stay|sit|remain) (put|still|tight|home|at home|here|where (you are|she is|it is|we are)), stand by, standby, idle, pass, no (orders|action),
      (hold|remain|stay|wait) [in] (orbit|port)`,
    CONVERT: "preach",
    INVADE: "conquer, storm, retake, recapture, reconquer",
    BLOCKADE: "besiege",
    PETITION: "ask the elders",
    ESCORT: "follow, accompany, guard, protect, shadow, (stay|go|stick|travel|fly|tag along) with",
    INTERCEPT: "chase, pursue, hunt down, go after",
    JOIN: "join up, fleet",
  },
  transitives: {
    SURVEY: { star: "scout [out], check out, reconnoitre, recon, recce" },
    MOVE: { star: "try" },
  },
  synonyms: { SETTLERS: "colonists, sleepers, volunteers" },
  padding: {
    MOVE: `${UNDER_WAY}, however far, however long it takes, hex, grid, sector, coordinates, down, up, run, star, system, planet, world, [due] (north|south|east|west), (through|via) the gateway, (toward|towards) the core, coreward, next door,
      [for|with|using] ${THE} ${SIGN}, [just] to (check out|investigate|look at|look into|see|see about|find|follow up|chase|listen to) ${THE} ${SIGN},
      the one [with|just], # (t|tons|tonnes) [of] [fuel], # (hex|hexes|jump) [away|off], for (fuel|a look), to (look|search) for a [new] home, ${NOT_YET}`,
    ROAM: `${SHIP}, send, put, leave, off, out, go, about, around, mode, at large, left, survey things, keep, ${STARS}, ${ALONE}, survey [it|them|everything], explore, scout, map,
      (whatever|anything|wherever|where) ${WE} (find|like|want|can|please), (whatever is|whatever's|what's) (nearest|nearby|closest|around|out there), around us, as ${WE} (go|like|please|see fit), this one`,
    ROUTE: `${UNDER_WAY}, on to, stop, over the next (few|#) (turns|weeks), in (that|this) order, in (turn|order|sequence), one after (the other|another), shortest, quickest, fastest, lay in`,
    TRADE: `freight, cargo, goods, back and forth, with, ${SHIP}, between, from, round, around, among, run`,
    REFUEL: `${SHIP}, tank, up, with, from, [the] gas giant, port, [for] free, fully, full, if (needed|necessary|need be|low), keep, ${BEFORE_LEAVING}, ${WORLD}`,
    SURVEY: `with, ${SHIP}, only, [from|in] orbit, orbital, (whichever|whatever) (world|planet|star) ${WE} end up at, wherever ${WE} (end up|go), (whatever|what) (is|${WE} find) there,
      (what's|whatever's) there, paid, full, complete, thorough, proper, quick, good, detailed, standard, whole, perform, conduct, undertake, the same, that one, run, carry out, take, give, done,
      keep, x 1, for the (money|credits|cash|fee|pay), get paid, the (scientists|crew|science officers), ${NOT_YET}, ${WORLD}`,
    COLONISE: `call, called, name, named, ${WORLD}`,
    INVADE: `with ${THE} (warriors|troops), ${WORLD}`,
    BLOCKADE: WORLD,
    REPAIR: `${SHIP}, damage, [${WE} are|we're] at a (yard|port), yard, port, if (needed|necessary|need be|damaged), ${ON_ARRIVAL}`,
    BARTER: `with, ${NATIVES}, ${WORLD}`,
    CONVERT: `until they (convert|join), ${NATIVES}, ${WORLD}`,
    PETITION: `elders, for a (favour|favor), ${WORLD}`,
    UNLOAD: "all, remaining",
    LOAD: `all, from, bring, take, put, more, extra, up, max, maximum, full, load of, as many, ${AS_MUCH}, garrison, port, ${SHIP}, at # ${CREDITS} (each|a head), ${BEFORE_LEAVING}`,
    NAME: `this one, new, ${SHIP}, colony, world, planet, henceforth, from now on, instead, give, like`,
    HOLD: `${SHIP}, position, station, pos, steady, where (you are|she is|it is|we are), [at] home, homeworld, in orbit`,
    JOIN: "put, assign, add, form, number, together",
    LEAVE: "fleet",
    ESCORT: `${SHIP}, go along, keep, wherever ${WE} go, around`,
    INTERCEPT: `player, ${SHIP}, keep`,
  },
};
