import { DAY, later } from "../../base/waiting.ts";
import type { Envelope } from "../../mail/envelope.ts";
import type { Desk } from "../home/office.ts";
import { dailyLimitOf } from "../outbox/pauses.ts";

// Anybody can write any address on a mail. One that is not known for a player's is a stranger's, and changes nothing for them.

/** The most letters a day for all strangers together: so many, or a share of the provider's limit if that is less. */
export const allowanceOf = ({ settings }: Desk, most: number, share: number): number =>
  Math.min(most, Math.ceil(dailyLimitOf(settings) * share));

/**
 * Whether a stranger's mail may cause a letter: one for each address in a day. It is used up whether or not a letter
 * follows, so that what becomes of their next mail tells them nothing.
 */
export async function useAllowance(desk: Desk, mailId: number, { from }: Envelope): Promise<boolean> {
  const recent = await desk.tx.mail.findMany({
    where: { allowedAt: { gt: later(desk.now(), -DAY) } },
    select: { author: true },
  });
  if (recent.length >= allowanceOf(desk, 30, 0.1) || recent.some(({ author }) => author === from)) return false;
  await desk.tx.mail.update({
    where: { id: mailId },
    data: { allowedAt: desk.now(), author: from },
    select: { id: true },
  });
  return true;
}
