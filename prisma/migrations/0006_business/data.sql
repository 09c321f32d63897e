-- Prisma's schema cannot say this. It keeps no copy of the text, and its rowid is the mail's id.
CREATE VIRTUAL TABLE "MailSearch" USING fts5(
  author, subject, words, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);

-- Earlier decisions name a person only in their subject, or through whoever held their item's position.
UPDATE "Decision" SET "personId" = CAST(substr("subject", 9) AS INTEGER) WHERE "subject" GLOB 'Account [1-9]*';
UPDATE "Decision" SET "personId" = coalesce(
  (SELECT t."personId" FROM "Tenure" t WHERE t."positionId" = p."id" AND t."leftAt" > i."createdAt" ORDER BY t."id" LIMIT 1),
  p."personId"
) FROM "QueueItem" i JOIN "Position" p ON p."id" = i."positionId" WHERE i."id" = "Decision"."itemId";
