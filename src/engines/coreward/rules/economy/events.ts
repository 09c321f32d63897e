import type { Hex } from "../galaxy/hex.ts";
import type { Road } from "../glory/roads.ts";
import type { Named } from "../units.ts";
import type { Good } from "./goods.ts";
import type { DoctrineName, WorkName } from "./institutions.ts";
import type { Specialty } from "./specialties.ts";

export type EconomyEvent =
  | { type: "specialised"; colony: Named; specialty: Specialty; cost: number }
  | { type: "doctrine-adopted"; doctrine: DoctrineName }
  | { type: "work-funded"; work: WorkName; cost: number }
  | { type: "work-finished"; work: WorkName; road: Road; glory: number }
  | { type: "contract-met"; good: Good; hex: Hex; credits: number }
  | { type: "contract-lapsed"; good: Good; hex: Hex }
  | { type: "instalment-paid"; cost: number; left: number }
  | { type: "outlawed"; victim: number; fine: number; shame: number };
