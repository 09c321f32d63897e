import { logDecision } from "../home/decisions.ts";
import type { Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { addNoteOn } from "../people/notes.ts";
import { findPerson } from "../people/people.ts";

export const noteOnPerson = (office: Office, who: string, text: string): Promise<{ account: number }> =>
  writing(office, async (desk) => {
    const { id } = await findPerson(desk, who);
    await addNoteOn(desk, { personId: id }, text);
    await logDecision(desk, { personId: id, action: "notes", subject: `Account ${id}` });
    return { account: id };
  });
