import { UsageError } from "../../base/errors.ts";
import { parseMoney } from "../../base/money.ts";
import { parseSpan, parseZone } from "../../base/time.ts";
import { wholeNumber } from "../../kit/orders/line.ts";
import type { Game } from "../../store/database.ts";
import { PRINTED } from "./fee-plans.ts";
import { paceOf } from "./pace.ts";
import type { Fees, GameSettings, PostalRates } from "./settings.ts";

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
  public?: boolean;
  webhook?: string;
  fill?: number;
  successor?: boolean;
  mostAway?: string;
  extension?: string;
  postDays?: number;
  fees?: Fees["plan"];
  entryFee?: string;
  turnFee?: string;
  refund?: string;
  cap?: string;
  missed?: "charged" | "free";
  postage?: string;
  postageAbroad?: string;
  prize?: string;
  creditLimit?: string;
}

const read = <Value>(typed: string | undefined, parse: (text: string) => Value, otherwise: Value): Value =>
  typed === undefined ? otherwise : parse(typed);

/** Such as "1.10 6:1.90 16:2.80", which costs more from 6 sheets and from 16. */
function parseRates(typed: string): PostalRates {
  const [first = "", ...rest] = typed.trim().split(/[,;]?\s+(?=\d{1,4}:)/);
  const rates: PostalRates = { postage: parseMoney(first), steps: [] };
  for (const [from, price = ""] of rest.map((step) => step.split(":"))) {
    const [step, before] = [
      { from: Number(from), price: parseMoney(price) },
      rates.steps.at(-1) ?? { from: 1, price: rates.postage },
    ];
    if (step.from <= before.from || step.price <= before.price)
      throw new UsageError('Each step of postage must be for more sheets and cost more, as in "1.10 6:1.90 16:2.80".');
    rates.steps.push(step);
  }
  return rates;
}

function parseMostAway(typed: string): number | null {
  const turns = wholeNumber(typed);
  if (turns === null && typed !== "none")
    throw new UsageError(`--most-away takes a number of turns or "none", not "${typed}".`);
  return turns;
}

function parseWebhook(typed: string): string | null {
  if (typed === "none") return null;
  if (/^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed)) return typed;
  throw new UsageError('--webhook takes the https:// address that Discord or Slack gives you, or "none".');
}

function feesWith(old: Fees, typed: TypedSettings): Fees {
  const plan = typed.fees ?? old.plan;
  const prices = plan === old.plan ? old : PRINTED[plan];
  if (plan === "free" && (typed.entryFee ?? typed.turnFee))
    throw new UsageError("A free game has no fees. Choose a plan with --fees.");
  if (PRINTED[plan].renews && typed.turnFee)
    throw new UsageError(
      `The ${plan} plan has one price, for ${PRINTED[plan].included} turns. Set it with --entry-fee.`,
    );
  if (plan === "tournament" && typed.refund) throw new UsageError("A tournament has no refund.");
  return {
    plan,
    entry: read(typed.entryFee, parseMoney, prices.entry),
    turn: read(typed.turnFee, parseMoney, prices.turn),
    refund: read(typed.refund, parseMoney, prices.refund),
    cap: read(typed.cap, (text) => (text === "none" ? null : parseMoney(text)), old.cap),
    chargeMissed: read(typed.missed, (text) => text === "charged", old.chargeMissed),
    ...read(typed.postage, parseRates, { postage: old.postage, steps: old.steps }),
    abroad: read(typed.postageAbroad, (text) => (text === "none" ? null : parseRates(text)), old.abroad),
    prize: read(typed.prize, parseMoney, prices.prize ?? 0),
    creditLimit: read(typed.creditLimit, parseMoney, old.creditLimit),
  };
}

export function settingsWith(old: GameSettings, typed: TypedSettings, pace: Game["pace"], now: Date): GameSettings {
  const settings = asTyped(old, typed, pace, now);
  if (settings.fees.plan === "tournament" && settings.dropAfter > 0)
    throw new UsageError("Nobody drops out of a tournament, so --drop-after must be 0.");
  if (settings.successor && !settings.fill)
    throw new UsageError("A successor opens when its game is full, so give --fill too.");
  if (settings.extension > 0 && pace === "rolling") throw new UsageError("A rolling game has no deadlines to extend.");
  return settings;
}

const asTyped = (old: GameSettings, typed: TypedSettings, pace: Game["pace"], now: Date): GameSettings => ({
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
  isPublic: typed.public ?? old.isPublic,
  webhook: read(typed.webhook, parseWebhook, old.webhook),
  fill: (typed.fill ?? old.fill) || null,
  successor: typed.successor ?? old.successor,
  mostAway: read(typed.mostAway, parseMostAway, old.mostAway),
  extension: read(typed.extension, parseSpan, old.extension),
  postDays: typed.postDays ?? old.postDays,
  fees: feesWith(old.fees, typed),
});
