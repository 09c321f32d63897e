import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import type { Office } from "../home/office.ts";
import { engineOf } from "./engines.ts";
import { type Fees, settingsOf } from "./settings.ts";

type Plan = Fees["plan"];

/** The printed prices, and the turns that the entry fee includes. A plan that renews asks that fee again when they are used. */
export const PRINTED: Record<Plan, Pick<Fees, "entry" | "turn" | "refund"> & { included: number; renews: boolean }> = {
  free: { entry: 0, turn: 0, refund: 0, included: 0, renews: false },
  "per-unit": { entry: 700, turn: 300, refund: 0, included: 1, renews: false },
  "per-turn": { entry: 1000, turn: 250, refund: 0, included: 3, renews: false },
  subscription: { entry: 2500, turn: 0, refund: 0, included: 12, renews: true },
  season: { entry: 1200, turn: 0, refund: 200, included: 6, renews: true },
};

/** The price of a position's next turn, after `billed` that have counted against its plan. */
export function priceOfTurn({ plan, entry, turn, cap }: Fees, billed: number, units: number): number {
  const { included, renews } = PRINTED[plan];
  if (renews) return billed > 0 && billed % included === 0 ? entry : 0;
  if (billed < included) return 0;
  return Math.min(cap ?? Number.POSITIVE_INFINITY, plan === "per-unit" ? turn * units : turn);
}

/** Turns that were paid for in advance, and not played. */
export function turnsUnplayed({ plan }: Fees, billed: number): number {
  const { included, renews } = PRINTED[plan];
  return renews && billed > 0 ? (included - (billed % included)) % included : Math.max(0, included - billed);
}

export function planInWords(office: Pick<Office, "engines" | "settings">, game: Game): string | null {
  const [{ plan, entry, turn, refund, cap, chargeMissed, postage }, { currency }] = [
    settingsOf(game).fees,
    office.settings,
  ];
  const money = (cents: number): string => formatMoney(cents, currency);
  const { included, renews } = PRINTED[plan];
  const after = renews
    ? "and the same again when they are used"
    : `then ${money(turn)} a turn${plan === "per-unit" ? ` for each ${engineOf(office, game).units?.name} in your last report` : ""}`;
  const parts = [
    plan !== "free" &&
      `It costs ${money(entry)} for the set-up and ${count(included, "turn")}, ${after}${cap !== null && !renews ? `, and at most ${money(cap)}` : ""}.`,
    plan !== "free" && `A turn without orders ${chargeMissed ? "counts like any other" : "is free"}.`,
    refund > 0 && `If you leave or are eliminated, you get ${money(refund)} back for each turn not played.`,
    postage > 0 && `A report by post costs ${money(postage)} for postage.`,
  ];
  return parts.filter(Boolean).join(" ") || null;
}
