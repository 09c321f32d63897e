import { rmSync } from "node:fs";
import type { Person } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { balanceOf } from "../accounts/ledger.ts";
import { forgetPayers } from "../accounts/payments.ts";
import { dismissDeputy } from "../games/absences.ts";
import { engineOf } from "../games/engines.ts";
import { forgetFiles } from "../games/files.ts";
import { lockGame } from "../games/lock.ts";
import { editPosition, seatById, seatsWhere } from "../games/positions.ts";
import { anonymousName, renameInReports } from "../games/reports.ts";
import { during, forgetTenure, markLeaving, tenuresOf } from "../games/tenures.ts";
import { removeNotices } from "../gazette/articles.ts";
import { forgetDecisions, logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { digestOf, forgetMail } from "../intake/stored-mail.ts";
import { forgetSpecialActions } from "../orders/special-actions.ts";
import { forgetSubmissions } from "../orders/submissions.ts";
import { forgetInModeratorsLetters, forgetLetters } from "../outbox/list.ts";
import { SENDING } from "../outbox/sender.ts";
import { addressesOf } from "../people/addresses.ts";
import { findPerson, forgetPerson, numbersOf } from "../people/people.ts";
import { exportScans, forgetScans } from "../post/scanned-sheets.ts";
import { forgetItems } from "../queue/forgetting.ts";
import { removeEmbellishments } from "../turns/embellishments.ts";
import { forgetManuscripts } from "../turns/manuscripts.ts";
import { handOverLeavers, recordSuccession } from "../turns/succession.ts";
import { copiesOf } from "./copies.ts";

/** Their positions go to others, under a new name if they bore the person's own. */
export async function vacatePositions(office: Office, who: string) {
  const person = await reading(office, (desk) => findPerson(desk, who));
  const theirs = { OR: [{ personId: person.id }, { tenures: { some: { personId: person.id } } }] };
  const seats = await reading(office, (desk) => seatsWhere(desk, theirs));
  for (const { id, game, number, name, turn, personId } of seats) {
    await lockGame(office, game.name, async (locked) => {
      const anonymous = anonymousName(engineOf(office, game), number);
      const rename = async (desk: Desk): Promise<void> => {
        if (name === person.name) await editPosition(desk, id, { name: anonymous });
        await renameInReports(desk, { id, game }, person.name, anonymous);
      };
      if (name === person.name && turn !== null)
        await recordSuccession(office, locked, { player: number, name: anonymous, to: null }, rename);
      else await writing(office, rename);
      if (personId === person.id)
        await writing(office, async (desk) => markLeaving(desk, await seatById(desk, id), "you asked to be forgotten"));
      await handOverLeavers(office, locked);
    });
  }
  return { person, handedOver: seats.filter(({ personId }) => personId === person.id).length };
}

/** The ledger keeps its amounts, and the journal what was played. */
export async function erasePerson(office: Office, who: string) {
  const { person, handedOver } = await vacatePositions(office, who);
  const { files, ...counts } = await withLock(office.home, SENDING, () =>
    writing(office, (desk) => forget(desk, person)),
  );
  for (const file of files) rmSync(file, { force: true });
  await office.database.scrub();
  return { ...counts, handedOver };
}

async function forget(desk: Desk, person: Person) {
  const { id } = person;
  const [addresses, tenures, scans] = [
    await addressesOf(desk, person),
    await tenuresOf(desk, id),
    await exportScans(desk, id),
  ];
  const accounts = await desk.tx.person.findMany({ where: { id: { in: await numbersOf(desk, id) } } });
  const payers = await forgetPayers(
    desk,
    accounts.map((account) => account.id),
  );
  const mails = await forgetMail(desk, id, addresses);
  const letters = await forgetLetters(desk, id, { addresses, payers, tenures });
  await forgetInModeratorsLetters(
    desk,
    accounts.map(({ name }) => name),
  );
  const stored = await forgetFiles(desk, id);
  await forgetSubmissions(desk, id);
  await forgetScans(desk, id);
  for (const tenure of tenures) {
    for (const erase of [forgetSpecialActions, removeEmbellishments, forgetManuscripts, removeNotices])
      await erase(desk, during(tenure));
    await forgetTenure(desk, tenure);
  }
  const mailIds = mails.map((mail) => mail.id);
  const items = await forgetItems(desk, { accounts, addresses: [...addresses, ...payers], mailIds, tenures });
  await forgetDecisions(desk, accounts, items);
  await dismissDeputy(desk, id);
  await forgetPerson(desk, id);
  await logDecision(desk, { personId: id, action: "erase", subject: `Account ${id}` });

  const files = copiesOf(desk.home, {
    mails: mails.map(({ digest }) => digest),
    files: stored,
    images: scans.map(({ bytes }) => digestOf({ raw: bytes })),
    letters,
    typed: [
      ...items.map(String),
      ...tenures.map(({ position: { game, number }, leftIn }) => `${game.name}-${number}-${leftIn + 1}`),
    ],
  });
  return { account: id, mails: mails.length, letters: letters.length, balance: await balanceOf(desk, id), files };
}
