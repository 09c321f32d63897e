// How players say in their own words what the orders say in theirs. The kit's `patterns.ts` has the notation.

export const THE = "[a|an|the|our|my|your|her|their|this|that|some|a few]";
export const WE = "(we|you|u|she|it|they|i)";
export const WE_ARE = "(we are|we're|you are|you're|she is|she's|shes|it is|it's|they are|they're|i am|i'm|im)";
export const SHIP = "ship, starship, spaceship, vessel";
export const PARTY =
  "([landing|away|shore|ground|field|survey|scouting|exploration] (party|team)|expedition|crew|group|people|ppl|men|guys|folks|everyone|everybody)";
export const NATIVES = "(natives|locals|inhabitants|people|ppl|folk|tribes)";
export const CREDITS = "(credits|credit|creds|cred|cr|crs|c)";
export const MONEY = "(credits|money|cash|funds|budget)";
export const SUM = `(# [of (my|our|the) [#]] ${CREDITS}|$ #|# $)`;
export const THE_REST = `(the (rest|remainder|change|balance) [of (the|my|our) ${MONEY}]|(what|whatever) (is|we have|i have) left [over]|(what's|whatever's|whats) left [over]|(the|any|my|our) (remaining|leftover|spare) ${MONEY}|all [of] (my|our|the) [remaining] ${MONEY}|everything [else])`;
export const AS_MUCH = `as (possible|allowed|is allowed|will fit|fit|there is room for|there's room for|${WE} can [afford|carry|hold|take|fit|pay for|manage]|${WE} (have|has) room for|(the|my|our) ${MONEY} (allow|will allow|will buy|will stretch to))`;

export const ON_ARRIVAL = `(on|upon|at|after) (arrival|arriving|getting there), (when|once|after|as soon as|the moment) ${WE} [have|has] (arrive|arrived|get (there|in)|got there|reach (it|orbit)|(drop|come) out of (jump|hyperspace)|jump|(enter|make) orbit),
  (when|once|while|whilst|as soon as) [${WE_ARE}] (there|here|in orbit|in [the] system), (once|when|after) (that's|thats|that is|it's|it is) done, after (the|our|her) (jump|move), after (jumping|moving), at [the|our] (destination|other end)`;
export const BEFORE_LEAVING = `before ${WE} (leave|go|jump|move|depart|set (off|out)|sail), before (leaving|going|jumping|moving|departure|departing|setting (off|out)|the jump)`;
export const WORLD = `planet, planetary, world, system, sys, star, place, next, ${WE_ARE} (at|in|on|orbiting), current, starting, where ${WE_ARE}, where ${WE} (lie|start|sit),
  (stay|remain|sit) [put|still|at|here|in (port|orbit)|where ${WE_ARE}], (do not|don't|dont) (move|jump|go anywhere), no (move|jump), ${ON_ARRIVAL}`;

/** To leave these out is to do as the player asks, since none happens unless it is ordered. */
export const NOT_YET = `[but] (do not|don't|dont|no|no need to|without) (land|landing party|invade|colonise|settle) [anyone|anybody] [yet]`;
