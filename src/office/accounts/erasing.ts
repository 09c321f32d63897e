import { hash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { inBatches } from "../../base/batches.ts";
import { filesUnder } from "../../base/files.ts";
import { withoutFreeText } from "../../game/index.ts";
import type { Person } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { logDecision } from "../decisions.ts";
import { markLeaving } from "../leaving.ts";
import { seatById, WITH_SEAT } from "../lookup.ts";
import type { Desk, Office } from "../office.ts";
import { reading, writing } from "../office.ts";
import { SENDING } from "../outbox/sending.ts";
import { dataOf } from "../queue/items.ts";
import { linesOf } from "../submissions.ts";
import { handOverLeavers, recordSuccession } from "../succession.ts";
import { lockGame } from "../turns/journal.ts";
import { findPerson } from "./accounts.ts";
import { balanceOf } from "./ledger.ts";
import { lettersTo, mailOf } from "./privacy.ts";

export interface Erasure {
  account: number;
  mails: number;
  letters: number;
  handedOver: number;
  balance: number;
}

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
      const rename = ({ tx }: Desk) => tx.position.update({ where: { id }, data: { name: `Empire ${number}` } });
      if (name === person.name)
        await (turn === null
          ? writing(office, rename)
          : recordSuccession(office, locked, { player: number, name: `Empire ${number}`, to: null }, rename));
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

async function forget(desk: Desk, person: Person) {
  const { tx, home } = desk;
  const { id: personId, name, email } = person;
  const mailIds = await mailOf(desk, person);
  const digests = new Set(
    (await tx.mail.findMany({ where: { id: { in: mailIds } }, select: { digest: true } })).map(({ digest }) => digest),
  );
  // The fingerprint stays, so that a copy still on the mail server is not taken in as new.
  await tx.mail.updateMany({
    where: { id: { in: mailIds } },
    data: { raw: new Uint8Array(), size: 0, author: null, about: null, sender: null, source: "erased" },
  });
  await tx.submission.updateMany({ where: { personId, counted: false }, data: { text: "", corrected: null } });
  for (const submission of await tx.submission.findMany({ where: { personId, counted: true } }))
    await tx.submission.update({
      where: { id: submission.id },
      data: { text: withoutFreeText(linesOf(submission)).join("\n"), corrected: null },
    });
  const letters = await tx.outboxItem.findMany({ where: lettersTo(person), select: { id: true } });
  await tx.outboxItem.deleteMany({ where: lettersTo(person) });
  await tx.standBy.deleteMany({ where: { personId } });
  await tx.scanImage.deleteMany({ where: { personId } });
  if (email) await tx.signUp.deleteMany({ where: { email } });
  // Only of their own turns: what a successor has written is the successor's.
  const tenures = await tx.tenure.findMany({ where: { personId } });
  for (const { positionId, takenIn, leftIn } of tenures) {
    const where = { positionId, turn: { gt: takenIn, lte: leftIn } };
    await tx.specialAction.updateMany({ where, data: { request: "(erased)" } });
    await tx.$executeRaw`
      UPDATE Cover SET json = json_remove(json, '$.rulings', '$.notes', '$.account') WHERE positionId = ${positionId}
      AND entryId IN (SELECT entryId FROM Report WHERE positionId = ${positionId} AND turn > ${takenIn} AND turn <= ${leftIn})`;
    await tx.article.deleteMany({ where });
  }
  const items = await tx.queueItem.findMany({
    where: { kind: { notIn: ["draft", "held", "discovery"] } },
    select: { id: true, kind: true, positionId: true, createdAt: true, resolvedAt: true, data: true },
  });
  const theirs = items.filter(({ kind, positionId, createdAt, resolvedAt, data }) => {
    const about: { mailId?: number; personId?: number | null; email?: string | null } = dataOf("letter", data);
    // What they are owed is still owed.
    if (kind === "refund" && !resolvedAt) return false;
    return (
      (resolvedAt && tenures.some((tenure) => tenure.positionId === positionId && createdAt <= tenure.leftAt)) ||
      mailIds.includes(about.mailId ?? 0) ||
      about.personId === personId ||
      (email !== null && about.email === email)
    );
  });
  for (const ids of inBatches(
    theirs.map(({ id }) => id),
    500,
  )) {
    await tx.queueItem.deleteMany({ where: { id: { in: ids } } });
    await tx.decision.updateMany({
      where: { itemId: { in: ids } },
      data: { subject: "(erased)", reason: null, itemId: null, undo: null },
    });
  }
  await tx.$executeRaw`UPDATE Decision SET subject = replace(subject, ${`(${name})`}, '(erased)') WHERE instr(subject, ${`(${name})`})`;
  await tx.person.update({
    where: { id: personId },
    data: { name: "(erased)", email: null, postal: null, zone: null, delivery: "none", emailFailure: null },
  });
  await logDecision(desk, { gameId: null, action: "erase", subject: `Account ${personId}` });

  const sent = new Set(letters.map(({ id }) => id));
  // These two folders hold only working copies.
  const files = [
    ...filesUnder(join(home, "scans")),
    ...filesUnder(join(home, "unsent")).filter((file) =>
      theirs.some(({ id }) => basename(file).startsWith(`item-${id}-`)),
    ),
    ...filesUnder(join(home, "outbox")).filter((file) => sent.has(Number.parseInt(basename(file), 10))),
    ...filesUnder(join(home, "inbox")).filter((file) => digests.has(hash("sha256", readFileSync(file), "hex"))),
  ];
  return {
    account: personId,
    mails: mailIds.length,
    letters: letters.length,
    balance: await balanceOf(desk, personId),
    files,
  };
}
