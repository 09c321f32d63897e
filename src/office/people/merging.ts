import type { Person } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { asColumn, cancelMoves, emailsOf } from "./addresses.ts";
import { NO_DETAILS, nameToKeep } from "./people.ts";

/** The rows of this folder. `into` keeps its own details, and takes those that it lacks. */
export async function mergePerson(desk: Desk, from: Person, into: Person): Promise<Person> {
  const [{ tx }, theirs, moved] = [desk, { personId: from.id }, { personId: into.id }];
  await cancelMoves(desk, from.id);
  await tx.note.updateMany({ where: theirs, data: moved });
  // A row that the other account has too is dropped.
  await tx.run`UPDATE OR REPLACE PastAddress SET personId = ${into.id} WHERE personId = ${from.id}`;
  await tx.run`UPDATE OR REPLACE StandBy SET personId = ${into.id} WHERE personId = ${from.id}`;
  await tx.person.updateMany({
    where: { OR: [{ id: from.id }, { mergedInto: from.id }] },
    data: { ...NO_DETAILS, mergedInto: into.id },
  });
  const email = into.email ?? from.email;
  return tx.person.update({
    where: { id: into.id },
    data: {
      name: nameToKeep(into, from.name),
      email,
      otherEmails: asColumn([...emailsOf(into), ...emailsOf(from)], email),
      postal: into.postal ?? from.postal,
      abroad: into.postal ? into.abroad : from.abroad,
      zone: into.zone ?? from.zone,
      ratedAs: into.ratedAs ?? from.ratedAs,
      delivery: into.delivery === "none" ? from.delivery : into.delivery,
    },
  });
}
