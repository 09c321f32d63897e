import type { Cover } from "../../kit/cover.ts";
import type { Bill } from "../accounts/billing.ts";
import { balanceOf } from "../accounts/ledger.ts";
import type { Draft } from "../games/drafts.ts";
import { coversOf, type Issued } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { asHeldIn } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";

// Who is sent what, when a turn is released again.

/** Those who played the turn and have left since. They paid for its report, so the corrected one goes to them too. */
export async function formerReaders(
  desk: Desk,
  rerunOf: number,
  issued: readonly Issued[],
): Promise<[Issued, Partial<Bill>][]> {
  const readers: [Issued, Partial<Bill>][] = [];
  for (const report of issued) {
    const seat = await asHeldIn(desk, report.seat, report.turn);
    if (seat.personId === report.seat.personId) continue;
    const { account } = (await coversOf(desk, rerunOf, [seat.id])).get(seat.id) ?? {};
    const balance = await balanceOf(desk, seat.personId);
    const bill = account && {
      account: { ...account, balance },
      held: balance < -settingsOf(seat.game).fees.creditLimit,
    };
    readers.push([{ ...report, seat, former: true }, bill ?? {}]);
  }
  return readers;
}

/** Whether a reader has the report already: it went out, and neither its results nor the moderator's words differ. */
export async function haveAlready(
  desk: Desk,
  { gameId, turn }: Draft,
  rerunOf: number,
  words: ReadonlyMap<number, Partial<Cover>>,
): Promise<(report: Issued) => boolean> {
  const versions = await desk.tx.entry.findMany({ where: { gameId, turn, takenBack: true }, select: { id: true } });
  const posted = await desk.tx.outboxItem.findMany({
    where: { entryId: { in: versions.map(({ id }) => id) } },
    orderBy: { id: "asc" },
    select: { positionId: true, personId: true, channel: true, status: true },
  });
  const latest = new Map(posted.map((item) => [`${item.positionId} ${item.personId} ${item.channel}`, item.status]));
  const retold = await withNewWords(desk, rerunOf, words);
  return ({ seat, differs }) =>
    !differs &&
    !retold.has(seat.id) &&
    !["email", "post"].some((channel) => latest.get(`${seat.id} ${seat.personId} ${channel}`) === "withdrawn");
}

/** The positions for which the moderator has written more since the turn was first released. */
async function withNewWords(
  desk: Desk,
  entryId: number,
  words: ReadonlyMap<number, Partial<Cover>>,
): Promise<Set<number>> {
  const before = await coversOf(desk, entryId, [...words.keys()]);
  const said = ({ rulings = [], notes = [] }: Partial<Cover>): string => JSON.stringify([rulings, notes]);

  return new Set([...words].flatMap(([id, cover]) => (said(cover) === said(before.get(id) ?? {}) ? [] : id)));
}
