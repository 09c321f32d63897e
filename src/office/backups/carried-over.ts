import { inBatches } from "../../base/batches.ts";
import type { Absence, Database, Person } from "../../store/database.ts";
import { proofFor } from "../games/passwords.ts";
import { ERASED } from "../home/decisions.ts";
import { GONE } from "../outbox/outbox.ts";
import { emailsOf, personAt } from "../people/addresses.ts";

// What has passed between the office and its players since a backup cannot be taken back, so a restore keeps it.

const digestsIn = (database: Database) =>
  database.read((tx) => tx.mail.findMany({ orderBy: { id: "asc" }, select: { id: true, digest: true, size: true } }));

/** Less those that have been erased. */
export async function mailsSince(current: Database, backup: Database): Promise<number[]> {
  const known = new Set((await digestsIn(backup)).map(({ digest }) => digest));
  return (await digestsIn(current)).filter(({ digest, size }) => size > 0 && !known.has(digest)).map(({ id }) => id);
}

export const erasedIn = async (database: Database): Promise<number[]> =>
  (await database.read((tx) => tx.person.findMany({ where: { name: ERASED, delivery: "none" } }))).map(({ id }) => id);

/** The accounts that are whole in the backup, and have been erased since. */
export async function erasedSince(current: Database, backup: Database): Promise<number[]> {
  const where = { id: { in: await erasedIn(current) }, name: { not: ERASED } };
  return (await backup.read((tx) => tx.person.findMany({ where }))).map(({ id }) => id);
}

async function carryMail(current: Database, backup: Database): Promise<void> {
  for (const id of await mailsSince(current, backup)) {
    const { raw, size, digest, source, folder, arrivedAt, proved, awayFrom, submissions } = await current.read((tx) =>
      tx.mail.findUniqueOrThrow({ where: { id }, include: { submissions: true } }),
    );
    const data = { raw, size, digest, source, folder, arrivedAt, proved, awayFrom, takenFor: submissions[0]?.turn };
    await backup.write((tx) => tx.mail.create({ data, select: { id: true } }));
  }
  // The backup may have been made between the storing of a mail and its reading.
  for (const { id, digest } of await backup.read((tx) =>
    tx.mail.findMany({ where: { outcome: null, proved: null }, select: { id: true, digest: true } }),
  )) {
    const read = await current.read((tx) =>
      tx.mail.findFirst({ where: { digest, proved: { not: null } }, select: { proved: true, awayFrom: true } }),
    );
    if (read) await backup.write((tx) => tx.mail.updateMany({ where: { id }, data: read }));
  }
}

/** Of each position that the same person holds in both. */
async function carryPasswords(current: Database, backup: Database): Promise<void> {
  const positions = await current.read((tx) =>
    tx.position.findMany({ where: { computer: null }, include: { game: true } }),
  );
  await backup.write(async (tx) => {
    for (const { id, personId, game, passwordHash, secondHash, pendingHash } of positions) {
      const { count } = await tx.position.updateMany({
        where: { id, personId, game: { salt: game.salt } },
        data: { passwordHash, secondHash, pendingHash },
      });
      const [second, carried] = [proofFor({ id, personId }, "second"), proofFor({ id, personId }, "carried")];
      if (count > 0)
        await tx.run`UPDATE Mail SET proved = proved || ' ' || ${carried} WHERE outcome IS NULL AND instr(proved, ${second})`;
    }
  });
}

/** A letter that has been sent or printed since is not sent or printed again. */
async function carryDeliveries(current: Database, backup: Database): Promise<void> {
  const batches = await current.read((tx) => tx.printBatch.findMany());
  await backup.write(async (tx) => {
    for (const batch of batches) await tx.printBatch.upsert({ where: { id: batch.id }, create: batch, update: batch });
  });
  const unsent = await backup.read((tx) =>
    tx.outboxItem.findMany({ where: { status: { in: ["waiting", "held", "failed"] } }, select: { messageId: true } }),
  );
  for (const batch of inBatches(unsent, 500)) {
    const ids = batch.map(({ messageId }) => messageId);
    const gone = await current.read((tx) =>
      tx.outboxItem.findMany({
        where: { messageId: { in: ids }, ...GONE },
        select: { messageId: true, status: true, sentAt: true, batchId: true, letter: true, hasPasswords: true },
      }),
    );
    await backup.write(async (tx) => {
      for (const { messageId, ...data } of gone)
        await tx.outboxItem.update({ where: { messageId }, data, select: { id: true } });
    });
  }
}

