import { createHmac, hash, randomBytes } from "node:crypto";
import { canonicalAddress } from "../../base/addresses.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { onFirstUse } from "../../base/lazy.ts";
import { DAY, HOUR, later } from "../../base/waiting.ts";
import { adoptPassword, hashOpenedBy, hashPassword, inventPassword, passwordMatches } from "../games/passwords.ts";
import { type Seat, seatById, seatNumbered, seatsAt } from "../games/positions.ts";
import { type Desk, type Office, querying, type SqlDesk, writing } from "../home/office.ts";
import { allowanceOf } from "../intake/refusals.ts";
import { noticeTo } from "../outbox/notifications.ts";
import { because, byEmail, countLetters, postTo } from "../outbox/outbox.ts";

// Who a visitor is. A password opens its own position, and a mailed link all that the address holds.

export const SESSION_LASTS = 30 * DAY;
const LINK_LASTS = HOUR;
/** Anybody can ask for one in a player's name, so none uses up another, and past a day's there is still one at a time. */
const LINKS = { alive: 3, day: 10 };
const MOST_SESSIONS = 20;

const newToken = (): string => randomBytes(24).toString("base64url");
const digestOf = (token: string): string => hash("sha256", token, "base64url");

/** A new password, holder or address ends every pass, and so does a restore, with nothing to be undone. */
const groundsOf = ({ identity }: SqlDesk, { id, personId, takenIn, passwordHash, person }: Seat): string =>
  createHmac("sha256", identity.secret)
    .update(`${id} ${personId} ${takenIn} ${passwordHash} ${person.email}`)
    .digest("base64url");

async function seatsOpenedBy(desk: SqlDesk, token: string, isLink: boolean): Promise<Seat[]> {
  const passes = await desk.tx.rows<{ positionId: number; grounds: string }>`
    SELECT positionId, grounds FROM Pass WHERE digest = ${digestOf(token)} AND isLink = ${isLink} AND expiresAt > ${desk.now()}
    ORDER BY positionId`;
  const seats: Seat[] = [];
  for (const { positionId, grounds } of passes) {
    const seat = await seatById(desk, positionId);
    if (groundsOf(desk, seat) === grounds) seats.push(seat);
  }
  return seats;
}

async function issue(desk: Desk, seats: readonly Seat[], isLink: boolean): Promise<string> {
  const [{ tx, now }, token] = [desk, newToken()];
  const expiresAt = later(now(), isLink ? LINK_LASTS : SESSION_LASTS);
  for (const seat of seats) {
    await tx.run`
      DELETE FROM Pass WHERE positionId = ${seat.id} AND (expiresAt <= ${now()} OR digest IN (
        SELECT digest FROM Pass WHERE positionId = ${seat.id} AND NOT isLink ORDER BY expiresAt DESC LIMIT -1 OFFSET ${MOST_SESSIONS}))`;
    tx.insert("Pass", {
      digest: digestOf(token),
      positionId: seat.id,
      isLink,
      grounds: groundsOf(desk, seat),
      expiresAt,
    });
  }
  return token;
}

const withdraw = ({ tx }: Desk, token: string): Promise<unknown> =>
  tx.run`DELETE FROM Pass WHERE digest = ${digestOf(token)}`;

export const seatsOfSession = (office: Office, token: string): Promise<Seat[]> =>
  querying(office, (desk) => seatsOpenedBy(desk, token, false));

const nobodysHash = onFirstUse(() => hashPassword(inventPassword()));

/** Null for a wrong password and for no such player alike, and it takes as long. */
export async function seatWithPassword(office: Office, game: string, player: number | null, password: string) {
  const seat = await querying(office, (desk) => seatNumbered(desk, game.trim().toLowerCase(), player));
  const opened = seat ? await hashOpenedBy(password, seat) : await passwordMatches(password, await nobodysHash());
  if (!seat || typeof opened !== "string") return null;
  if (opened === seat.passwordHash) return seat;
  return writing(office, async (desk) => {
    await adoptPassword(desk, seat.id, opened);
    return seatById(desk, seat.id);
  });
}

/** It takes the place of the browser's earlier session, and keeps whatever else of the same person's that opened. */
export const openSession = (office: Office, seat: Seat, earlier = ""): Promise<string> =>
  writing(office, async (desk) => {
    const kept = (await seatsOpenedBy(desk, earlier, false)).filter(
      ({ id, personId }) => personId === seat.personId && id !== seat.id,
    );
    await withdraw(desk, earlier);
    return issue(desk, [...kept, seat], false);
  });

export const endSession = (office: Office, token: string): Promise<unknown> =>
  writing(office, (desk) => withdraw(desk, token));

/** To the registered address, if that is a player's. The asker is told nothing either way. */
export const mailLink = (office: Office, address: string, linkFor: (token: string) => string): Promise<void> =>
  writing(office, async (desk) => {
    const seats = await seatsAt(desk, canonicalAddress(address));
    const to = seats[0] && byEmail(seats[0].person);
    if (!to) return;
    const sentWithin = (span: number, recipient?: string): Promise<number> =>
      countLetters(desk, { recipient, topic: "sign-in", createdAt: { gt: later(desk.now(), -span) } });
    const [alive, today] = [await sentWithin(LINK_LASTS, to.recipient), await sentWithin(DAY, to.recipient)];
    if (alive >= (today < LINKS.day ? LINKS.alive : 1) || (await sentWithin(DAY)) >= allowanceOf(desk, 200, 0.2))
      return;
    const token = await issue(desk, seats, true);
    const notice = {
      about: "sign-in",
      link: linkFor(token),
      until: later(desk.now(), LINK_LASTS).toISOString(),
    } as const;
    await postTo(desk, because("sign-in", null, digestOf(token)), to, noticeTo(seats[0]?.person.name ?? null, notice));
  });

/** The answer is a session. Null if the link has been used, or has lapsed. */
export const useLink = (office: Office, link: string, earlier = ""): Promise<string | null> =>
  writing(office, async (desk) => {
    const seats = await seatsOpenedBy(desk, link, true);
    if (seats.length === 0) return null;
    for (const token of [link, earlier]) await withdraw(desk, token);
    return issue(desk, seats, false);
  });

/** For work that began with this seat some time ago. */
export async function stillHeld(desk: Desk, seat: Seat): Promise<Seat> {
  const fresh = await seatById(desk, seat.id);
  if (groundsOf(desk, fresh) === groundsOf(desk, seat)) return fresh;
  throw new TurnsheetError("signed-out", "You are no longer signed in.");
}
