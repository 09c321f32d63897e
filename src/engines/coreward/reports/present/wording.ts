import { findSystem } from "../../rules/empire/navigation.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf } from "./words.ts";

export interface News {
  /** The weightiest lead the report, and the first of them with a headline gives it its own. */
  weight: number;
  text: string;
  headline?: string;
}

export type Wording<Type extends ObservedEvent["type"]> = (event: EventOf<Type>, view: View) => News | null;

export type Wordings<Type extends ObservedEvent["type"]> = { [Each in Type]: Wording<Each> };

/** For an event that a later section of the report words. */
export const toldIn = (_section: "battles" | "diaries" | "treasury" | "ships" | "the moderator's log") => (): null =>
  null;

/** With more of a kind than this in one report, they are told in one line. */
const MOST_SINGLY = 3;

export function orTogether<Type extends ObservedEvent["type"]>(
  type: Type,
  single: Wording<Type>,
  together: (all: EventOf<Type>[], view: View) => News | null,
): Wording<Type> {
  return (event, view) => {
    const all = eventsOf(view, type);
    if (all.length <= MOST_SINGLY) return single(event, view);
    return all[0] === event ? together(all, view) : null;
  };
}

export const numbersOf = (events: readonly { ship: { number: number } }[]): string =>
  `${events.length === 1 ? "ship" : "ships"} ${events.map(({ ship }) => ship.number).join(", ")}`;

export const starName = (view: View, hex: Hex): string => findSystem(view, hex)?.name ?? hex;
