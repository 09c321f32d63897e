import { sumOf } from "../../../base/batches.ts";
import type { Payment, Person } from "../../../store/database.ts";
import type { Desk } from "../../home/office.ts";
import { personAt } from "../../people/addresses.ts";
import { personById, personNumbered } from "../../people/people.ts";
import { accountsIn } from "../../people/references.ts";
import { doubleOf } from "../doubles.ts";
import { balanceOf, entriesOf } from "../ledger.ts";
import type { PaymentLine } from "./reading.ts";

/** `why` is what keeps it out of the ledger. */
export interface Match {
  person: Person | null;
  why: string | null;
  entryId: number | null;
}

const doubt = (why: string, person: Person | null = null): Match => ({ person, why, entryId: null });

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

/** Whose a row says that it is. Null for the moderator's own affairs: money spent, or returned to them, that has nothing to do with a player. */
export async function payerOf(desk: Desk, line: PaymentLine, parent?: Payment): Promise<Match | null> {
  const quoted = await byReference(desk, line);
  const isOwn = line.kind === "spent" || (line.kind === "refund" && line.amount > 0 && !parent);
  if (isOwn && quoted.length === 0) return null;
  if (parent && !parent.personId) return doubt("it returns a payment that is in nobody's account");
  if (!parent && quoted.length > 1) return doubt("it has the references of several accounts");
  const person = parent ? await personById(desk, parent.personId) : (quoted[0] ?? (await byAddress(desk, line.email)));
  return { person, why: null, entryId: null };
}

/** `namesake` has the row's reference, and is neither plainly it nor plainly other money. */
export async function matchOf(
  desk: Desk,
  line: PaymentLine,
  payer: Match,
  { parent, namesake }: { parent?: Payment; namesake?: Payment },
): Promise<Match> {
  if (payer.why) return payer;
  const [{ person }, { currency }] = [payer, desk.settings];
  const shared =
    namesake &&
    `its reference is also that of ${namesake.personId ? `an entry on account ${namesake.personId}` : "another row"}`;
  const besides = shared ? `, and ${shared}` : "";
  if (line.currency !== currency) return doubt(`it is not in ${currency}${besides}`, person);
  if (!person) return doubt(`it has no reference or address that is known${besides}`);
  const double = await doubleOf(desk, line, person.id);
  if (double) return { person, ...double };
  if (shared) return doubt(shared, person);
  const paid =
    line.amount < 0 &&
    !parent &&
    sumOf(await entriesOf(desk, person.id), ({ kind, amount }) => (["payment", "refund"].includes(kind) ? amount : 0));
  if (paid !== false && paid < -line.amount) return doubt(`it returns more than account ${person.id} has paid`, person);
  if (line.kind === "spent" && (await balanceOf(desk, person.id)) + line.amount < 0)
    return doubt(`it would put account ${person.id} in debt`, person);
  return payer;
}
