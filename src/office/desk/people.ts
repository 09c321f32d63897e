import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { oneLine } from "../../base/text.ts";
import { isoDay } from "../../base/time.ts";
import { accountOf } from "../accounts/accounts.ts";
import { releaseHeld } from "../accounts/billing.ts";
import { seatsWhere } from "../games/positions.ts";
import { movePositions } from "../games/tenures.ts";
import { ERASED, logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { catchUpOnWords } from "../intake/mail-search.ts";
import { moveSubmissions } from "../orders/submissions.ts";
import { moveLetters } from "../outbox/list.ts";
import { readdress } from "../outbox/outbox.ts";
import { addressesOf, changeOtherAddresses, personAt } from "../people/addresses.ts";
import { mergePerson } from "../people/merging.ts";
import { addNoteOn } from "../people/notes.ts";
import type { PersonDetails } from "../people/people.ts";
import { cleanName, findPerson, personById, setPreference } from "../people/people.ts";
import { updatePerson } from "../players/contacts.ts";
import { moveScans } from "../post/scanned-sheets.ts";
import type { MailCopy } from "../queue/items.ts";
import { historyOf } from "./history.ts";
import type { Section } from "./kind.ts";
import { openItem, waitingItem } from "./kinds.ts";

const SHOWN_IN_REVIEW = 100;

type Progress = (done: number, total: number) => void;

export async function showHistory(office: Office, who: string, most: number, progress?: Progress) {
  await reading(office, (desk) => findPerson(desk, who));
  await catchUpOnWords(office, progress);
  return reading(office, async (desk) => {
    const person = await findPerson(desk, who);
    const history = await historyOf(desk, { person, addresses: await addressesOf(desk, person) }, most);
    return { account: person.id, name: person.name, ...history };
  });
}

/** Whatever its kind, an item names its person in one of these ways. */
interface Naming {
  personId?: number | null;
  email?: string | null;
  from?: string | null;
  sender?: string | null;
  mail?: MailCopy | null;
}

export function accountLines(account: Awaited<ReturnType<typeof accountOf>>): string[] {
  const { reference, addresses, postal, abroad, ratedAs, positions } = account;
  return [
    addresses.length > 0 && `E-mail: ${addresses.join(", also ")}`,
    postal && `Post: ${oneLine(postal.replaceAll("\n", ", "))}${abroad ? " (abroad)" : ""}`,
    positions.length > 0 && `Plays: ${positions.map(({ game, player }) => `${game} ${player}`).join(", ")}`,
    ratedAs && `Rated as: ${ratedAs}`,
    `Reference for payments: ${reference}`,
  ].flatMap((line) => line || []);
}

/** The file of whoever a queue item is about, the newest first. */
export async function fileOfItem(office: Office, id: number): Promise<{ summary: string; details: Section[] }> {
  await catchUpOnWords(office);
  return reading(office, async (desk) => {
    const { seat, data } = openItem(await waitingItem(desk, id)).item;
    const { personId, email, from, sender, mail } = data as Naming;
    const address = mail?.from ?? email ?? from ?? sender ?? null;
    const person = personId ? await personById(desk, personId) : (seat?.person ?? (await personAt(desk, address)));
    if (!person && !address) throw new TurnsheetError("no-player", "This item is about no one person.");
    const addresses = person ? await addressesOf(desk, person) : [address ?? ""];
    const { entries } = await historyOf(desk, { person, addresses }, SHOWN_IN_REVIEW);
    const account = person && (await accountOf(desk, person));
    const lines = account
      ? [...accountLines(account), `Balance: ${formatMoney(account.balance, account.currency)}`]
      : ["They have no account."];
    return {
      summary: `The file of ${person?.name ?? address}`,
      details: [
        { title: person ? `Account ${person.id}` : "A stranger", lines },
        {
          title: "The latest first",
          lines: entries.reverse().map(({ at, kind, summary }) => `${isoDay(at)} ${kind}: ${summary}`),
        },
      ],
    };
  });
}

export const noteOnPerson = (office: Office, who: string, text: string): Promise<{ account: number }> =>
  writing(office, async (desk) => {
    const { id } = await findPerson(desk, who);
    await addNoteOn(desk, { personId: id }, text);
    await logDecision(desk, { action: "notes", subject: `Account ${id}` });
    return { account: id };
  });

export interface AccountChanges extends PersonDetails {
  addEmail?: string[];
  removeEmail?: string[];
  ratedAs?: string;
}

export const editAccount = (office: Office, who: string, changes: AccountChanges, reason?: string) =>
  writing(office, async (desk) => {
    const { addEmail: add = [], removeEmail: remove = [], ratedAs, ...details } = changes;
    const before = await findPerson(desk, who);
    if (ratedAs !== undefined) await setPreference(desk, before.id, { ratedAs: cleanName(ratedAs) });
    const person = await changeOtherAddresses(desk, await updatePerson(desk, before, details), { add, remove });
    await logDecision(desk, {
      action: "edit",
      subject: `Account ${person.id}, ${Object.keys(changes).join(", ")}`,
      reason,
    });
    return accountOf(desk, person);
  });

async function pairOf(desk: Desk, fromWho: string, intoWho: string) {
  const [from, into] = [await findPerson(desk, fromWho), await findPerson(desk, intoWho)];
  if (from.id === into.id) throw new UsageError(`Those are one account already, number ${into.id}.`);
  const [theirs, others] = [
    await seatsWhere(desk, { personId: from.id }),
    await seatsWhere(desk, { personId: into.id }),
  ];
  if (
    [from, into].some(({ name }) => name === ERASED) ||
    [...theirs, ...others].some(({ computer, person }) => computer && person.delivery === "none")
  )
    throw new UsageError("An account that has been erased, or is the computer's, cannot be merged.");
  const warnings = theirs.flatMap(({ game, gameId, number }) =>
    others.flatMap((other) =>
      other.gameId === gameId
        ? `Both are in ${game.name}, as players ${number} and ${other.number}: one person will hold both positions.`
        : [],
    ),
  );
  return { from, into, warnings };
}

/** For asking the moderator first. */
export const describeMerge = (office: Office, fromWho: string, intoWho: string): Promise<string> =>
  reading(office, async (desk) => {
    const { from, into, warnings } = await pairOf(desk, fromWho, intoWho);
    return [...warnings, `Merge account ${from.id} (${from.name}) into ${into.id} (${into.name}) for good?`].join(" ");
  });

/** The ledger is never changed: the entries of `from` count for `into` from now on. */
export const mergeAccounts = (office: Office, fromWho: string, intoWho: string) =>
  writing(office, async (desk) => {
    const { from, into, warnings } = await pairOf(desk, fromWho, intoWho);
    const person = await mergePerson(desk, from, into);
    for (const move of [movePositions, moveSubmissions, moveScans, moveLetters]) await move(desk, from.id, into.id);
    await readdress(desk, person);
    await logDecision(desk, { action: "merge", subject: `Account ${into.id}, with account ${from.id}` });
    return { released: await releaseHeld(desk, into.id, false), warnings, ...(await accountOf(desk, person)) };
  });
