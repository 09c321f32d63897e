const PLURALS: Record<string, RegExp> = {
  INDUSTRY: /\b(factories|industries|facs|inds)\b/i,
  WARRIORS: /(?<!company of )\b(warriors|troops|soldiers|companies)\b/i,
  MERCHANTMAN: /\b(merchantmen|merchants|merchant ships)\b/i,
};

/** Whether a line speaks of more than one of what BUILD calls this. */
export const isPlural = (item: string, line: string): boolean =>
  (PLURALS[item] ?? new RegExp(`\\b${item.replace(/[^\p{L}]/gu, ".")}(e?s| ships)\\b`, "iu")).test(line);

/** BUILD and what may be a plural. WARRIORS is the order's own word, for one company too. */
export const BUILDING_MANY =
  /^[^\p{L};]{0,20}(repeat\s{1,9})?build:?\s{1,9}(?!(warriors|max)\b)\p{L}[\p{L} -]{0,40}((?<!s)s|men)\b/iu;
