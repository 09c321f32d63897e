import { randomUUID } from "node:crypto";
import { stringify } from "csv-stringify/sync";
import { sumOf } from "../../base/batches.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatMoney, parseMoney } from "../../base/money.ts";
import { oneLine } from "../../base/text.ts";
import { isoDay, isoSeconds } from "../../base/time.ts";
import type { LedgerEntry, Person } from "../../store/database.ts";
import { parseDay } from "../games/calendar.ts";
import { seatsWhere } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { notify } from "../outbox/notifications.ts";
import { because, countLetters, destinationsOf } from "../outbox/outbox.ts";
import { emailsOf } from "../people/addresses.ts";
import { findPerson } from "../people/people.ts";
import { referenceOf } from "../people/references.ts";
import { releaseHeld } from "./billing.ts";
import { importedNear, typedThatDay } from "./doubles.ts";
import { balanceOf, balancesOf, enter, entriesOf, statementOf } from "./ledger.ts";
import { causeOfTransfer, claimReference, tieToOwnEntry, timeOfPayment } from "./payments.ts";

export const showAccount = (office: Office, who: string) =>
  reading(office, async (desk) => accountOf(desk, await findPerson(desk, who)));

export async function accountOf(desk: Desk, person: Person) {
  const { id, name, email, postal, abroad, ratedAs } = person;
  const entries = (await entriesOf(desk, id)).map(({ id, at, kind, amount, note, ref }) => ({
    id,
    at,
    kind,
    amount,
    note,
    ref,
  }));
  const positions = (await seatsWhere(desk, { personId: id })).map(({ game, number }) => ({
    game: game.name,
    player: number,
  }));
  const held = await countLetters(desk, { personId: id, status: "held" });
  const balance = sumOf(entries, ({ amount }) => amount);
  const details = { name, email, addresses: emailsOf(person), postal, abroad, ratedAs, positions };
  return {
    account: id,
    reference: referenceOf(id),
    ...details,
    currency: desk.settings.currency,
    balance,
    entries,
    held,
  };
}

export const listAccounts = (office: Office) =>
  reading(office, async (desk) => {
    const people = await desk.tx.person.findMany({
      where: { mergedInto: null, OR: [{ delivery: { not: "none" } }, { ledger: { some: {} } }] },
      orderBy: { id: "asc" },
    });
    const accounts = people.map(({ id }) => id);
    const balances = await balancesOf(desk, accounts);
    return people.map(({ id, name, email }) => ({
      account: id,
      reference: referenceOf(id),
      name,
      email,
      balance: balances.get(id) ?? 0,
    }));
  });

/** A refund is money that the moderator has paid back, so it takes credit off the account. */
const DEALINGS = {
  payment: { sign: 1, note: "Payment" },
  credit: { sign: 1, note: "Credit" },
  charge: { sign: -1, note: "Charge" },
  refund: { sign: -1, note: "Paid back" },
};

export type Dealing = keyof typeof DEALINGS;

export interface Particulars {
  reason?: string;
  /** Of money that changed hands. */
  date?: string;
  ref?: string;
}

export function enterDealing(
  office: Office,
  who: string,
  kind: Dealing,
  typed: string,
  { reason, date, ref }: Particulars = {},
) {
  const cents = parseMoney(typed);
  if (cents === 0) throw new UsageError("The amount must be more than nothing.");
  const at = date === undefined ? undefined : timeOfPayment(parseDay(date), office.now());
  return writing(office, async (desk) => {
    const person = await findPerson(desk, who);
    const { sign, note } = DEALINGS[kind];
    const balance = await balanceOf(desk, person.id);
    if (kind === "refund" && cents > balance)
      throw new TurnsheetError(
        "over-balance",
        `${person.name} has a balance of only ${formatMoney(balance, desk.settings.currency)}. If more is due to them, first add it with "turnsheet account credit".`,
      );
    const isRow = ref !== undefined && (await claimReference(desk, ref, person.id, sign * cents));
    const changedHands = kind === "payment" || kind === "refund";
    const money = [desk, person.id, sign * cents, at ?? desk.now()] as const;
    const imported = changedHands && (await importedNear(...money));
    const double = imported || (changedHands && ref === undefined && (await typedThatDay(...money)));
    await enter(desk, {
      at,
      ref: ref && oneLine(ref),
      personId: person.id,
      kind,
      amount: sign * cents,
      note: reason ? `${note}: ${oneLine(reason)}` : note,
      cause: ref === undefined ? `${kind}/${randomUUID()}` : await causeOfTransfer(desk, ref),
    });
    if (isRow) await tieToOwnEntry(desk, ref);
    const sum = formatMoney(cents, desk.settings.currency);
    const entered = (await entriesOf(desk, person.id)).at(-1);
    const warnings = double
      ? [
          `${imported ? "A file that you imported has" : "You have typed in"} ${sum} for them on ${isoDay(double.at)} too. If this is the same money, take it back: "turnsheet account take-back ${person.id} ${entered?.id}".`,
        ]
      : [];
    await logDecision(desk, {
      personId: person.id,
      action: kind,
      subject: `Account ${person.id}, ${sum}`,
      reason,
    });
    return { released: await releaseHeld(desk, person.id, false), warnings, ...(await accountOf(desk, person)) };
  });
}

export const waive = (office: Office, who: string, reason?: string) =>
  writing(office, async (desk) => {
    const person = await findPerson(desk, who);
    await logDecision(desk, { personId: person.id, action: "waive", subject: `Account ${person.id}`, reason });
    return { released: await releaseHeld(desk, person.id, true), ...(await accountOf(desk, person)) };
  });

/** To one person, or to all who have any entry. Says how many. */
export const sendStatements = (office: Office, who?: string): Promise<number> =>
  writing(office, async (desk) => {
    const people = who
      ? [await findPerson(desk, who)]
      : await desk.tx
          .rows<Person>`SELECT * FROM Person WHERE id IN (SELECT coalesce(mergedInto, id) FROM Person WHERE id IN (SELECT personId FROM LedgerEntry))`;
    for (const person of people)
      await notify(desk, because("statement", null, randomUUID()), person, await statementOf(desk, person.id));
    return people.filter((person) => destinationsOf(person).length > 0).length;
  });

/** A cell that a spreadsheet would run as a formula is marked as text. The byte-order mark tells Excel the encoding. */
export const ledgerCsv = (office: Office): Promise<string> =>
  reading(office, async ({ tx, settings }) => {
    const entries = await tx.rows<LedgerEntry & Pick<Person, "name" | "email"> & { account: number }>`
      SELECT e.*, p.id AS account, p.name, p.email FROM LedgerEntry e JOIN Person first ON first.id = e.personId
      JOIN Person p ON p.id = coalesce(first.mergedInto, first.id) ORDER BY e.id`;
    const words = (text: string | null): string => (text ?? "").replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
    const rows = entries.map(({ id, at, account, name, email, kind, amount, note, ref }) => [
      id,
      isoSeconds(at),
      account,
      words(name),
      words(email),
      kind,
      (amount / 100).toFixed(2),
      settings.currency,
      words(note),
      words(ref),
    ]);
    return stringify(
      [["entry", "time", "account", "name", "email", "kind", "amount", "currency", "note", "reference"], ...rows],
      {
        bom: true,
        record_delimiter: "windows",
        quoted_match: /[;\t]/,
      },
    );
  });
