import { compress, expand } from "../../store/blobs.ts";
import type { Desk } from "../home/office.ts";

/** With no password in either. */
export interface MailWords {
  subject: string;
  text: string;
}

export const NO_WORDS: MailWords = { subject: "", text: "" };

export async function keepWords(
  { tx }: Desk,
  mailId: number,
  from: string | null,
  { subject, text }: MailWords,
): Promise<void> {
  tx.insert("MailText", { mailId, subject, words: new Uint8Array(compress(text)) });
  if (subject || text)
    await tx.run`INSERT INTO MailSearch (rowid, author, subject, words) VALUES (${mailId}, ${from}, ${subject}, ${text})`;
}

export async function forgetWords({ tx }: Desk, mailIds: readonly number[]): Promise<void> {
  const ids = JSON.stringify(mailIds);
  await tx.run`UPDATE MailText SET subject = '', words = ${compress("")} WHERE mailId IN (SELECT value FROM json_each(${ids}))`;
  await tx.run`DELETE FROM MailSearch WHERE rowid IN (SELECT value FROM json_each(${ids}))`;
  // A deleted row is only marked, and its words stay in the index until that is rewritten.
  await tx.run`INSERT INTO MailSearch (MailSearch) VALUES ('optimize')`;
}

export interface WordedMail extends MailWords {
  id: number;
  at: Date;
  from: string | null;
  outcome: string;
}

/** The newest first. */
export async function mailsNumbered({ tx }: Desk, ids: readonly number[]): Promise<WordedMail[]> {
  const rows = await tx.rows<Omit<WordedMail, "text"> & { words: Uint8Array }>`
    SELECT id, arrivedAt AS at, author AS "from", outcome, subject, words FROM Mail JOIN MailText ON mailId = id
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) ORDER BY id DESC`;
  return rows.map(({ words, ...mail }) => ({ ...mail, text: expand(words) }));
}
