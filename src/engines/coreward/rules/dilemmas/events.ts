import type { System } from "../combat/ship/systems.ts";
import type { Skill } from "../crew/people.ts";
import type { Field } from "../empire/technology.ts";
import type { Road } from "../glory/roads.ts";

/** What a choice did, as far as there was room or need for it. What is nothing is left out. */
export interface ChoiceEffects {
  research?: Partial<Record<Field, number>>;
  glory?: Partial<Record<Road, number>>;
  wounds?: number;
  morale?: number;
  skill?: { who: string; skill: Skill };
  damage?: System;
  mended?: true;
  settlers?: number;
  factories?: number;
  warriors?: number;
}

export type DilemmaEvent =
  | {
      type: "dilemma-settled";
      kind: string;
      title: string;
      word: string;
      byDefault: boolean;
      /** Null where nothing was thrown. */
      succeeded: boolean | null;
      text: string;
      /** What it brought, less what it cost. */
      credits: number;
      upshot: ChoiceEffects;
    }
  /** What another player's choice meant for this one. */
  | { type: "dilemma-echoed"; from: number; text: string; credits: number };
