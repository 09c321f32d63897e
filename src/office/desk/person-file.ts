import { TurnsheetError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { dayAndMinute } from "../../base/time.ts";
import { accountOf } from "../accounts/accounts.ts";
import type { Office } from "../home/office.ts";
import { reading } from "../home/office.ts";
import { catchUpOnWords } from "../intake/mail-search.ts";
import { addressesOf } from "../people/addresses.ts";
import { personById } from "../people/people.ts";
import { accountOfItem, partyOf } from "../queue/parties.ts";
import { accountLines } from "./account-lines.ts";
import { historyOf } from "./history.ts";
import type { Section } from "./kind.ts";
import { waitingItem } from "./kinds.ts";

const SHOWN_IN_REVIEW = 100;

/** The file of whoever a queue item is about, the newest first. */
export async function fileOfItem(office: Office, id: number): Promise<{ summary: string; details: Section[] }> {
  await catchUpOnWords(office);
  return reading(office, async (desk) => {
    const [{ address }, personId] = [partyOf(await waitingItem(desk, id)), await accountOfItem(desk, id)];
    const person = personId ? await personById(desk, personId) : null;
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
          lines: entries.reverse().map(({ at, kind, summary }) => `${dayAndMinute(at)} ${kind}: ${summary}`),
        },
      ],
    };
  });
}
