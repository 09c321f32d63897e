import { writing } from "../../src/office/home/office.ts";
import { keepWords } from "../../src/office/intake/mail-text.ts";
import { storeMail } from "../../src/office/intake/stored-mail.ts";
import { post } from "../../src/office/outbox/outbox.ts";
import { register } from "../../src/office/people/people.ts";
import type { Person } from "../../src/store/database.ts";
import { inOffice } from "../office.ts";
import { randomFrom } from "../random.ts";
import type { Figure } from "./measuring.ts";
import { costOf, figureOf, inSeconds, median, repeated } from "./measuring.ts";
import { inScratch } from "./offices.ts";

const [MAILS, PEOPLE] = [100_000, 200];
const WORDS = Array.from({ length: 5000 }, (_, index) => `w${index.toString(36)}o`);

/** The first person has sent a fifth of them, and each has been answered. They are stored as intake leaves them, without being read. */
async function fillWithMail(home: string): Promise<void> {
  await costOf(home, "init --address gm@example.org");
  const random = randomFrom("correspondence");
  await inOffice(home, async (office) => {
    const people = await writing(office, async (desk) => {
      const all: Person[] = [];
      for (let number = 1; number <= PEOPLE; number++)
        all.push(await register(desk, null, { name: `Player ${number}`, email: `player${number}@example.org` }));
      return all;
    });
    for (let done = 0; done < MAILS; done += 1000)
      await writing(office, async (desk) => {
        for (let index = done; index < done + 1000; index++) {
          const person = people[index % 5 === 0 ? 0 : index % PEOPLE] as Person;
          const text = `The ship ${Array.from({ length: 150 }, () => WORDS[Math.floor(random() ** 3 * WORDS.length)]).join(" ")}`;
          const raw = Buffer.from(`From: ${person.email}\nSubject: Turn ${index}\n\n${text}`);
          const id = await storeMail(
            desk,
            { raw, size: raw.length },
            { source: "bench", folder: "inbox", arrivedAt: desk.now() },
          );
          await desk.tx.run`UPDATE Mail SET outcome = 'correspondence', author = ${person.email} WHERE id = ${id}`;
          await keepWords(desk, id, person.email, { subject: `Turn ${index}`, text });
          await post(desk, `letter/${id}`, person, { kind: "reply", subject: "Your turn", text: "Thank you." });
        }
      });
  });
}

const ASKED = {
  "`mail search` for a word that is in every mail": "mail search ship",
  "`mail search` for a phrase of two such words that is in none": "mail search ship-the",
  "`account history` of one who sent a fifth of them": "account history 1",
};

export async function* correspondence(): AsyncGenerator<Figure> {
  yield* await inScratch(async (home) => {
    await fillWithMail(home);
    const figures: Figure[] = [];
    for (const [work, command] of Object.entries(ASKED)) {
      const seconds = median(await repeated(5, async () => (await costOf(home, command)).seconds));
      figures.push({
        work: `${work}, among ${figureOf(MAILS)}`,
        figure: inSeconds(seconds),
        baseline: "",
        target: "1 s",
        holds: seconds <= 1,
      });
    }
    return figures;
  });
}
