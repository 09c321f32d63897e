import { later } from "../../base/waiting.ts";
import type { Mail, Person } from "../../store/database.ts";
import { CODE_GOOD_FOR, codeFor } from "../home/codes.ts";
import type { Desk } from "../home/office.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { noticeTo } from "../outbox/notifications.ts";
import { atAddress, because, postTo } from "../outbox/outbox.ts";
import { personAt, recordMove } from "../people/addresses.ts";
import { personById } from "../people/people.ts";
import { updatePerson } from "../players/contacts.ts";
import type { Verdict } from "./arrival.ts";

// An address becomes a player's only once it has confirmed that. Only that address hears whether it is known here.

const tellNewAddress = (desk: Desk, personId: number, recipient: string, notice: Extract<Notice, { about: "move" }>) =>
  postTo(desk, because("moved", personId, notice.token, notice.step), atAddress(recipient), noticeTo(null, notice));

const isAnothers = async (desk: Desk, email: string, personId: number): Promise<boolean> =>
  ((await personAt(desk, email))?.id ?? personId) !== personId;

export async function askToMove(
  desk: Desk,
  { id: personId }: Person,
  email: string,
  mail: Pick<Mail, "digest">,
): Promise<void> {
  const token = codeFor(desk, mail, `${personId} ${email}`);
  await recordMove(desk, personId, email, token);
  const step = (await isAnothers(desk, email, personId)) ? "taken" : "confirm";
  await tellNewAddress(desk, personId, email, { about: "move", step, token });
}

/** Null if it is no code of a move. */
export async function confirmMove(desk: Desk, token: string): Promise<Verdict | null> {
  const { tx, now } = desk;
  const move = await tx.move.findFirst({ where: { token, createdAt: { gte: later(now(), -CODE_GOOD_FOR) } } });
  if (!move) return null;
  const { personId, email } = move;
  if (await isAnothers(desk, email, personId)) {
    await tellNewAddress(desk, personId, email, { about: "move", step: "taken", token });
    return { outcome: "request", detail: `${email} has an account already` };
  }
  const person = await personById(desk, personId);

  await updatePerson(desk, person, { email });
  const content = { kind: "moved", name: person.name, email } as const;
  if (person.email) await postTo(desk, because("moved", personId, token), atAddress(person.email), content);
  await tellNewAddress(desk, personId, email, { about: "move", step: "done", token });
  return { outcome: "request", detail: `account ${personId} has moved to ${email}` };
}
