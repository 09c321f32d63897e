import type { Person } from "../../store/database.ts";
import { withdrawOffers } from "../games/passwords.ts";
import type { Desk } from "../home/office.ts";
import { forgetPasswords, offerUnsentPasswords } from "../outbox/letter-passwords.ts";
import { readdress } from "../outbox/outbox.ts";
import { changeContact, type PersonDetails } from "../people/people.ts";

export async function updatePerson(desk: Desk, before: Person, changes: PersonDetails): Promise<Person> {
  const person = await changeContact(desk, before, changes);
  if (person.email !== before.email) {
    // A password that was mailed to the old address must not work for whoever has that now.
    await withdrawOffers(desk, person.id);
    await offerUnsentPasswords(desk, person.id);
  }
  await readdress(desk, person);
  await forgetPasswords(desk);
  return person;
}
