import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { SHIP, WE, WE_ARE } from "./common.ts";

const FIGHTS = "[any|all|a] (combat|fights|battles|conflict|danger|confrontation)";
const FOES =
  "[any|all|the|other] ((hostile|enemy|other) (ships|vessels)|hostiles|enemies|attackers|threats|pirates|ships)";
const ATTACKED = `(if|when) ([${WE_ARE}|${WE} get] (attacked|threatened|challenged|(fired|shot) (on|upon|at))|(anyone|anybody|someone|somebody|anything|they) (attacks|(shoots|fires) [at|on]|threatens) [us|me|her|you]) [first]`;
const SHOOT = "(fight|shoot|fire|attack|engage|open fire)";
const BATTLE = `if (there's|there is|it comes to|${WE} get (in|into)) a (fight|battle), in [a|any] (fight|battle|combat), combat, battle, tactics, ${SHIP}, enemy, always`;

export const BATTLES: Wording = {
  verbs: {
    STANCE: "posture, mode, (set|default|switch) to",
    "STANCE EVADE": `evade, evasive, (avoid|evade|(run|flee) [away] [from]|(stay|keep) (out of|away from|clear of)) (${FIGHTS}|${FOES}), (avoid|run [away] from) [any] trouble,
      (run|flee) [away] ${ATTACKED}, (run|flee) [away] at the first sign of (trouble|danger)`,
    "STANCE DEFEND": `defend [yourself|ourselves|herself|itself|only], defensive, only ${SHOOT} [back] ${ATTACKED}, ${SHOOT} [back] only ${ATTACKED}, (only ${SHOOT}|${SHOOT} only) in (self|our own) (defence|defense),
      (don't|do not|never) (shoot|fire|attack) first, (don't|do not) ${SHOOT} [anyone|anybody] unless [${WE_ARE}] (attacked|(fired|shot) (on|upon|at)) [first], (fight|shoot|fire) back ${ATTACKED}`,
    "STANCE RAID": "raid [(anybody|anyone|anything) [(who|that) (looks|is)] weaker [than us]]",
    "STANCE ATTACK":
      "(attack|shoot) [everything|anything|anyone|everyone] on sight, aggressive, attack (anything|anyone|everything|everyone) (that|who) (isn't|is not) an ally",
    TARGET: "shoot, fire (on|at), aim (at|for), go for, focus (fire [on]|on)",
    RETREAT: "break off [action], withdraw, disengage",
    "RETREAT NEVER": "(no|don't|do not) retreat",
    "RETREAT 1": "(retreat|break off|withdraw) (at|after|on) the first hit",
    "RETREAT AUTO": "(retreat|break off|withdraw) (if|when) outgunned",
    SURRENDER: "give up",
    "SURRENDER NEVER": "(no|don't|dont|do not) [ever] surrender",
    "PRIZES STRIP": "[board and] strip",
    "PRIZES TAKE": "board and keep, capture",
    "PRIZES SPARE": "spare",
    "MISSILES NONE": "(no|don't (fire|use) [any]|do not (fire|use) [any]) missiles",
    PROGRAMS: "computer",
    MEND: "damage control",
  },
  synonyms: {
    AUTO: "automatic, automatically",
    SPARING: "sparingly",
    LARGEST: "biggest, heaviest",
    NEAREST: "closest",
    THREAT: "(biggest|greatest|main) threat, most dangerous",
    TRANSPORTS: "troop (transports|ships)",
    EVADE: "evasive, evasion",
    DEFEND: "defensive, defence, defense",
  },
  padding: {
    STANCE: `only, unchanged, keep, leave, stay, remain, put, go, adopt, maintain, take, ${BATTLE}`,
    "STANCE EVADE": `${ATTACKED}, if ${WE} (meet|see) (anyone|anybody|${FOES}), [just] run [away], (don't|do not|never|no) fight`,
    "STANCE DEFEND": ATTACKED,
    RANGE: `get, kite, keep, stay, hold, fight, engage, ${BATTLE}`,
    TARGET: `priority, one, ${BATTLE}`,
    MISSILES: `fire, full, ${BATTLE}`,
    RETREAT: `after, (if|when|once) [${WE}] (take|get), hit, times, taking, ever, ${BATTLE}`,
    SURRENDER: `only (if|when), if, when, ever, ${BATTLE}`,
    PRIZES: `${WE} (beat|defeat), opponent, board, (crippled|beaten|disabled), that (can't|cannot) (get away|escape), ${BATTLE}`,
    PROGRAMS: `run, priority, ${BATTLE}`,
    MEND: `priority, fix, repair, ${BATTLE}`,
    TACTICS: "same, copy, keep, leave, reset, back, from, like",
  },
};
