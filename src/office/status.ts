import { formatTime, isoSeconds } from "../base/time.ts";
import { DAY, HOUR, later } from "../base/waiting.ts";
import { settingsOf } from "./game-settings.ts";
import { tellModerator } from "./notifying.ts";
import type { Office } from "./office.ts";
import { reading, writing } from "./office.ts";
import { activePause, isRestored } from "./outbox/pacing.ts";
import { causesUnder } from "./outbox/posting.ts";
import { absentFrom } from "./schedule/attendance.ts";
import { draftsOf, staleness } from "./turns/drafts.ts";
import { rulesHaveChanged } from "./upgrades.ts";

const tally = <Row extends { _count: number }>(rows: Row[], keyOf: (row: Row) => string): Record<string, number> => {
  const counts: Record<string, number> = {};
  for (const row of rows) counts[keyOf(row)] = (counts[keyOf(row)] ?? 0) + row._count;
  return counts;
};

export const officeStatus = (office: Office) =>
  reading(office, async (desk) => {
    const { tx } = desk;
    const items = await tx.queueItem.groupBy({ by: ["gameId", "kind"], where: { resolvedAt: null }, _count: true });
    const mail = await tx.outboxItem.groupBy({
      by: ["status", "channel", "batchId"],
      where: { status: { in: ["waiting", "held", "failed"] } },
      _count: true,
    });
    const games = [];
    for (const game of await tx.game.findMany({ orderBy: { name: "asc" } })) {
      const { absent, people } = await absentFrom(desk, game);
      const drafts = await draftsOf(desk, game);
      games.push({
        game: game.name,
        status: game.status,
        pace: game.pace,
        paused: game.paused,
        turn: game.status === "recruiting" ? null : game.turn,
        deadline: game.deadline && isoSeconds(game.deadline),
        zone: settingsOf(game).zone,
        players: game.status === "recruiting" ? await tx.position.count({ where: { gameId: game.id } }) : people,
        missing: absent.map(({ number }) => number),
        drafts: drafts.length,
        stale: game.pace !== "rolling" && drafts.some((draft) => staleness(draft, game)),
        rerun: game.rerunOf !== null,
        rulesChanged: await rulesHaveChanged(desk, game),
        queue: tally(
          items.filter(({ gameId }) => gameId === game.id),
          ({ kind }) => kind,
        ),
      });
    }
    return {
      games,
      queue: tally(items, ({ kind }) => kind),
      outbox: tally(mail, ({ status, channel, batchId }) =>
        status === "waiting" && channel === "post" ? (batchId ? "to post" : "to print") : status,
      ),
      paused: (await activePause(desk))?.reason ?? null,
      restored: await isRestored(desk),
    };
  });

export type Status = Awaited<ReturnType<typeof officeStatus>>;

export const countsInWords = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([what, number]) => `${number} ${what}`)
    .join(", ");

/** So that what the moderator is dealing with now does not bring a mail. */
const WAITED_LONG = HOUR;

/** One a day, and only when something waits. */
export async function postDigest(office: Office): Promise<boolean> {
  const now = office.now();
  const isDue = await reading(office, async ({ tx }) => {
    const before = { lt: later(now, -WAITED_LONG) };
    if (
      await tx.outboxItem.findFirst({
        where: { cause: causesUnder("moderator/digest/"), createdAt: { gt: later(now, -DAY) } },
        select: { id: true },
      })
    )
      return false;
    const item = await tx.queueItem.findFirst({
      where: { resolvedAt: null, kind: { not: "discovery" }, createdAt: before },
      select: { id: true },
    });
    return Boolean(
      item ??
        (await tx.outboxItem.findFirst({
          where: { status: "waiting", channel: "post", createdAt: before },
          select: { id: true },
        })),
    );
  });
  if (!isDue) return false;
  const { games, queue, outbox } = await officeStatus(office);
  const lines = [
    `In the queue: ${countsInWords(queue) || "nothing"}.`,
    ...games
      .filter((game) => Object.keys(game.queue).length > 0)
      .map(
        ({ game, queue, deadline, zone }) =>
          `  ${game}: ${countsInWords(queue)}${deadline ? `; due ${formatTime(deadline, zone)}` : ""}`,
      ),
    ...(Object.keys(outbox).length > 0 ? [`In the outbox: ${countsInWords(outbox)}.`] : []),
  ];
  await writing(office, (desk) => tellModerator(desk, `digest/${isoSeconds(now)}`, { about: "digest", lines }));
  return true;
}
