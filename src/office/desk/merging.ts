import { UsageError } from "../../base/errors.ts";
import { accountOf } from "../accounts/accounts.ts";
import { releaseHeld } from "../accounts/billing.ts";
import { seatsWhere } from "../games/positions.ts";
import { movePositions } from "../games/tenures.ts";
import { ERASED, logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { moveSubmissions } from "../orders/submissions.ts";
import { moveLetters } from "../outbox/list.ts";
import { readdress } from "../outbox/outbox.ts";
import { mergePerson } from "../people/merging.ts";
import { findPerson } from "../people/people.ts";
import { moveScans } from "../post/scanned-sheets.ts";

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
    await logDecision(desk, {
      personId: into.id,
      action: "merge",
      subject: `Account ${into.id}, with account ${from.id}`,
    });
    return { released: await releaseHeld(desk, into.id, false), warnings, ...(await accountOf(desk, person)) };
  });
