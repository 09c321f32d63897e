import type { StockClass } from "../empire/classes.ts";
import { classOf } from "../empire/classes.ts";
import type { Advance, Field } from "../empire/technology.ts";
import type { Road } from "../glory/roads.ts";

export type Prize =
  | { kind: "glory"; road: Road; glory: number }
  | { kind: "research"; field: Field; points: number }
  | { kind: "advance"; advance: Advance }
  | { kind: "verse"; verse: number }
  | { kind: "ship"; class: StockClass };

export type Template =
  | { kind: "glory"; road: Road }
  | { kind: "research"; field: Field }
  | { kind: "advance" }
  | { kind: "verse" }
  | { kind: "ship"; class: StockClass };

const glory = (road: Road): Template => ({ kind: "glory", road });
const research = (field: Field): Template => ({ kind: "research", field });
const ship = (shipClass: StockClass): Template => ({ kind: "ship", class: shipClass });

export const LOTS = {
  logbook: glory("discovery"),
  orrery: glory("discovery"),
  bestiary: glory("discovery"),
  atlas: glory("discovery"),
  charter: glory("trade"),
  hallmark: glory("trade"),
  pepper: glory("trade"),
  scales: glory("trade"),
  dome: glory("building"),
  orchard: glory("building"),
  bells: glory("building"),
  library: glory("building"),
  colours: glory("war"),
  admiral: glory("war"),
  sword: glory("war"),
  corsair: glory("war"),
  notebooks: research("drives"),
  alloy: research("hulls"),
  proving: research("weapons"),
  casket: { kind: "advance" },
  engine: { kind: "advance" },
  shell: { kind: "verse" },
  cantor: { kind: "verse" },
  courier: ship("scout"),
  bankrupt: ship("merchantman"),
  pilgrims: ship("colony-ship"),
  prize: ship("frigate"),
  yacht: ship("explorer"),
} satisfies Record<string, Template>;

export type LotKind = keyof typeof LOTS;

export interface Lot {
  kind: LotKind;
  prize: Prize;
  /** Where glory wins, goods bring a little too, so that every lot bears on the laurels. */
  honour?: Extract<Prize, { kind: "glory" }>;
  /** The least that may be bid. */
  reserve: number;
}

export const prizesOf = ({ prize, honour }: Pick<Lot, "prize" | "honour">): Prize[] =>
  honour ? [prize, honour] : [prize];

export const FIRST_SALE = 2;

/** What a prize would cost by other means, roughly. */
export function worthOf(prize: Prize): number {
  if (prize.kind === "glory") return 20 * prize.glory;
  if (prize.kind === "research") return prize.points;
  return prize.kind === "ship" ? classOf(prize.class).price : 240;
}
