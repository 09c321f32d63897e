import { UsageError } from "../../base/errors.ts";
import { parseMoney } from "../../base/money.ts";
import { parseSpan, parseZone } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import { PRINTED } from "./fee-plans.ts";
import { paceOf } from "./pace.ts";
import type { Fees, GameSettings } from "./settings.ts";

/** A game's settings as the moderator types them. */
export interface TypedSettings {
  review?: GameSettings["review"];
  zone?: string;
  first?: string;
  every?: string;
  grace?: string;
  remind?: string;
  mostMissing?: number;
  wait?: string;
  dropAfter?: number;
  signups?: "open" | "closed";
  postDays?: number;
  fees?: Fees["plan"];
  entryFee?: string;
  turnFee?: string;
  refund?: string;
  cap?: string;
  missed?: "charged" | "free";
  postage?: string;
  creditLimit?: string;
}

const read = <Value>(typed: string | undefined, parse: (text: string) => Value, otherwise: Value): Value =>
  typed === undefined ? otherwise : parse(typed);

function feesWith(old: Fees, typed: TypedSettings): Fees {
  const plan = typed.fees ?? old.plan;
  const prices = plan === old.plan ? old : PRINTED[plan];
  if (plan === "free" && (typed.entryFee ?? typed.turnFee))
    throw new UsageError("A free game has no fees. Choose a plan with --fees.");
  if (PRINTED[plan].renews && typed.turnFee)
    throw new UsageError(
      `The ${plan} plan has one price, for ${PRINTED[plan].included} turns. Set it with --entry-fee.`,
    );
  return {
    plan,
    entry: read(typed.entryFee, parseMoney, prices.entry),
    turn: read(typed.turnFee, parseMoney, prices.turn),
    refund: read(typed.refund, parseMoney, prices.refund),
    cap: read(typed.cap, (text) => (text === "none" ? null : parseMoney(text)), old.cap),
    chargeMissed: read(typed.missed, (text) => text === "charged", old.chargeMissed),
    postage: read(typed.postage, parseMoney, old.postage),
    creditLimit: read(typed.creditLimit, parseMoney, old.creditLimit),
  };
}

export const settingsWith = (old: GameSettings, typed: TypedSettings, pace: Game["pace"], now: Date): GameSettings => ({
  ...old,
  ...paceOf({ pace }).schedule(
    { ...old, zone: read(typed.zone, parseZone, old.zone), every: read(typed.every, parseSpan, old.every) },
    typed,
    now,
  ),
  review: typed.review ?? old.review,
  grace: read(typed.grace, parseSpan, old.grace),
  remind: read(typed.remind, parseSpan, old.remind),
  mostMissing: typed.mostMissing ?? old.mostMissing,
  wait: read(typed.wait, parseSpan, old.wait),
  dropAfter: typed.dropAfter ?? old.dropAfter,
  signUps: read(typed.signups, (text) => text === "open", old.signUps),
  postDays: typed.postDays ?? old.postDays,
  fees: feesWith(old.fees, typed),
});
