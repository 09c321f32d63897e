import { UsageError } from "../base/errors.ts";
import { parseMoney } from "../base/money.ts";
import { count } from "../base/text.ts";
import { formatSpan, formatTime, parseSpan, parseZone } from "../base/time.ts";
import type { Game } from "../store/database.ts";
import { PRINTED } from "./accounts/plans.ts";
import type { Fees, GameSettings } from "./game-settings.ts";
import { settingsOf } from "./game-settings.ts";
import { parseWallTime } from "./schedule/calendar.ts";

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

/** Between a player's turns, where they are run on receipt. */
const USUAL_GAP = 3 * 24 * 60;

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

function scheduleWith(old: GameSettings, typed: TypedSettings, pace: Game["pace"], now: Date) {
  const zone = read(typed.zone, parseZone, old.zone);
  const every = read(typed.every, parseSpan, old.every);
  if (pace === "rolling") {
    if (typed.first)
      throw new UsageError("A rolling game has no deadlines. --every sets the least time between a player's turns.");
    return { zone, first: null, every: every ?? USUAL_GAP };
  }
  if (typed.first === "none") return { zone, first: null, every: null };
  const first = typed.first === undefined ? null : parseWallTime(typed.first, zone);
  if (first && first.at <= now)
    throw new UsageError(`The first deadline, ${formatTime(first.at, zone)}, is in the past.`);
  if (first && !typed.zone && !old.first && old.zone === "UTC")
    throw new UsageError("Say whose clock that is by, with --zone, such as America/Chicago or UTC.");
  const wall = first?.wall ?? old.first;
  if ((wall === null) !== (every === null)) throw new UsageError("A schedule needs both --first and --every.");
  if (every !== null && every < 60) throw new UsageError("Deadlines must be an hour apart, or more.");
  return { zone, first: wall, every };
}

export const settingsWith = (old: GameSettings, typed: TypedSettings, pace: Game["pace"], now: Date): GameSettings => ({
  ...old,
  ...scheduleWith(old, typed, pace, now),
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

/** How a game's turns are timed, for its players. */
export function paceInWords(game: Game): string {
  const { every, first, wait, dropAfter } = settingsOf(game);
  const dropped =
    dropAfter > 0 ? ` If you miss ${count(dropAfter, "turn")} in a row, your position goes to somebody else.` : "";
  if (game.pace === "rolling")
    return `Your turn is run ${formatSpan(wait)} after your orders arrive, which leaves time to correct them, and at most once in ${formatSpan(every ?? 0)}.${dropped}`;
  return `${first && every ? `Deadlines are ${formatSpan(every)} apart, and each report gives the next.` : "The moderator says when each turn is run."}${dropped}`;
}
