import type { Gateway } from "../empire/knowledge.ts";
import type { Field } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Named } from "../units.ts";

interface Visit {
  ship: Named;
  hex: Hex;
  people: string;
}

export type EldersAnswer =
  | { kind: "banished"; to: Hex }
  | { kind: "silence" }
  | { kind: "teaching"; field: Field; points: number }
  | { kind: "gateway"; gateway: Gateway };

export type NativesEvent =
  | (Visit & { type: "taken-for-gods" })
  | (Visit & { type: "bartered"; tons: number; technology: number })
  | (Visit & { type: "preached"; change: number; faith: number })
  | (Visit & { type: "converted"; colony: Named; settlers: number })
  | (Visit & { type: "petitioned"; answer: EldersAnswer });
