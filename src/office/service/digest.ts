import { formatTime, isoSeconds } from "../../base/time.ts";
import { DAY, HOUR, later } from "../../base/waiting.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { DIGEST, tellModerator } from "../outbox/notifications.ts";
import { countLetters } from "../outbox/outbox.ts";
import { countItems, OPTIONAL } from "../queue/items.ts";
import { countsInWords, officeStatus } from "./status.ts";

/** So that what the moderator is dealing with now does not bring a mail. */
const WAITED_LONG = HOUR;

/** One a day, and only when something waits. */
export async function postDigest(office: Office): Promise<boolean> {
  const now = office.now();
  const isDue = await reading(office, async (desk) => {
    if (await countLetters(desk, { topic: DIGEST, createdAt: { gt: later(now, -DAY) } })) return false;
    const createdAt = { lt: later(now, -WAITED_LONG) };
    const items = await countItems(desk, { resolvedAt: null, kind: { notIn: OPTIONAL }, createdAt });
    return items > 0 || (await countLetters(desk, { status: "waiting", channel: "post", createdAt })) > 0;
  });
  if (!isDue) return false;
  const { games, queue, outbox: all, paused, restored, browser } = await officeStatus(office);
  // E-mail that is free to go leaves in this same pass.
  const outbox = Object.fromEntries(
    Object.entries(all).filter(([status]) => status !== "waiting" || paused || restored),
  );
  const isQueueEmpty = Object.keys(queue).length === 0;
  const lines = [
    ...(isQueueEmpty ? [] : [`In the queue: ${countsInWords(queue)}.`]),
    ...games
      .filter((game) => Object.keys(game.queue).length > 0)
      .map(
        ({ game, queue, deadline, zone }) =>
          `  ${game}: ${countsInWords(queue)}${deadline ? `; due ${formatTime(deadline, zone)}` : ""}`,
      ),
    ...(Object.keys(outbox).length > 0 ? [`In the outbox: ${countsInWords(outbox)}.`] : []),
    ...(browser ? [`Reports go without their PDFs. ${browser}`] : []),
  ];
  await writing(office, (desk) => tellModerator(desk, isoSeconds(now), { about: "digest", lines, isQueueEmpty }));
  return true;
}
