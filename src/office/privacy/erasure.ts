import { rmSync } from "node:fs";
import { inBatches } from "../../base/batches.ts";
import type { Person, Tenure } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { findPerson } from "../accounts/accounts.ts";
import { balanceOf } from "../accounts/ledger.ts";
import { engineOf } from "../games/engines.ts";
import { markLeaving } from "../games/leavers.ts";
import { lockGame } from "../games/lock.ts";
import { grammarOf, type Seat, seatById, WITH_SEAT } from "../games/positions.ts";
import { anonymousName, renamed, reportFormat } from "../games/reports.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { lettersAboutMovesOf } from "../intake/moves.ts";
import { digestOf } from "../intake/stored-mail.ts";
import { linesOf } from "../orders/order-file.ts";
import { SENDING } from "../outbox/sender.ts";
import { dataOf } from "../queue/items.ts";
import { handOverLeavers, recordSuccession } from "../turns/succession.ts";
import { copiesOf } from "./copies.ts";
import { addressesOf, lettersTo, mailOf } from "./personal-data.ts";

export interface Erasure {
  account: number;
  mails: number;
  letters: number;
  handedOver: number;
  balance: number;
}

export const ERASED = "(erased)";

/** Their positions go to others under a new name. The ledger keeps its amounts, and the journal what was played. */
export async function erasePerson(office: Office, who: string): Promise<Erasure> {
  const { person, held, past } = await reading(office, async (desk) => {
    const person = await findPerson(desk, who);
    const ever = {
      OR: [{ personId: person.id }, { tenures: { some: { personId: person.id } } }],
    };
    const seats = await desk.tx.position.findMany({ where: ever, include: WITH_SEAT });
    return { person, held: seats.filter(({ personId }) => personId === person.id), past: seats };
  });
  for (const { id, game, number, name, turn } of past) {
    await lockGame(office, game.name, async (locked) => {
      const anonymous = anonymousName(engineOf(office, game), number);
      const rename = async (desk: Desk): Promise<void> => {
        await desk.tx.position.update({ where: { id }, data: { name: anonymous } });
        await renameInReports(desk, id, anonymous);
      };
      if (name === person.name && turn !== null)
        await recordSuccession(office, locked, { player: number, name: anonymous, to: null }, rename);
      else if ([person.name, anonymous].includes(name)) await writing(office, rename);
      if (held.some((seat) => seat.id === id))
        await writing(office, async (desk) => markLeaving(desk, await seatById(desk, id), "you asked to be forgotten"));
      await handOverLeavers(office, locked);
    });
  }
  const erasure = await withLock(office.home, SENDING, () =>
    writing(office, async (desk) => ({ ...(await forget(desk, person)), handedOver: held.length })),
  );
  for (const file of erasure.files) rmSync(file, { force: true });
  await office.database.scrub();
  const { files: _files, ...counts } = erasure;
  return counts;
}

async function renameInReports({ tx }: Desk, positionId: number, name: string): Promise<void> {
  for (const { entryId } of await tx.report.findMany({ where: { positionId }, select: { entryId: true } })) {
    const where = { entryId_positionId: { entryId, positionId } };
    const report = reportFormat.unpack((await tx.report.findUniqueOrThrow({ where })).document);
    const document = reportFormat.pack({ ...report, document: renamed(report.document, name) });
    if (report.document.name !== name) await tx.report.update({ where, data: { document } });
  }
}

/** Only of their own turns: what a successor has written is the successor's. */
async function forgetTenure(
  { tx }: Desk,
  { positionId, takenIn, leftIn, leftAt, position }: Tenure & { position: Seat },
) {
  const where = { positionId, turn: { gt: takenIn, lte: leftIn } };
  await tx.specialAction.updateMany({ where, data: { request: ERASED } });
  await tx.specialAction.updateMany({ where: { ...where, answer: { not: null } }, data: { answer: ERASED } });
  await tx.embellishment.deleteMany({ where });
  await tx.writtenReport.deleteMany({ where });
  await tx.position.update({ where: { id: positionId }, data: { notes: null } });
  await tx.article.deleteMany({ where });
  await tx.$executeRaw`
    UPDATE Cover SET json = json_remove(json, '$.rulings', '$.notes', '$.account') WHERE positionId = ${positionId}
    AND entryId IN (SELECT entryId FROM Report WHERE positionId = ${positionId} AND turn > ${takenIn} AND turn <= ${leftIn})`;
  const before = await tx.tenure.aggregate({ where: { positionId, leftAt: { lt: leftAt } }, _max: { leftAt: true } });
  const { game, number } = position;
  await tx.decision.updateMany({
    where: {
      at: { gte: before._max.leftAt ?? undefined, lte: leftAt },
      OR: [
        { action: "note", subject: `${game.name}, for player ${number}` },
        { action: "edit", subject: { startsWith: `${game.name} player ${number} (` } },
        { action: "hand-over", subject: { startsWith: `${game.name} player ${number},` } },
      ],
    },
    data: { reason: null },
  });
}

