import type { Deadline } from "../../kit/cover.ts";
import type { Game, OutboxItem, Person } from "../../store/database.ts";
import { dayIn, deadlineFor } from "../games/calendar.ts";
import { paceOf } from "../games/pace.ts";
import { seatById } from "../games/positions.ts";
import type { GameReport, PostedReport } from "../games/reports.ts";
import { postedReport } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { withdrawLetters } from "./deliveries.ts";
import type { Notice } from "./letters/notices.ts";
import type { Content } from "./outbox.ts";
import { postedFormat } from "./outbox.ts";

// A letter or a report may wait for weeks to be printed, paid for or sent again, while its game goes on.

const stands = (deadline: Deadline | null, game: Game, now: Date): boolean => {
  const current = game.paused ? null : game.deadline;
  return deadline ? deadline.at === current?.toISOString() && current > now : current === null;
};

function timingNow(notice: Extract<Notice, { about: "timing" }>, game: Game, now: Date): Notice | null {
  const { change, deadline } = notice;
  if (game.status === "ended") return null;
  if (typeof change === "object") {
    if (change.to < dayIn(now, settingsOf(game).zone)) return null;
    return stands(deadline, game, now) ? notice : { ...notice, deadline: null };
  }
  // One who has been told of a pause waits to hear of its end, whatever has become of the deadline.
  if (change === "resumed" && !game.paused) return stands(deadline, game, now) ? notice : { ...notice, deadline: null };
  const isUndone = change === "paused" ? !game.paused : change === "resumed";
  return stands(deadline, game, now) && !isUndone ? notice : null;
}

async function noticeNow({ tx, now }: Desk, notice: Notice): Promise<Notice | null> {
  const gameCalled = (name: string): Promise<Game> => tx.game.findUniqueOrThrow({ where: { name } });
  switch (notice.about) {
    case "timing":
      return timingNow(notice, await gameCalled(notice.game), now());
    case "sign-in":
      return new Date(notice.until) > now() ? notice : null;
    case "reminder":
      return stands(notice.deadline, await gameCalled(notice.game), now()) ? notice : null;
    case "last-chance": {
      const game = await gameCalled(notice.game);
      return game.status === "ended" || (!paceOf(game).ordersBuyTurn && game.turn >= notice.turn) ? null : notice;
    }
    case "report-held":
      return (await gameCalled(notice.game)).status === "ended" ? { ...notice, over: "game" } : notice;
    default:
      return notice;
  }
}

/** A letter as it should go now. Null if it is about a deadline that has passed or been replaced. */
export async function upToDate(desk: Desk, content: Content): Promise<Content | null> {
  if (content.kind !== "notice") return content;
  const notice = await noticeNow(desk, content.notice);
  return notice === content.notice ? content : notice && { ...content, notice };
}

/** The same of a mail that is about to be tried, which is withdrawn if it is not to go. */
export async function mailUpToDate(desk: Desk, item: OutboxItem): Promise<OutboxItem | null> {
  if (item.kind !== "notice") return item;
  const [posted, where] = [postedFormat.unpack(item.letter), { id: item.id }];
  const content = await upToDate(desk, posted.content);
  if (content === posted.content) return item;
  if (content) return desk.tx.outboxItem.update({ where, data: { letter: postedFormat.pack({ ...posted, content }) } });
  await withdrawLetters(desk, where);
  return null;
}

/** The report that the coming orders are written from has the deadline as it stands, by its reader's clock. */
export async function reportToSend(desk: Desk, content: PostedReport, reader: Person): Promise<GameReport> {
  const [report, seat] = [await postedReport(desk, content), await seatById(desk, content.positionId)];
  if (report.document.turn !== seat.turn) return report;
  return { ...report, cover: { ...report.cover, deadline: deadlineFor({ ...seat, person: reader }) } };
}
