import { oneLine, requireWords } from "../../base/text.ts";
import type { Person } from "../../store/database.ts";
import { activeSeats, findGame, type Seat, WITH_SEAT } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import type { Notice } from "./letters/notices.ts";
import { because, type Cause, type Content, destinationsOf, outboxRow, post, postRows, postTo } from "./outbox.ts";

const letterTo = ({ name }: Person, notice: Notice): Content => ({ kind: "notice", name, notice });

/** By each channel that the person has chosen. */
export const notify = (desk: Desk, cause: Cause, person: Person, notice: Notice): Promise<void> =>
  post(desk, cause, person, letterTo(person, notice));

/** Says how many players it goes to. */
export async function notifyAll(
  desk: Desk,
  cause: string,
  seats: readonly Seat[],
  noticeFor: (seat: Seat) => Notice,
): Promise<number> {
  return postToSeats(
    desk,
    ({ id }) => `${cause}/${id}`,
    seats,
    (seat) => letterTo(seat.person, noticeFor(seat)),
  );
}

export async function postToSeats(
  desk: Desk,
  causeFor: (seat: Seat) => Cause,
  seats: readonly Seat[],
  contentFor: (seat: Seat) => Content,
): Promise<number> {
  const rows = seats.map((seat) =>
    destinationsOf(seat.person).map((to) => outboxRow(desk, causeFor(seat), to, { content: contentFor(seat) })),
  );
  await postRows(desk, rows.flat());
  return rows.filter((own) => own.length > 0).length;
}

export const TO_MODERATOR = "moderator";
export const DIGEST = "moderator/digest";

export async function tellModerator(desk: Desk, cause: string, notice: Notice): Promise<void> {
  const { moderator, address } = desk.settings;
  await postTo(
    desk,
    because(notice.about === "digest" ? DIGEST : TO_MODERATOR, null, cause),
    { channel: "email", recipient: moderator ?? address, personId: null },
    { content: { kind: "notice", name: null, notice } },
  );
}

export function announce(office: Office, gameName: string, subject: string | undefined, text: string): Promise<number> {
  return writing(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const notice = {
      about: "announcement",
      game: game.name,
      subject: oneLine(subject ?? "a word from the moderator"),
      text: requireWords(text),
    } as const;
    const id = await logDecision(desk, {
      gameId: game.id,
      action: "announce",
      subject: `${game.name}: ${notice.subject}`,
      reason: notice.text,
    });
    const seats =
      game.status === "ended"
        ? await desk.tx.position.findMany({ where: { gameId: game.id }, include: WITH_SEAT })
        : await activeSeats(desk, game.id);
    return notifyAll(desk, `announce/${id}`, seats, () => notice);
  });
}
