import { hash, randomUUID } from "node:crypto";
import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { UsageError } from "../../base/errors.ts";
import { oneLine } from "../../base/text.ts";
import { isOpen, isPublic } from "../games/vacancies.ts";
import { type Office, writing } from "../home/office.ts";
import { takeApplication } from "../intake/sign-ups.ts";
import { readApplication } from "../players/application.ts";

export interface SignUp {
  game: string;
  name: string;
  email: string;
  alias: string;
  zone: string;
}

/** As one by mail, it is confirmed by a reply. It throws nothing that depends on who plays, and so nothing past the day's limit of letters. */
export const signUp = (office: Office, { game: name, email: typed, ...details }: SignUp): Promise<void> =>
  writing(office, async (desk) => {
    const [game, email] = [await desk.tx.game.findUnique({ where: { name } }), canonicalAddress(typed)];
    if (!game || !(await isPublic(desk, game)) || !(await isOpen(desk, game)))
      throw new UsageError("That game is not taking players.");
    if (!isAddress(email)) throw new UsageError("That is not an e-mail address. Write one like ada@example.org.");
    const text = Object.entries(details).flatMap(([field, value]) =>
      value.trim() ? `${field.toUpperCase()} "${oneLine(value)}"` : [],
    );
    const [fault] = readApplication(desk, text, email, game).faults;
    if (fault) throw new UsageError(fault);
    const id = randomUUID();
    const applying = {
      id,
      digest: hash("sha256", id),
      email,
      messageId: null,
      mayBeForged: false,
      onUnanswered: async () => undefined,
    };
    await takeApplication(desk, applying, { game: name, text });
  });
