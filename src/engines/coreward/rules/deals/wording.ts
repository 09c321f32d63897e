import { either } from "../../../../kit/orders/spelling.ts";
import { className } from "../empire/classes.ts";
import { placeName } from "../empire/navigation.ts";
import type { View } from "../view.ts";
import { counted, given } from "../words.ts";
import { SHAME_OF_A_BREACH } from "./pacts.ts";
import type { Bargain, Item } from "./state.ts";

export function itemLine(item: Item): string {
  if (item.kind === "credits") return `${item.credits} CREDITS`;
  if (item.kind === "verse") return `VERSE ${item.verse ?? ""}`.trim();
  return item.kind === "ship" ? `SHIP ${item.number}` : item.kind === "world" ? `WORLD ${item.hex}` : "CHART";
}

function itemWords(item: Item, view: View): string {
  if (item.kind === "credits") return `${item.credits} credits`;
  if (item.kind === "verse") return item.verse ? `verse ${item.verse}` : "a new verse";
  if (item.kind === "ship") return `the ${className(item.class)} ${item.name}`;
  return item.kind === "world" ? `the world of ${placeName(view, item.hex)}` : "a copy of the chart";
}

/** From the reader's side, such as "you give 200 credits, and get verse 5". */
export function bargainWords({ gives, wants, truce }: Bargain, isOwn: boolean, view: View): string {
  const listed = (items: readonly Item[]): string =>
    either(
      items.map((item) => itemWords(item, view)),
      "and",
    );
  const [own, theirs] = isOwn ? [gives, wants] : [wants, gives];
  return given([
    own.length > 0 && `you give ${listed(own)}`,
    theirs.length > 0 && `you get ${listed(theirs)}`,
    truce > 0 && `you both swear a truce of ${counted(truce, "turn")}`,
  ]).join("; ");
}

export const isAtTruce = ({ pacts }: View, player: number | undefined): boolean =>
  pacts?.truces.some((truce) => truce.player === player) ?? false;

export const breachWarning = (view: View, player: number | undefined): string =>
  isAtTruce(view, player)
    ? ` This BREAKS YOUR TRUCE: everybody will hear of it, and it costs ${SHAME_OF_A_BREACH} glory.`
    : "";
