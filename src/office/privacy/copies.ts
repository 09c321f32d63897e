import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { filesUnder } from "../../base/files.ts";
import { headOf } from "../../mail/own-mail.ts";
import type { OutboxItem } from "../../store/database.ts";
import { digestOf } from "../intake/stored-mail.ts";

/** What is being erased from the database, and may have been written to a file too. */
export interface Erased {
  /** Digests. */
  mails: readonly string[];
  files: readonly string[];
  images: readonly string[];
  letters: readonly Pick<OutboxItem, "messageId">[];
  /** As they begin the names of files in unsent/. */
  typed: readonly string[];
}

/** The moderator may keep files of their own in these folders, so a copy is known by its name and what is in it. */
export function copiesOf(home: string, { mails, files, images, letters, typed }: Erased): string[] {
  const named = (folder: string, pattern: RegExp): string[] =>
    filesUnder(join(home, folder)).filter((file) => pattern.test(basename(file)));
  const isAmong = (digests: readonly string[]) => (file: string) =>
    digests.includes(digestOf({ raw: readFileSync(file) }));
  const isLetter = (file: string): boolean => {
    const head = headOf(readFileSync(file));
    return letters.some(({ messageId }) => head.includes(messageId));
  };
  return [
    ...named("scans", /^\d+-(\w+-)?page-\d+-.+\.(png|jpg)$/).filter(isAmong(images)),
    ...named("files", /^[0-9a-f]{16}-/).filter((file) => files.includes(basename(file).slice(0, 16))),
    ...named(join("inbox", "read"), /^\d+-/).filter(isAmong(mails)),
    ...named("outbox", /^\d{6,}-[a-z]+\.eml$/).filter(isLetter),
    ...named("unsent", /^item-.+\.txt$/).filter((file) =>
      typed.some((key) => basename(file).startsWith(`item-${key}-`)),
    ),
  ];
}
