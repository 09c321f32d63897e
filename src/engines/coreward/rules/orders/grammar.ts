import { keywordGrammar } from "../../../../kit/orders/keyword-grammar.ts";
import { parseLine } from "../../../../kit/orders/line.ts";
import type { Vocabulary } from "../../../../kit/orders/vocabulary.ts";
import { KEYWORDS, ORDERS, orderReference, ordersCalled } from "./catalogue.ts";
import { BUILDING_MANY } from "./plurals.ts";

const namesOrder = (word: string): boolean => ordersCalled(word).length > 0;

export const VOCABULARY: Vocabulary = {
  unitWords: ["SHIP", "COLONY", "FLEET"],
  groupHeadings: ["ALL SHIPS", "ALL COLONIES"],
  keywords: KEYWORDS,
  blocks: new Map(ORDERS.flatMap(({ keyword, block }) => (block ? [[keyword, block]] : []))),
  naming: ORDERS.filter(({ syntax }) => syntax.includes('"')).flatMap(({ keyword, aliases = [] }) => [
    keyword,
    ...aliases,
  ]),
  vague: BUILDING_MANY,
  namesOrder,
  isOrder: ({ keyword, argument }) => namesOrder(keyword === "REPEAT" ? (parseLine(argument)?.keyword ?? "") : keyword),
};

export const GRAMMAR = keywordGrammar(VOCABULARY, [
  "SHIP COLONY TURN",
  ...orderReference().map(({ syntax }) => syntax),
]);
