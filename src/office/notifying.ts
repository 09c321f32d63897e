import { oneLine, requireWords } from "../base/text.ts";
import type { Notice } from "../reports/notices.ts";
import type { Person } from "../store/database.ts";
import { logDecision } from "./decisions.ts";
import type { Seat } from "./lookup.ts";
import { findGame, WITH_SEAT } from "./lookup.ts";
import type { Desk, Office } from "./office.ts";
import { writing } from "./office.ts";
import type { Content } from "./outbox/posting.ts";
import { destinationsOf, outboxRow, post, postRows, postTo } from "./outbox/posting.ts";

const letterTo = ({ name }: Person, notice: Notice): Content => ({ kind: "notice", name, notice });

/** By each channel that the person has chosen. */
export const notify = (desk: Desk, cause: string, person: Person, notice: Notice): Promise<void> =>
  post(desk, cause, person, letterTo(person, notice));

/** Those who hold a position that is still in the game. */
export const activeSeats = ({ tx }: Desk, gameId: number): Promise<Seat[]> =>
  tx.position.findMany({ where: { gameId, over: false }, orderBy: { number: "asc" }, include: WITH_SEAT });

/** Says how many players it goes to. */
export async function notifyAll(
  desk: Desk,
  cause: string,
  seats: readonly Seat[],
  noticeFor: (seat: Seat) => Notice,
): Promise<number> {
  return postToSeats(desk, cause, seats, (seat) => letterTo(seat.person, noticeFor(seat)));
}

export async function postToSeats(
  desk: Desk,
  cause: string,
  seats: readonly Seat[],
  contentFor: (seat: Seat) => Content,
): Promise<number> {
  const rows = seats.map((seat) =>
    destinationsOf(seat.person).map((to) => outboxRow(desk, `${cause}/${seat.id}`, to, { content: contentFor(seat) })),
  );
  await postRows(desk, rows.flat());
  return rows.filter((own) => own.length > 0).length;
}

export async function tellModerator(desk: Desk, cause: string, notice: Notice): Promise<void> {
  const { moderator, address } = desk.settings;
  await postTo(
    desk,
    `moderator/${cause}`,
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
