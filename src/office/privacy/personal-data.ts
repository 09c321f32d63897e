import type { Person } from "../../store/database.ts";
import { findPerson } from "../accounts/accounts.ts";
import { entriesOf } from "../accounts/ledger.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { outboxText } from "../outbox/list.ts";
import { DIGEST, TO_MODERATOR } from "../outbox/notifications.ts";

/** Every address that a person has had, and nobody else has now. */
export async function addressesOf({ tx }: Desk, { id, email }: Person): Promise<string[]> {
  const past = (await tx.pastAddress.findMany({ where: { personId: id } })).map((row) => row.email);
  const others = await tx.person.findMany({ where: { id: { not: id }, email: { in: past } } });
  return [...(email ? [email] : []), ...past.filter((address) => !others.some((other) => other.email === address))];
}

/** Mail from or about the person's addresses, or that gave orders for a position while it was theirs. */
export async function mailOf(desk: Desk, person: Person): Promise<number[]> {
  const addresses = { in: await addressesOf(desk, person) };
  const mails = await desk.tx.mail.findMany({
    where: { OR: [{ author: addresses }, { about: addresses }, { submissions: { some: { personId: person.id } } }] },
    select: { id: true },
  });
  return mails.map(({ id }) => id);
}

export const lettersTo = async (desk: Desk, person: Person) => ({
  OR: [
    { personId: person.id },
    { personId: null, recipient: { in: await addressesOf(desk, person) }, topic: { notIn: [TO_MODERATOR, DIGEST] } },
  ],
});

/** All that the office holds about a person. Their own mail is as they sent it, passwords and all. */
export const exportPerson = (office: Office, who: string) =>
  reading(office, async (desk) => {
    const { tx } = desk;
    const person = await findPerson(desk, who);
    const seats = await tx.position.findMany({
      where: { personId: person.id },
      include: { game: true, specialActions: true },
    });
    const left = await tx.tenure.findMany({
      where: { personId: person.id },
      include: { position: { include: { game: true, specialActions: true } } },
    });
    const spells = [...left, ...seats.map((position) => ({ position, takenIn: position.takenIn, leftIn: null }))];
    const orders = await tx.submission.findMany({
      where: { personId: person.id },
      orderBy: { id: "asc" },
      include: { position: { include: { game: true } } },
    });
    const mails = await tx.mail.findMany({ where: { id: { in: await mailOf(desk, person) } }, orderBy: { id: "asc" } });
    const letters = [];
    for (const item of await tx.outboxItem.findMany({
      where: { ...(await lettersTo(desk, person)), status: { in: ["sent", "waiting", "failed"] } },
      orderBy: { id: "asc" },
    })) {
      const { kind, to, status, subject, text } = await outboxText(desk, item);
      letters.push({ at: item.createdAt, kind, to, status, subject, text });
    }
    return {
      person,
      addresses: await addressesOf(desk, person),
      positions: spells.map(({ position: { game, number, name, specialActions, notes }, takenIn, leftIn }) => ({
        game: game.name,
        player: number,
        name,
        leftAfterTurn: leftIn,
        moderatorsNotes: leftIn === null ? notes : null,
        specialActions: specialActions
          .filter(({ turn }) => turn > takenIn && turn <= (leftIn ?? turn))
          .map(({ turn, request, answer }) => ({ turn, request, answer })),
      })),
      ledger: (await entriesOf(desk, person.id)).map(({ at, kind, amount, note }) => ({ at, kind, amount, note })),
      orders: orders.map(({ position, turn, receivedAt, text }) => ({
        game: position.game.name,
        player: position.number,
        turn,
        receivedAt,
        text,
      })),
      mailReceived: mails.map(({ arrivedAt, raw }) => ({ at: arrivedAt, base64: Buffer.from(raw).toString("base64") })),
      mailSent: letters,
      files: (await tx.storedFile.findMany({ where: { personId: person.id } })).map(({ digest, content }) => ({
        digest,
        base64: Buffer.from(content).toString("base64"),
      })),
      scans: (await tx.scanImage.findMany({ where: { personId: person.id } })).map(({ turn, name, image }) => ({
        turn,
        name,
        base64: Buffer.from(image).toString("base64"),
      })),
    };
  });
