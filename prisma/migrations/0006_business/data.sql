-- Prisma's schema cannot say this. It keeps no copy of the text, and its rowid is the mail's id.
CREATE VIRTUAL TABLE "MailSearch" USING fts5(
  author, subject, words, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);
