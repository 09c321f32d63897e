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

-- What receipts refused, for turns that are still to be run, or could be run again.
UPDATE "Submission" SET "refused" = '' WHERE "turn" >= (SELECT coalesce("turn", 0) FROM "Position" WHERE "id" = "positionId");
UPDATE "Submission" SET "refused" = found.lines FROM (
    SELECT id, group_concat(line, ' ') AS lines FROM (
      SELECT DISTINCT told.id, problem.value ->> 'line' AS line FROM (
        SELECT "aboutId" AS id, unpacked("data") -> '$.problems' AS problems FROM "QueueItem" WHERE "kind" = 'orders'
        -- Where orders are not reviewed, only the receipt itself has them.
        UNION ALL
        SELECT piece("cause", 2) + 0, unpacked("letter") -> '$.content.check.problems' FROM "OutboxItem"
        WHERE "cause" GLOB 'answer/receipt/[1-9]*'
      ) AS told, json_each(problems) AS problem
      WHERE problem.value ->> 'code' NOT IN ('earlier-order-withdrawn', 'early-end')
    ) GROUP BY id
) AS found WHERE "Submission"."id" = found.id AND "refused" IS NOT NULL;
