import { isoSeconds } from "../../base/time.ts";
import { browserFault } from "../../press/browser.ts";
import { awayIn } from "../games/absences.ts";
import { draftsOf, staleness } from "../games/drafts.ts";
import { paceOf } from "../games/pace.ts";
import { settingsOf } from "../games/settings.ts";
import { type Office, reading } from "../home/office.ts";
import { activePause, isRestored } from "../outbox/pauses.ts";
import { absentFrom } from "../turns/attendance.ts";
import { rulesHaveChanged } from "../turns/rule-changes.ts";
import { pulseOf } from "./pulse.ts";

const tally = <Row extends { _count: number }>(rows: Row[], keyOf: (row: Row) => string): Record<string, number> => {
  const counts: Record<string, number> = {};
  for (const row of rows) counts[keyOf(row)] = (counts[keyOf(row)] ?? 0) + row._count;
  return counts;
};

const standingOf = (office: Office) =>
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
        away: (
          await desk.tx.position.findMany({
            where: { id: { in: [...(await awayIn(desk, game.id, game.turn + 1)).keys()] } },
            select: { number: true },
          })
        ).map(({ number }) => number),
        drafts: drafts.length,
        stale: !paceOf(game).redraftsOnRelease && drafts.some((draft) => staleness(draft, game)),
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

/** `browser` is why reports are going without their PDFs, or null. */
export async function officeStatus(office: Office) {
  const [standing, browser] = await Promise.all([standingOf(office), browserFault(office.settings.reports.browser)]);
  return { ...standing, browser, service: pulseOf(office) };
}

export type Status = Awaited<ReturnType<typeof officeStatus>>;

export const countsInWords = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([what, number]) => `${number} ${what}`)
    .join(", ");
