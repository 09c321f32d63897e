import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { ASPECT_NAMES } from "../../rules/species/design.ts";
import { CREDITS, WE } from "./common.ts";

const PEOPLE = "with, give, species, people, race";
const OURS = "[my|our] (people|race|species)";

/** Choices, species, dealings with others, and standing orders. */
export const AFFAIRS: Wording = {
  verbs: {
    CHOOSE:
      "chose, answer is, take, pick, choice, option, have, go (with|for), carry, select, want, accept, prefer, opt for, decision, vote for, elect, plump for",
    DESIGN: "are fine, for me, keep, play [as], be, we are, stay, use, pick, choose, take, go with, species, race",
    SPECIES: `${OURS} (is|are) called, (we are|we're|they are) (called|known as), name of species, (call|name) (them|${OURS}), species name`,
    ADOPT: "go (with|for), choose, pick, take",
    MASS: "gravity",
    AIR: "atmosphere",
    DECLARE: "treat",
    "DECLARE ALLY": "ally with, make an alliance",
    "DECLARE ENEMY": "declare war",
    GIVE: "send, pay",
    SHARE: "send my chart",
    DECLINE: "refuse, reject, turn down",
  },
  synonyms: {
    SHORT: "short (lived|lives)",
    LONG: "long (lived|lives)",
    FAST: "fast (breeding|breeders)",
    SLOW: "slow (breeding|breeders)",
    TELEPATHY: "telepaths, telepathic",
    REPTILIAN: "reptiles, lizards",
    INSECTOID: "insects",
    HIVE: "hive mind",
  },
  prefixes: {
    REPEAT: `(every|each|per) (turn|week|round), always, keep on, from now on, [as a] standing order, repeatedly, on repeat, continuously,
      (until|till) (further notice|told otherwise|cancelled|i (cancel [it]|say (otherwise|so|stop))), (when|whenever|wherever) (possible|needed|${WE} can),
      as ${WE} go [along], along the way, [at] (every|each) (stop|star|system|planet|world|chance|opportunity) [visited|${WE} (visit|reach|come to)], (everywhere|wherever) ${WE} go`,
  },
  keeping: "REPEAT",
  padding: {
    BID: `for, ${CREDITS}, lot, exchange, auction, place, put in, make`,
    CHOOSE: "option #, dilemma, question, answer, aboard, number, no 1, definitely, happy with, put me down for",
    DESIGN: `my people, ready made, template, keep, ${PEOPLE}`,
    DECLARE: "player",
    GIVE: `player, ${CREDITS}`,
    SHARE: "with, player, chart, map",
    ACCEPT: "from, player, offer, deal",
    DECLINE: "from, player, offer, deal",
    ...Object.fromEntries(
      ASPECT_NAMES.map((aspect) => [
        aspect.toUpperCase(),
        `but (with|make), we are, they are, they have, ${OURS} are, bodies, (their|our) homeworld is, homeworld, world, ${PEOPLE}`,
      ]),
    ),
  },
};

const BERTH =
  "([last|spare|free|empty|final|extra|remaining|one more] (space|spot|slot|berth|crate|place|room)|hold|behind the galley)";

/** The set-up report's dilemma, which every newcomer answers, and by its story as often as by its words. */
export const OUTSET_TITLE = "Room for one more crate";
export const outsetWording = (id: number): Wording => ({
  verbs: {
    CHOOSE:
      "load, bring, stow, put, give, ship, hire, welcome, fill, grab, come [along|aboard|with us], gets, wins, yes to, (i'll|we'll) go",
  },
  synonyms: {
    [`word ${id} FREIGHT`]: "merchant, cargo, ticking, (that|which) ticks, ticker",
    [`word ${id} TEACHER`]: "tutor, professor, instructor",
    [`word ${id} LOGS`]: "logbooks, log books, surveyor, trunk",
  },
  padding: {
    CHOOSE: `[for|in|into] [the|my|our] ${BERTH}, who folds up [very|so] [small], fold up, we have room for, room for one more, box, thing, one, something, item, old, retired, little, small, folding, foldable, mysterious, default, along, on board, onboard,
      offer, deal, extra, # glory [in (trade|discovery)], brought, with, goes to, Orla's, Orla Alta's, for [the|a|some] [early|extra|better] (money|credits|cash|glory|crew|$ [$] [$])`,
  },
});
