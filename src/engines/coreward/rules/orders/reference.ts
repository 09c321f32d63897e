import { either } from "../../../../kit/orders/spelling.ts";
import { REPEATABLE, TOPICS, type Topic } from "./catalogue.ts";

export interface OrderHelp {
  topic: Topic;
  syntax: string;
  help: string;
  example: string;
}

/** Every order, and the words that change whom and when an order is for. */
export const orderReference = (): OrderHelp[] => [
  {
    topic: "fleets",
    syntax: "FLEET number",
    help: "A heading, like SHIP. The orders under it go to each ship of the fleet that can take them and has no such order of its own. Its ships in one system go at the pace of the slowest; those elsewhere make their own way.",
    example: "FLEET 1",
  },
  {
    topic: "fleets",
    syntax: "REPEAT order",
    help: `Does the order now and every turn, whenever it can be done, until you CANCEL it. It can be ${either(REPEATABLE)}.`,
    example: "REPEAT BUILD 2 INDUSTRY",
  },
  {
    topic: "general",
    syntax: "FINAL",
    help: "Says that you will not change these orders. When every player has said so, the turn is run without waiting for its deadline.",
    example: "FINAL",
  },
  ...(Object.keys(TOPICS) as Topic[]).flatMap((topic) =>
    TOPICS[topic]
      .filter(({ help }) => help !== "")
      .map(({ syntax, help, example }) => ({ topic, syntax, help, example })),
  ),
];
