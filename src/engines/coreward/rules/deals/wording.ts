import { either } from "../../../../kit/orders/spelling.ts";
import { className } from "../empire/classes.ts";
import { placeName } from "../empire/navigation.ts";
import type { View } from "../view.ts";
import { counted, given } from "../words.ts";
import { SHAME_OF_A_BREACH } from "./pacts.ts";
import type { Bargain, Item, Proposal } from "./state.ts";

export function itemLine(item: Item): string {
  if (item.kind === "credits") return `${item.credits} CREDITS`;
  if (item.kind === "verse") return `VERSE ${item.verse ?? ""}`.trim();
  return item.kind === "ship" ? `SHIP ${item.number}` : item.kind === "world" ? `WORLD ${item.hex}` : "CHART";
}

function itemWords(item: Item, view: View): string {
  if (item.kind === "credits") return `${counted(item.credits, "credit")}`;
  if (item.kind === "verse") return item.verse ? `verse ${item.verse}` : "a new verse";
  if (item.kind === "ship") return `the ${className(item.class)} ${item.name}`;
  return item.kind === "world" ? `the world of ${placeName(view, item.hex)}` : "a copy of the chart";
}

/** From the reader's side, such as "you give 200 credits, and get verse 5". */
export function bargainWords({ gives, wants, truce }: Bargain, isOwn: boolean, view: View, isDone = false): string {
  const listed = (items: readonly Item[]): string =>
    either(
      items.map((item) => itemWords(item, view)),
      "and",
    );
  const [own, theirs] = isOwn ? [gives, wants] : [wants, gives];
  return given([
    own.length > 0 && `you ${isDone ? "gave" : "give"} ${listed(own)}`,
    theirs.length > 0 && `you ${isDone ? "got" : "get"} ${listed(theirs)}`,
    truce > 0 && `you both ${isDone ? "swore" : "swear"} a truce of ${counted(truce, "turn")}`,
  ]).join("; ");
}

export const isAtTruce = ({ pacts }: View, player: number | undefined): boolean =>
  pacts?.truces.some((truce) => truce.player === player) ?? false;

export const breachWarning = (view: View, player: number | undefined): string =>
  isAtTruce(view, player)
    ? ` This BREAKS YOUR TRUCE: everybody will hear of it, and it costs ${SHAME_OF_A_BREACH} glory.`
    : "";

export function bargainLine({ gives, wants, truce }: Bargain): string {
  const mine = given([...gives.map(itemLine), truce > 0 && `TRUCE ${truce}`]).join(" AND ") || "NOTHING";
  return wants.length > 0 ? `${mine} FOR ${wants.map(itemLine).join(" AND ")}` : mine;
}

/** An offer to the player, with the verses that would change hands. `hitch` is why it would fail as things stand. */
export function asItStands(offer: Proposal, view: View): { bargain: Bargain; hitch: string | null } {
  const [theirs, ours] = [offer.verses, view.glory?.verses ?? []];
  if (!theirs) return { bargain: offer, hitch: null };
  let hitch: string | null = null;
  const settled = (items: Item[], from: number[], to: number[], lack: string): Item[] =>
    items.map((item) => {
      if (item.kind !== "verse") return item;
      const verse = from.find((one) => one === (item.verse ?? one) && !to.includes(one));
      if (!verse) hitch = lack;
      return verse ? { kind: "verse", verse } : item;
    });
  const gives = settled(offer.gives, theirs, ours, "they have no such verse that is new to you");
  const wants = settled(offer.wants, ours, theirs, "you have no such verse that is new to them");
  return { bargain: { gives, wants, truce: offer.truce }, hitch };
}

export function offerWords(offer: Proposal, view: View): string {
  const { bargain, hitch } = asItStands(offer, view);
  return `${bargainWords(bargain, false, view)}${hitch ? `. As things stand it would fail, since ${hitch}` : ""}`;
}
