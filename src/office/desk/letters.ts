import { TurnsheetError } from "../../base/errors.ts";
import { oneLine, requireWords } from "../../base/text.ts";
import { logDecision } from "../home/decisions.ts";
import type { Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { destinationsOf, postTo } from "../outbox/outbox.ts";
import { findPerson } from "../people/people.ts";

/** As their reports go, unless `by` says otherwise. */
export const writeTo = (
  office: Office,
  who: string,
  { text, subject, by }: { text: string; subject?: string; by?: "email" | "post" | "both" },
) =>
  writing(office, async (desk) => {
    const person = await findPerson(desk, who);
    const destinations = destinationsOf({ ...person, delivery: by ?? person.delivery });
    if (destinations.length < (by === "both" ? 2 : 1))
      throw new TurnsheetError(
        "no-address",
        `${person.name} has no ${{ email: "e-mail ", post: "postal ", both: "second kind of ", any: "" }[by ?? "any"]}address. Give one with "turnsheet account edit ${person.id}".`,
      );
    const letter = {
      kind: "reply",
      subject: oneLine(subject ?? "") || "A word from the moderator",
      text: requireWords(text),
    } as const;
    const id = await logDecision(desk, { personId: person.id, action: "write", subject: `Account ${person.id}` });
    for (const to of destinations) await postTo(desk, `letter/${id}`, to, letter);
    return { account: person.id, name: person.name, channels: destinations.map(({ channel }) => channel) };
  });
