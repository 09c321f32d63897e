import type { Person } from "../../store/database.ts";
import type { Desk, Office } from "../office.ts";
import { reading } from "../office.ts";
import { outboxText } from "../outbox/listing.ts";
import { findPerson } from "./accounts.ts";
import { entriesOf } from "./ledger.ts";

/** Mail from the person's address, or that gave orders for a position while it was theirs. */
export async function mailOf({ tx }: Desk, person: Person): Promise<number[]> {
  const sent = await tx.submission.findMany({
    where: { personId: person.id, mailId: { not: null } },
    select: { mailId: true },
  });
  const addresses = await tx.outboxItem.findMany({
    where: { personId: person.id, channel: "email" },
    distinct: "recipient",
    select: { recipient: true },
  });
  const others = await tx.person.findMany({
    where: { id: { not: person.id }, email: { in: addresses.map(({ recipient }) => recipient) } },
  });
  const authors = [person.email ?? [], addresses.map(({ recipient }) => recipient)]
    .flat()
    .filter((address) => !others.some(({ email }) => email === address));
  const bounced = { outcome: "bounce", about: { in: authors } };
  const mails = await tx.mail.findMany({
    where: { OR: [{ author: { in: authors } }, bounced, { id: { in: sent.flatMap(({ mailId }) => mailId ?? []) } }] },
    select: { id: true },
  });
  return mails.map(({ id }) => id);
}

export const lettersTo = ({ id, email }: Person) => ({
  OR: [{ personId: id }, ...(email ? [{ recipient: email, personId: null }] : [])],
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
      where: { ...lettersTo(person), status: { in: ["sent", "waiting", "failed"] } },
      orderBy: { id: "asc" },
    })) {
      const { kind, to, status, subject, text } = await outboxText(desk, item);
      letters.push({ at: item.createdAt, kind, to, status, subject, text });
    }
    return {
      person,
      positions: spells.map(({ position: { game, number, name, specialActions }, takenIn, leftIn }) => ({
        game: game.name,
        player: number,
        name,
        leftAfterTurn: leftIn,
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
      scans: (await tx.scanImage.findMany({ where: { personId: person.id } })).map(({ turn, name, image }) => ({
        turn,
        name,
        base64: Buffer.from(image).toString("base64"),
      })),
    };
  });
