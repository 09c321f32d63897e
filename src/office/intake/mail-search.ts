import type { Progress } from "../../base/batches.ts";
import { inBatches } from "../../base/batches.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { literally, oneLine, shorten } from "../../base/text.ts";
import type { Mail } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { grammarsIn } from "../games/positions.ts";
import type { Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { requireEngines } from "../home/outside-engines.ts";
import type { MailWords, WordedMail } from "./mail-text.ts";
import { keepWords, mailsNumbered, NO_WORDS } from "./mail-text.ts";

const WORDED_AT_ONCE = 50;
const LONGEST_SEARCH = 500;
const AROUND = 35;

/** Mail that 0.1.0 read has no stored words until they are first wanted, since hiding its passwords is slow. */
export async function catchUpOnWords(office: Office, progress?: Progress): Promise<void> {
  const unworded = (): Promise<{ id: number }[]> =>
    reading(
      office,
      ({ tx }) => tx.rows`SELECT id FROM Mail WHERE outcome > '' AND id NOT IN (SELECT mailId FROM MailText)`,
    );
  if ((await unworded()).length === 0) return;
  requireEngines(office);
  // The readers of mail take longer to load than a search does.
  const { study, wordsOf } = await import("./study.ts");
  await withLock(office.home, { name: "indexing", activity: "indexing old mail", patienceMs: 600_000 }, async () => {
    const [ids, games] = [(await unworded()).map(({ id }) => id), await reading(office, grammarsIn)];
    let done = 0;
    for (const batch of inBatches(ids, WORDED_AT_ONCE)) {
      const worded: [Mail, MailWords][] = [];
      for (const id of batch) {
        const mail = await reading(office, ({ tx }) => tx.mail.findUniqueOrThrow({ where: { id } }));
        // One that could not be read then has no words now.
        const studied = mail.outcome === "duplicate" ? null : await study(office, mail, games).catch(() => null);
        worded.push([mail, studied ? wordsOf(studied) : NO_WORDS]);
      }
      await writing(office, async (desk) => {
        for (const [{ id, author }, words] of worded) {
          const isErased = (await desk.tx.mail.count({ where: { id, size: 0 } })) > 0;
          await keepWords(desk, id, author, isErased ? NO_WORDS : words);
        }
      });
      done += batch.length;
      progress?.(done, ids.length);
    }
  });
}

/** Each word, or each phrase in quotation marks. */
function termsIn(typed: string): string[] {
  if (typed.length > LONGEST_SEARCH) throw new UsageError(`A search can have ${LONGEST_SEARCH} characters at most.`);
  const terms = [...oneLine(typed).matchAll(/"([^"]*)"|[^\s"]+/g)]
    .map(([word, phrase]) => phrase ?? word)
    .filter((term) => /[\p{L}\p{N}]/u.test(term));
  if (terms.length === 0) throw new UsageError("Give a word or a number to look for.");
  return terms;
}

/** The index matches by stems, so it is the beginning of a term that is looked for. */
function excerptOf(text: string, terms: readonly string[]): string {
  const stems = terms.map((term) => literally(term.slice(0, Math.max(4, term.length - 3))));
  const start = Math.max(0, text.search(new RegExp(stems.join("|"), "i")) - AROUND);
  return `${start > 0 ? "…" : ""}${shorten(oneLine(text.slice(start, start + 8 * AROUND)), 2 * AROUND + 20)}`;
}

/** The newest mails that have all the terms. */
export async function searchMail(office: Office, typed: string, most: number, progress?: Progress) {
  const terms = termsIn(typed);
  await catchUpOnWords(office, progress);
  // In quotation marks, none of it is read as the index's own syntax.
  const query = terms.map((term) => `"${term}"`).join(" ");
  return reading(office, async (desk) => {
    const found = await desk.tx.rows<{ id: number }>`
      SELECT rowid AS id FROM MailSearch WHERE MailSearch MATCH ${query} ORDER BY rowid DESC LIMIT ${most + 1}`;
    const mails = await mailsNumbered(
      desk,
      found.slice(0, most).map(({ id }) => id),
    );
    return {
      messages: mails.map(({ text, ...mail }) => ({ ...mail, excerpt: excerptOf(text, terms) })),
      more: found.length > most,
    };
  });
}

/** With its passwords hidden. */
export async function showMail(office: Office, id: number, progress?: Progress): Promise<WordedMail> {
  await catchUpOnWords(office, progress);
  const [mail] = await reading(office, (desk) => mailsNumbered(desk, [id]));
  if (mail) return mail;
  throw new TurnsheetError("unknown-mail", `No mail ${id} has been read. "turnsheet mail search" gives their numbers.`);
}
