// Whether a line's sentence goes on in the line below.

export const ENDED = /[.!?"”)]\s*$/;
export const UNFINISHED =
  /(,|\b(to|the|an?|and|or|but|if|so|of|for|not|never|can|could|may|might|will|would|should|i|we|they)|n't)\s*$/i;
const ANNOUNCING = /(:|\b(as follows|the following)|\bhere('s| is) what [^.!?]{1,40})\s*$/i;
/** A mail program breaks a line that is about this long. */
const WRAPPED = /^.{60,}[^.!?"”)\s]\s*$/;

export const announces = (line: string): boolean => ANNOUNCING.test(line);
export const breaksOff = (line: string): boolean => announces(line) || UNFINISHED.test(line);
export const mayGoOn = (line: string): boolean => line.length >= 60 || breaksOff(line);

/** One who begins a line with a capital would begin the next with one too. */
export const mayBeBroken = (line: string, next: string): boolean =>
  WRAPPED.test(line) &&
  !line.includes(";") &&
  (UNFINISHED.test(line)
    ? /^\s*(\p{Lu}?\p{Ll}|\d)/u.test(next)
    : /^\W*\p{Lu}\P{Lu}/u.test(line) && /^\s*\p{Ll}/u.test(next));

const CONDITION = /\b(if(?! (you (please|would|will)|possible|that))|unless|when|until|in case|provided)\b/i;
const DENIAL = /\b(no|not|never|cannot|dont|wont|maybe|perhaps|might|may)\b|n't\b/i;
const LEFT_OPEN = /\b(maybe|perhaps|dont|wont|cannot|circumstances|account|means|then|ever)\s*$/i;
const PUTTING_OFF =
  /\b(against|later|next|future|ideas?|not|rejected|maybe|considered|thinking|example|previous|last (turn|week)|questions?)\b/i;
const FOR_LATER = /^\W*((my )?(plans?|ideas?|notes?|thoughts) )?(for )?(later|next (turn|week)|the future)\W*$/i;

/** As "My plans for later:" does, and "Only if I can afford it:". */
export const disowns = (line: string): boolean =>
  FOR_LATER.test(line) || (announces(line) && (PUTTING_OFF.test(line) || CONDITION.test(line)));

/** As "I am not going to" does, and "If they attack,": the line below would be turned round, or made to depend. */
export function qualifiesNext(line: string): boolean {
  const isOpen = UNFINISHED.test(line) || LEFT_OPEN.test(line);
  return isOpen && (CONDITION.test(line) || (DENIAL.test(line) && !/,\s*$/.test(line)));
}

const FORBIDDING =
  /(^|[,.:-] ?|\b(please|but|and) )((do ?not|don['’]?t|never)( ever)?|under no circumstances|on no account)(:|…|\.\.\.)?$/i;
const SUPPOSING = /^\W*((only|but|and) )?(if|unless|when|in case)\b[^,.!?]*([,:]|,? then:?)$/i;
const PLANNING = /^\W*(my )?(plans?|ideas?|notes?|thoughts) for (later|the future)\W*$/i;

/** So plainly that even an order in capitals, which is otherwise a fresh start, is part of it. */
export function governsCapitals(written: string): boolean {
  const line = written.trim();
  return FORBIDDING.test(line) || PLANNING.test(line) || (SUPPOSING.test(line) && CONDITION.test(line));
}
