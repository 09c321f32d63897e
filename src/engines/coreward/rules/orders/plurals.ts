const PLURALS: Record<string, RegExp> = {
  INDUSTRY: /\b(factories|facs|inds)\b/i,
  WARRIORS: /(?<!company of )\b(warriors|troops|soldiers)\b/i,
  MERCHANTMAN: /\b(merchantmen|merchants|merchant ships)\b/i,
};

/** Whether a line speaks of more than one of what BUILD calls this. */
export const isPlural = (item: string, line: string): boolean =>
  (PLURALS[item] ?? new RegExp(`\\b${item.replace(/[^\p{L}]/gu, ".")}(e?s| ships)\\b`, "iu")).test(line);
