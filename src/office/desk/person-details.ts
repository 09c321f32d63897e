import { accountOf } from "../accounts/accounts.ts";
import { logDecision } from "../home/decisions.ts";
import type { Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { changeOtherAddresses } from "../people/addresses.ts";
import type { PersonDetails } from "../people/people.ts";
import { cleanName, findPerson, setPreference } from "../people/people.ts";
import { updatePerson } from "../players/contacts.ts";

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
      personId: person.id,
      action: "edit",
      subject: `Account ${person.id}, ${Object.keys(changes).join(", ")}`,
      reason,
    });
    return accountOf(desk, person);
  });