/** The answer is their numbers. */
async function forgetItems(desk: Desk, personId: number, addresses: string[], mailIds: number[], tenures: Tenure[]) {
  const { tx } = desk;
  const items = await tx.queueItem.findMany({
    where: { kind: { notIn: ["draft", "held"] } },
    select: { id: true, kind: true, positionId: true, createdAt: true, resolvedAt: true, data: true },
  });
  const theirs = items.filter(({ kind, positionId, createdAt, resolvedAt, data }) => {
    const about: { mailId?: number | null; personId?: number | null } = dataOf("letter", data);
    // What they are owed is still owed.
    if (kind === "refund" && !resolvedAt) return false;
    return (
      (resolvedAt && tenures.some((tenure) => tenure.positionId === positionId && createdAt <= tenure.leftAt)) ||
      mailIds.includes(about.mailId ?? 0) ||
      about.personId === personId ||
      ["email", "from", "to"].some((field) => addresses.includes(Reflect.get(about, field))) ||
      (kind === "fault" && addresses.some((address) => dataOf("fault", data).text.includes(address)))
    );
  });
  const all = theirs.map(({ id }) => id);
  for (const ids of inBatches(all, 500)) {
    await tx.queueItem.deleteMany({ where: { id: { in: ids } } });
    await tx.decision.updateMany({
      where: { itemId: { in: ids } },
      data: { subject: ERASED, reason: null, itemId: null, undo: null },
    });
  }
  return all;
}

async function forget(desk: Desk, person: Person) {
  const { tx, home } = desk;
  const { id: personId, name } = person;
  const [addresses, mailIds, theirLetters] = [
    await addressesOf(desk, person),
    await mailOf(desk, person),
    { OR: [await lettersTo(desk, person), lettersAboutMovesOf(personId)] },
  ];
  const mails = await tx.mail.findMany({ where: { id: { in: mailIds } }, select: { digest: true } });
  const letters = await tx.outboxItem.findMany({ where: theirLetters, select: { messageId: true } });
  const images = await tx.scanImage.findMany({ where: { personId }, select: { image: true } });
  const stored = await tx.storedFile.findMany({ where: { personId }, select: { digest: true } });
  const tenures = await tx.tenure.findMany({ where: { personId }, include: { position: { include: WITH_SEAT } } });

  // The fingerprint stays, so that a copy still on the mail server is not taken in as new.
  await tx.mail.updateMany({
    where: { id: { in: mailIds } },
    data: { raw: new Uint8Array(), size: 0, author: null, about: null, sender: null, source: "erased" },
  });
  await tx.submission.updateMany({ where: { personId, counted: false }, data: { text: "", corrected: null } });
  for (const submission of await tx.submission.findMany({
    where: { personId, counted: true },
    include: { position: { include: WITH_SEAT } },
  }))
    await tx.submission.update({
      where: { id: submission.id },
      data: {
        text: grammarOf(desk, submission.position).withoutFreeText(linesOf(submission)).join("\n"),
        corrected: null,
      },
    });
  await tx.outboxItem.deleteMany({ where: theirLetters });
  await tx.standBy.deleteMany({ where: { personId } });
  await tx.scanImage.deleteMany({ where: { personId } });
  await tx.storedFile.deleteMany({ where: { personId } });
  await tx.signUp.deleteMany({ where: { email: { in: addresses } } });
  await tx.move.deleteMany({ where: { personId } });
  await tx.pastAddress.deleteMany({ where: { personId } });
  await tx.tenure.updateMany({ where: { personId }, data: { undo: null } });
  for (const tenure of tenures) await forgetTenure(desk, tenure);
  const items = await forgetItems(desk, personId, addresses, mailIds, tenures);
  await tx.$executeRaw`UPDATE Decision SET subject = replace(subject, ${`(${name})`}, ${ERASED}) WHERE instr(subject, ${`(${name})`})`;
  await tx.decision.updateMany({
    where: { OR: [{ subject: `Account ${personId}` }, { subject: { startsWith: `Account ${personId}, ` } }] },
    data: { reason: null },
  });
  await tx.person.update({
    where: { id: personId },
    data: { name: ERASED, email: null, postal: null, zone: null, delivery: "none", emailFailure: null },
  });
  await logDecision(desk, { gameId: null, action: "erase", subject: `Account ${personId}` });

  const files = copiesOf(home, {
    mails: mails.map(({ digest }) => digest),
    files: stored.map(({ digest }) => digest),
    images: images.map(({ image }) => digestOf({ raw: image })),
    letters,
    typed: [
      ...items.map(String),
      ...tenures.map(({ position: { game, number }, leftIn }) => `${game.name}-${number}-${leftIn + 1}`),
    ],
  });
  return {
    account: personId,
    mails: mailIds.length,
    letters: letters.length,
    balance: await balanceOf(desk, personId),
    files,
  };
}
