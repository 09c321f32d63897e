import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import type { Game, Person } from "../../store/database.ts";
import type { Office } from "../home/office.ts";
import { engineOf } from "./engines.ts";
import { paceOf } from "./pace.ts";
import type { PostalRates } from "./settings.ts";
import { type Fees, settingsOf } from "./settings.ts";

type Plan = Fees["plan"];

/** The printed prices, and the turns that the entry fee includes. A plan that renews asks that fee again when they are used. */
export const PRINTED: Record<
  Plan,
  Pick<Fees, "entry" | "turn" | "refund"> & { included: number; renews: boolean; lastTurn?: number; prize?: number }
> = {
  free: { entry: 0, turn: 0, refund: 0, included: 0, renews: false },
  "per-unit": { entry: 700, turn: 300, refund: 0, included: 1, renews: false },
  "per-turn": { entry: 1000, turn: 250, refund: 0, included: 3, renews: false },
  subscription: { entry: 2500, turn: 0, refund: 0, included: 12, renews: true },
  season: { entry: 1200, turn: 0, refund: 200, included: 6, renews: true, lastTurn: 6 },
  tournament: { entry: 0, turn: 250, refund: 0, included: 0, renews: false, lastTurn: 10, prize: 2500 },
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

export const ratesFor = (fees: Fees, { abroad }: Pick<Person, "abroad">): PostalRates =>
  (abroad && fees.abroad) || fees;

export function planInWords(office: Pick<Office, "engines" | "settings">, game: Game): string | null {
  const { fees } = settingsOf(game);
  const { plan, entry, turn, refund, cap, chargeMissed, abroad, prize } = fees;
  const money = (cents: number): string => formatMoney(cents, office.settings.currency);
  const { included, renews } = PRINTED[plan];
  const after = renews
    ? "and the same again when they are used"
    : `then ${money(turn)} a turn${plan === "per-unit" ? ` for each ${engineOf(office, game).units?.name} in your last report` : ""}`;
  const covers =
    game.lastTurn && game.lastTurn <= included
      ? "the whole game"
      : `the set-up and ${count(included, "turn")}, ${after}${cap !== null && !renews ? `, and at most ${money(cap)}` : ""}`;
  const price =
    plan === "tournament"
      ? `It is a tournament${game.lastTurn ? ` of ${count(game.lastTurn, "turn")}` : ""} at ${money(turn)} a turn, with ${entry > 0 ? `an entry fee of ${money(entry)}` : "no entry fee"}, no dropping out and no refund.`
      : `It costs ${money(entry)} for ${covers}.`;
  const heavier = ({ steps }: PostalRates): string =>
    steps.map(({ from, price }) => `, ${money(price)} from ${count(from, "sheet")}`).join("");
  const parts = [
    plan !== "free" && price,
    plan !== "free" &&
      !paceOf(game).ordersBuyTurn &&
      `A turn without orders ${chargeMissed ? "counts like any other" : "is free"}.`,
    prize > 0 && `The winner gets ${money(prize)}, and a tie shares it.`,
    refund > 0 && `If you leave or are eliminated, you get ${money(refund)} back for each turn not played.`,
    (fees.postage > 0 || fees.steps.length > 0) &&
      `A report by post costs ${money(fees.postage)} for postage${heavier(fees)}. That goes for the set-up report too.`,
    abroad && `Postage abroad is ${money(abroad.postage)}${heavier(abroad)}.`,
  ];
  return parts.filter(Boolean).join(" ") || null;
}
