import type { Wording } from "./phrasebook.ts";

// What adds nothing to an order in any game. No word here may turn one round, put it off or set a true condition.

const WE = "(i|we)";
const WOULD = `(${WE} (would|should)|i'd|we'd|id)`;
const WILL = `(${WE} (will|shall)|i'll|we'll|ill)`;
export const WISH = `(${WOULD} [also|really] (like|love|prefer)|${WE} [also|just|really] want|${WILL} [also|just] have|let's have|give (me|us)|gimme)`;

const COURTESIES = `
  please, pls, plz, pl, pretty please, (thanks|thank you|thankyou) [a lot|very much|so much|kindly|in advance|again],
  many thanks, mate, thx, tx, ty, ta, tia, cheers, lol, haha, 👍, 🙂, 😊, 😀, 😉, 🙏, 🚀, ✅, if you (please|would|will|don't mind),
  if you would be so (kind|good), if (that's|thats|that is|it's|it is) (ok|okay|alright|all right|allowed|possible|fine),
  if (possible|poss|allowed), if ${WE} (can|may), if (you|she|they) can`;

/** The only ones that an order without a verb may have. With more it is likelier a remark. */
export const SLIGHT_WORDS = `the, a, an, for (me|us), x, also, just, for now, this (turn|week|time), ${WISH}, ${COURTESIES}`;

const SMALL_WORDS = `
  to, at, on, onto, of, in, into, for, by, toward, towards, as, my, our, your, ur, their, some, any, it, its, her, him, his,
  them, em, they, she, he, me, us, we, i, you, u, there, here, this, these, that, those, that's, thats, it's, she's, shes, over, both,
  set, make, use, do, have, be, is, are, am, i'm, im, we're, you're, they're, will, shall, should, must, can, may, let,
  i'll, we'll, she'll, they'll, you'll, ill, let's, lets, try, order [for], instruction, command, switch, change, start, begin,
  commence, want, wanna, gonna, need, tell, ask, instruct, direct, get, like to, wish, intend, plan, (decided|chosen) to,
  i've (decided|chosen) to, ${WE} have (decided|chosen) to, (has|have|ought|is going|are going|am going) to, back on,
  at home on, would like, (could|can|would|will) you, (may|might) as well, (is|are) free to, feel free to, go ahead,
  (be|make) sure to, (don't|do not) forget to, remember to, time to, see (that|to it that), ${WOULD} be (grateful|glad|obliged) if you (could|would),
  it would be (nice|good|great|lovely|best|wise) (to|if you could), would be (nice|good|great|lovely), (will|would|should) do [nicely|fine],
  (is|are|will be|would be|sounds|seems) (fine|good|enough|plenty|ok|okay|great|best), it is, ${WE} (think|guess|reckon|suppose|say), reckon, guess,
  (is|are) (ordered|instructed|requested) to`;

const ADVERBS = `
  ok, okay, k, so, now, too, again, oh, ah, um, well, right, alright, all right, yes, yeah, yep, sure, kindly, simply, hereby,
  as well, aswell, in that order, nothing fancy, last thing, one more thing, in respect of, as (for|to|regards), regarding, re, first, firstly, first (of all|off|up|thing), second of all, secondly, finally, lastly, meanwhile, in the meantime,
  in addition, additionally, anyway, obviously, naturally, of course, definitely, certainly, really, as usual, as (planned|suggested),
  this (round|go), today, for (this|the first|my first|our first) (turn|week|move|order), for the (moment|time being|present), for starters,
  to (start|begin) with, (for|to) (a start|start off|kick off|get started), at once, right (away|now), straight (away|off), immediately, asap,
  as (soon|fast|quickly) as (possible|you can|she can|we can), without delay, forthwith, promptly, quickly, directly, carefully, cautiously,
  gently, safely, thoroughly, properly, just in case, [just] to be (safe|sure|on the safe side), for (safety|luck|fun|good measure) [sake],
  while (we're|we are|you're|you are|she's|she is|i'm|i am) at it, why not, fingers crossed, wish (me|us) luck, here goes [nothing]`;

const FLOURISHES = `
  hi [there|all], hello [there|all], hey, hiya, greetings, good (morning|afternoon|evening|day|luck|hunting), godspeed, bon voyage,
  safe (travels|journey), make it so, [best|kind] regards, over and out, that (is|will be) all, that's (all|it), nothing (else|more),
  having thought (it over|about it), after (some|much) thought, by order of the (governor|captain|council|emperor|admiral),
  (my|our|your|the|captain's) [first] orders [for], captain of, (handle|treat) it (gently|with care|carefully), report back [to me], let (me|us) know (how it goes|what you find)`;

export const PAUSES = "and, then, n, plus, after that, afterwards, after which, followed by";

export const KEEPING = "keep, continue, go on, carry on";

export const RETRACTION = "take (that|it) back";

/** Made of words that an order may have, but they ask, remark or speak of another turn. */
export const BARS = `
  (should|do|will|shall|can|may|have|am|are) ${WE}, (will|is|can|should) (it|she|there), (are|can|will|should) (there|they), ${WE} have,
  (do|are) you, there (is|are), (thanks|thank you) for, call (me|us), (hold|hang) on, can wait, ${RETRACTION}, ([it|that] is|it's|that's) off, make it #, wait for, pass it, (next|last|another|the following) (time|month|year),
  (next|last|the following) (turn|week|round), (in|on|by|for|from) turn #`;

export const ENGLISH: Wording = {
  padding: { "": [SMALL_WORDS, ADVERBS, FLOURISHES].join() },
  addressees: "[dear|hi|hello] (moderator|gm|referee|sir|madam|turnsheet|computer)",
};

/** No slip is supposed in these, and no remark that has one is passed over. */
export const DOUBTS = new Set(
  `? if unless but or instead rather except though although provided whether until till when whenever once after before
  then actually maybe perhaps possibly probably unsure undecided later next tomorrow eventually someday scratch forget
  ignore cancel disregard wait wrong mistake joke joking kidding changed mean meant too oops sorry assuming depending depends else otherwise draft provisional
  example optional mind nevermind nvm thoughts strike belay jk nope nah bad say says said ditto`.split(/\s+/),
);

export const isNegation = (word: string): boolean =>
  /^(no|not|nor|never|none|nothing|nobody|neither|without|cannot|dont|cant|wont)$|n't$/.test(word);
