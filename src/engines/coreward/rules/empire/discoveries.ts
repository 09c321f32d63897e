import type { Hex } from "../galaxy/hex.ts";

/** What an empire can find, or break through to, once. */
export const ADVANCES = {
  agronomy: "your worlds earn a tenth more",
  optics: "your ships' lasers are at +1 to hit",
  medicine: "your wounded heal as if in a sick bay, wherever they are",
  "shield-belts": "your landing parties are at −1 to be hit",
  "speaking-stone": "peoples react to your parties at +1",
  "dowsing-rod": "your parties prospect at +2",
  terraforming: "your new colonies have a step more hardiness",
  automation: "your factories cost a fifth less",
  "battle-dress": "your warriors have +1 prowess",
};

export type Advance = keyof typeof ADVANCES;

export const ADVANCE_NAMES = Object.keys(ADVANCES) as Advance[];

export type Boon =
  { kind: "treasure"; credits: number } | { kind: "advance"; advance: Advance } | { kind: "gateway"; to: Hex };
