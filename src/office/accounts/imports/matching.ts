import { sumOf } from "../../../base/batches.ts";
import { isoDay } from "../../../base/time.ts";
import { DAY, later } from "../../../base/waiting.ts";
import type { LedgerEntry, Person } from "../../../store/database.ts";
import type { Desk } from "../../home/office.ts";
import { personAt } from "../../people/addresses.ts";
import { personById, personNumbered } from "../../people/people.ts";
import { accountsIn } from "../../people/references.ts";
import { entriesOf } from "../ledger.ts";
import { paymentCalled } from "../payments.ts";
import type { PaymentLine } from "./reading.ts";

/** Money that was typed in is taken for a file's row if it is the same sum, and no further from it in time than this. */
const NEAR = 10 * DAY;

/** `why` is what keeps it out of the ledger. */
export interface Match {
  person: Person | null;
  why: string | null;
  entryId: number | null;
}

async function byReference(desk: Desk, { memo, name }: PaymentLine): Promise<Person[]> {
  const people = new Map<number, Person>();
  for (const account of accountsIn(`${memo} ${name}`)) {
    const person = await personNumbered(desk, account);
    if (person) people.set(person.id, person);
  }
  return [...people.values()];
}

async function byAddress(desk: Desk, email: string | null): Promise<Person | null> {
  const holder = await personAt(desk, email);
  if (holder) return holder;
  const known = await desk.tx.rows<{ id: number }>`
    SELECT personId AS id FROM Payment WHERE payer = ${email} AND personId IS NOT NULL
    UNION SELECT personId FROM PastAddress WHERE email = ${email}`;
  return known[0] && known.length === 1 ? personById(desk, known[0].id) : null;
}

/** One that was typed in with a reference of its own is another payment, unless the file has none to compare. */
async function typedIn(
  desk: Desk,
  { amount, day, isUnnamed }: PaymentLine,
  person: Person,
): Promise<LedgerEntry | undefined> {
  const at = new Date(`${day}T12:00Z`);
  const [entry] = await desk.tx.rows<LedgerEntry>`
    SELECT e.* FROM Person p CROSS JOIN LedgerEntry e ON e.personId = p.id WHERE (p.id = ${person.id} OR p.mergedInto = ${person.id})
    AND amount = ${amount} AND kind IN ('payment', 'refund') AND at BETWEEN ${later(at, -NEAR)} AND ${later(at, NEAR)}
    AND (ref IS NULL OR ${isUnnamed}) AND NOT EXISTS (SELECT 1 FROM Payment WHERE entryId = e.id) ORDER BY e.id LIMIT 1`;
  return entry;
}

/** Null for the moderator's own affairs: money spent, or returned to them, that has nothing to do with a player. */
export async function matchOf(desk: Desk, line: PaymentLine): Promise<Match | null> {
  const parent = line.parent ? await paymentCalled(desk, line.parent) : undefined;
  const quoted = await byReference(desk, line);
  const isOwn = line.kind === "spent" || (line.kind === "refund" && line.amount > 0 && !parent);
  if (isOwn && quoted.length === 0) return null;
  const doubt = (why: string, person: Person | null = null, entryId: number | null = null): Match => ({
    person,
    why,
    entryId,
  });
  if (parent && !parent.personId) return doubt("it returns a payment that is in nobody's account");
  if (!parent && quoted.length > 1) return doubt("it has the references of several accounts");
  const person = parent ? await personById(desk, parent.personId) : (quoted[0] ?? (await byAddress(desk, line.email)));
  if (line.currency !== desk.settings.currency) return doubt(`it is not in ${desk.settings.currency}`, person);
  if (!person) return doubt("it has no reference or address that is known");
  const entry = await typedIn(desk, line, person);
  if (entry) return doubt(`it may be what you entered for ${person.name} on ${isoDay(entry.at)}`, person, entry.id);
  const paid =
    line.amount < 0 &&
    !parent &&
    sumOf(await entriesOf(desk, person.id), ({ kind, amount }) => (["payment", "refund"].includes(kind) ? amount : 0));
  if (paid !== false && paid < -line.amount) return doubt(`it returns more than ${person.name} has paid`, person);
  return { person, why: null, entryId: null };
}
