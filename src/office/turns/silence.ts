import { later, MINUTE } from "../../base/waiting.ts";
import type { Game } from "../../store/database.ts";
import { absencesOf, hasLapsed, spansAway } from "../games/absences.ts";
import { latest } from "../games/calendar.ts";
import { lockGame } from "../games/lock.ts";
import { comingTurn, type Seat, seatsWhere } from "../games/positions.ts";
import { settingsOf, zoneOf } from "../games/settings.ts";
import { markLeaving } from "../games/tenures.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { firstGoneAt, reportGoneAt } from "../outbox/deliveries.ts";
import { notify } from "../outbox/notifications.ts";
import { because, countLetters, destinationsOf, GONE } from "../outbox/outbox.ts";
import { awaitsModerator } from "./attendance.ts";
import { droppedFor } from "./drops.ts";
import type { MailFault } from "./release.ts";
import { handOverLeavers } from "./succession.ts";

// With no deadlines to miss, a turn is missed by each span between turns that passes without orders, after the first.

type Step = (desk: Desk) => Promise<void>;

/** A warning comes a span before the drop, and must have been out for half of one. */
async function stepFor(desk: Desk, seat: Seat): Promise<Step | null> {
  const { dropAfter, every } = settingsOf(seat.game);
  const [span, now, turn] = [(every ?? 0) * MINUTE, desk.now(), comingTurn(seat)];
  const goneAt = await reportGoneAt(desk, seat, turn - 1);
  // One that was called off at once uses none of the player's allowance, so it must not start the count afresh.
  const returns = (await absencesOf(desk, seat))
    .filter((absence) => !hasLapsed(absence, now) || spansAway(absence, seat.game, now) >= 0.5)
    .flatMap(({ until }) => until ?? []);
  const since = goneAt && latest(goneAt, seat.heardAt ?? goneAt, ...returns);
  if (!since || later(since, dropAfter * span) > now || (await awaitsModerator(desk, seat, since))) return null;
  const dueAfter = (warnedAt: Date): Date => latest(later(since, (dropAfter + 1) * span), later(warnedAt, span / 2));

  const cause = because("last-chance", seat.id, since.getTime());
  const warnings = { topic: "last-chance", aboutId: seat.id, createdAt: { gte: since } };
  const canBeWarned = destinationsOf(seat.person).length > 0;
  if (canBeWarned && (await countLetters(desk, warnings)) === 0) {
    const until = { at: dueAfter(now).toISOString(), zone: zoneOf(seat) };
    return (desk) => notify(desk, cause, seat.person, { about: "last-chance", game: seat.game.name, turn, until });
  }
  const warnedAt = canBeWarned
    ? await firstGoneAt(desk, await desk.tx.outboxItem.findMany({ where: { ...warnings, ...GONE } }))
    : since;
  return warnedAt && dueAfter(warnedAt) < now ? (desk) => markLeaving(desk, seat, droppedFor(dropAfter)) : null;
}

/** `quietSince` is when the player who has been quiet longest was last heard from. */
export function mayHaveFallenSilent(game: Game, now: Date, quietSince: Date | null): boolean {
  const { dropAfter, every } = settingsOf(game);
  return dropAfter > 0 && quietSince !== null && later(quietSince, dropAfter * (every ?? 0) * MINUTE) <= now;
}

async function stepsIn(desk: Desk, game: Game): Promise<Step[]> {
  const { dropAfter, every } = settingsOf(game);
  const silent = await seatsWhere(desk, {
    gameId: game.id,
    computer: null,
    over: false,
    dueAt: null,
    leaving: null,
    heardAt: { lte: later(desk.now(), -dropAfter * (every ?? 0) * MINUTE) },
    turn: { lt: game.lastTurn ?? 2 ** 31 - 1 },
  });
  const steps: (Step | null)[] = [];
  for (const seat of silent) steps.push(await stepFor(desk, seat));
  return steps.filter((step) => step !== null);
}

export async function dropSilent(office: Office, game: Game, mailFault: MailFault): Promise<void> {
  if (settingsOf(game).dropAfter === 0 || (await reading(office, (desk) => stepsIn(desk, game))).length === 0) return;
  // Their orders may be lying unread.
  if (await mailFault()) return;
  await writing(office, async (desk) => {
    for (const step of await stepsIn(desk, game)) await step(desk);
  });
  await lockGame(office, game.name, (locked) => handOverLeavers(office, locked));
}
