import type { House } from "../../../../kit/index.ts";
import type { Trial } from "../../rules/combat/trial.ts";
import type { GameEvent } from "../../rules/events.ts";
import { damageInWords } from "../present/battles.ts";
import { battlesIn } from "./record.ts";
import { tellBattle } from "./story.ts";

const MOST_TOLD_SINGLY = 6;

export const trialText = ({ events, winner }: Trial, house: House): string =>
  trueAccount(events, house, winner ? `The ${winner} holds the field` : "Neither side holds the field");

/** A battle as seen by one who sees both sides. */
export function trueAccount(events: readonly GameEvent[], house: House, title = ""): string {
  const [record] = battlesIn(events, null);
  if (!record) throw new Error("The events hold no battle");
  const own = record.began.sides.flatMap((side) => {
    const ships = record.ownShips.filter(({ tag }) => record.ship(tag).side === side);
    const words = damageInWords(ships, MOST_TOLD_SINGLY);
    return words.length < ships.length ? words.map((fleet) => ({ ...fleet, name: record.title(side) })) : words;
  });

  return house.text("report/battle", {
    title,
    ...tellBattle(record),
    own: own.filter(({ damage, losses }) => damage || losses),
  });
}