/** Or a sheet that is in the post could not be read when it came back. */
async function carrySheets(current: Database, backup: Database): Promise<void> {
  const known = new Set(
    (await backup.read((tx) => tx.sheetLayout.findMany({ select: { id: true } }))).map(({ id }) => id),
  );
  const data = (await current.read((tx) => tx.sheetLayout.findMany())).filter(({ id }) => !known.has(id));
  await backup.write((tx) => tx.sheetLayout.createMany({ data }));
}

/** An account's number is in its payment reference, so one that has been given out is never given to another. */
async function carryAccountNumbers(current: Database, backup: Database): Promise<void> {
  const [last] = await current.read(
    (tx) => tx.rows<{ seq: number }>`SELECT seq FROM sqlite_sequence WHERE name = 'Person'`,
  );
  if (!last) return;
  await backup.write(async (tx) => {
    if (
      (await tx.run`UPDATE sqlite_sequence SET seq = max(seq, CAST(${last.seq} AS INTEGER)) WHERE name = 'Person'`) ===
      0
    )
      await tx.run`INSERT INTO sqlite_sequence (name, seq) VALUES ('Person', CAST(${last.seq} AS INTEGER))`;
  });
}

/** Reading an AWAY again would open the deputy's account afresh, under another number. */
async function carryDeputies(current: Database, backup: Database): Promise<void> {
  const deputies = await current.read(
    (tx) => tx.rows<Person>`SELECT * FROM Person WHERE id IN (SELECT deputyId FROM Absence)`,
  );
  await backup.write(async (tx) => {
    for (const deputy of deputies) {
      const holders = await Promise.all(emailsOf(deputy).map((email) => personAt({ tx }, email)));
      if (!holders.some(Boolean) && (await tx.person.count({ where: { id: deputy.id } })) === 0)
        tx.insert("Person", deputy);
    }
  });
}

export const absencesWithDeputies = (current: Database): Promise<Absence[]> =>
  current.read((tx) => tx.absence.findMany({ where: { deputyId: { not: null } } }));

/** Once the mail has been read again, and has made these absences afresh: the password that a deputy has works beside the new one. */
export const carryDeputyPasswords = (absences: readonly Absence[], restored: Database): Promise<void> =>
  restored.write(async (tx) => {
    for (const { positionId, deputyId, createdAt, deputyHash, formerHash } of absences)
      await tx.run`
        UPDATE Absence SET
          deputyHash = iif(deputyHash != ${deputyHash}, deputyHash || ' ' || ${deputyHash}, deputyHash),
          formerHash = iif(formerHash != ${formerHash}, formerHash || ' ' || ${formerHash}, formerHash)
        WHERE positionId = ${positionId} AND deputyId = ${deputyId} AND createdAt = ${createdAt}`;
  });

/** One from the site is in no mail, and its letter must still confirm it. */
async function carrySignUps(current: Database, backup: Database): Promise<void> {
  const [signUps, games] = await current.read(
    async (tx) => [await tx.signUp.findMany(), await tx.game.findMany()] as const,
  );
  await backup.write(async (tx) => {
    for (const create of signUps) {
      const salt = games.find(({ id }) => id === create.gameId)?.salt ?? "";
      if ((await tx.game.count({ where: { id: create.gameId, salt } })) > 0)
        await tx.signUp.upsert({ where: { token: create.token }, create, update: {} });
    }
  });
}

export async function carryOver(current: Database, backup: Database): Promise<void> {
  for (const carry of [
    carryMail,
    carryPasswords,
    carryDeliveries,
    carrySheets,
    carryAccountNumbers,
    carryDeputies,
    carrySignUps,
  ])
    await carry(current, backup);
}
