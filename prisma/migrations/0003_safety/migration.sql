CREATE TABLE "PastAddress" (
    "personId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,

    PRIMARY KEY ("personId", "email")
);

CREATE TABLE "Move" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "personId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

ALTER TABLE "Position" DROP COLUMN "orderedIn";
ALTER TABLE "Position" ADD COLUMN "droppedBy" INTEGER;

ALTER TABLE "Tenure" ADD COLUMN "droppedBy" INTEGER;
ALTER TABLE "Tenure" ADD COLUMN "undo" BLOB;

ALTER TABLE "Mail" ADD COLUMN "proved" TEXT;
ALTER TABLE "Mail" ADD COLUMN "allowedAt" DATETIME;
CREATE INDEX "Mail_allowedAt_idx" ON "Mail"("allowedAt");

ALTER TABLE "MailboxCursor" ADD COLUMN "drops" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "MailboxCursor" ADD COLUMN "refused" TEXT NOT NULL DEFAULT '[]';

ALTER TABLE "OutboxItem" ADD COLUMN "hasPasswords" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "OutboxItem" ADD COLUMN "entryId" INTEGER;
ALTER TABLE "OutboxItem" ADD COLUMN "positionId" INTEGER;
CREATE INDEX "OutboxItem_positionId_entryId_idx" ON "OutboxItem"("positionId", "entryId");

ALTER TABLE "Identity" ADD COLUMN "filedFrom" DATETIME;
ALTER TABLE "Identity" ADD COLUMN "unsentUpTo" INTEGER NOT NULL DEFAULT 0;

DROP INDEX "SignUp_gameId_email_key";

ALTER TABLE "Gazette" ADD COLUMN "entryId" INTEGER;
