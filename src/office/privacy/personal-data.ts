import { entriesOf } from "../accounts/ledger.ts";
import { payersOf } from "../accounts/payments.ts";
import { exportFiles } from "../games/files.ts";
import { exportPositions } from "../games/tenures.ts";
import { type Office, reading } from "../home/office.ts";
import { exportMail } from "../intake/stored-mail.ts";
import { rulingsAmong } from "../orders/special-actions.ts";
import { exportSubmissions } from "../orders/submissions.ts";
import { exportLetters } from "../outbox/list.ts";
import { addressesOf } from "../people/addresses.ts";
import { noteLines, notesWhere } from "../people/notes.ts";
import { findPerson, numbersOf } from "../people/people.ts";
import { exportScans } from "../post/scanned-sheets.ts";

const inBase64 = (files: readonly { bytes: Uint8Array }[]) =>
  files.map(({ bytes, ...about }) => ({ ...about, base64: Buffer.from(bytes).toString("base64") }));

/** All that the office holds about a person. Their own mail is as they sent it, passwords and all. */
export const exportPerson = (office: Office, who: string) =>
  reading(office, async (desk) => {
    const person = await findPerson(desk, who);
    const [{ id }, addresses] = [person, await addressesOf(desk, person)];
    const positions = [];
    for (const { turns, ...position } of await exportPositions(desk, id))
      positions.push({ ...position, specialActions: await rulingsAmong(desk, turns) });
    return {
      person,
      addresses,
      positions,
      ledger: (await entriesOf(desk, id)).map(({ at, kind, amount, note, ref }) => ({ at, kind, amount, note, ref })),
      paysFrom: await payersOf(desk, await numbersOf(desk, id)),
      absences: await desk.tx.absence.findMany({
        where: { personId: id },
        select: { first: true, last: true, standIn: true, createdAt: true },
      }),
      moderatorsNotes: noteLines(await notesWhere(desk, { personId: id })),
      orders: await exportSubmissions(desk, id),
      mailReceived: inBase64(await exportMail(desk, id, addresses)),
      mailSent: await exportLetters(desk, id, addresses),
      files: inBase64(await exportFiles(desk, id)),
      scans: inBase64(await exportScans(desk, id)),
    };
  });
