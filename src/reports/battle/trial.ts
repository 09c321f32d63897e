import type { GameEvent, Trial } from "../../game/index.ts";
import { damageInWords } from "../present/battles.ts";
import { renderText } from "../templates.ts";
import { battlesIn } from "./record.ts";
import { tellBattle } from "./story.ts";

const MOST_TOLD_SINGLY = 6;

export const trialText = ({ events, winner }: Trial): string =>
  trueAccount(events, winner ? `The ${winner} holds the field` : "Neither side holds the field");

/** A battle as seen by one who sees both sides. */
export function trueAccount(events: readonly GameEvent[], title = ""): string {
  const [record] = battlesIn(events, null);
  if (!record) throw new Error("The events hold no battle");
  const own = record.began.sides.flatMap((side) => {
    const ships = record.ownShips.filter(({ tag }) => record.ship(tag).side === side);
    const words = damageInWords(ships, MOST_TOLD_SINGLY);
    return words.length < ships.length ? words.map((fleet) => ({ ...fleet, name: record.title(side) })) : words;
  });

  return renderText("report/battle", {
    title,
    ...tellBattle(record),
    own: own.filter(({ damage, losses }) => damage || losses),
  });
}
