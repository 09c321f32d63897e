-- AlterTable
ALTER TABLE "Decision" ADD COLUMN "by" TEXT;
ALTER TABLE "Decision" ADD COLUMN "personId" INTEGER;

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN "ref" TEXT;

-- AlterTable
ALTER TABLE "Position" ADD COLUMN "extendedFor" INTEGER;
ALTER TABLE "Position" ADD COLUMN "score" REAL;

-- CreateTable
CREATE TABLE "Note" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "personId" INTEGER NOT NULL,
    "positionId" INTEGER,
    "turn" INTEGER,
    "at" DATETIME NOT NULL,
    "by" TEXT NOT NULL,
    "text" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Absence" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "positionId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    "first" INTEGER NOT NULL,
    "last" INTEGER NOT NULL,
    "until" DATETIME,
    "standIn" TEXT NOT NULL,
    "deputyId" INTEGER,
    "deputyHash" TEXT,
    "formerHash" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "MailText" (
    "mailId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "subject" TEXT NOT NULL,
    "words" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "ReplyCode" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "itemId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "asked" TEXT,
    "done" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Payment" (
    "ref" TEXT NOT NULL PRIMARY KEY,
    "amount" INTEGER NOT NULL,
    "parent" TEXT,
    "personId" INTEGER,
    "entryId" INTEGER,
    "payer" TEXT,
    "statedAmount" INTEGER,
    "statedCurrency" TEXT,
    "statedPersonId" INTEGER,
    "statedDay" TEXT,
    "statedFee" INTEGER NOT NULL DEFAULT 0,
    "isTotal" BOOLEAN NOT NULL DEFAULT false
);

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN "awayFrom" TEXT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "successorId" INTEGER;
ALTER TABLE "Game" ADD COLUMN "prizeDue" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Person" ADD COLUMN "otherEmails" TEXT;
ALTER TABLE "Person" ADD COLUMN "abroad" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Person" ADD COLUMN "ratedAs" TEXT;
ALTER TABLE "Person" ADD COLUMN "mergedInto" INTEGER;

-- CreateIndex
CREATE INDEX "Person_otherEmails_idx" ON "Person"("otherEmails");

-- CreateIndex
CREATE INDEX "Person_mergedInto_idx" ON "Person"("mergedInto");

-- CreateIndex
CREATE INDEX "Note_personId_idx" ON "Note"("personId");

-- CreateIndex
CREATE INDEX "Note_positionId_idx" ON "Note"("positionId");

-- CreateIndex
CREATE INDEX "Absence_positionId_idx" ON "Absence"("positionId");

-- CreateIndex
CREATE INDEX "ReplyCode_itemId_idx" ON "ReplyCode"("itemId");

-- CreateIndex
CREATE UNIQUE INDEX "Payment_entryId_key" ON "Payment"("entryId");

-- CreateIndex
CREATE INDEX "Payment_parent_idx" ON "Payment"("parent");

-- CreateIndex
CREATE INDEX "Payment_payer_idx" ON "Payment"("payer");

-- CreateIndex
CREATE INDEX "Payment_personId_idx" ON "Payment"("personId");

-- CreateIndex
CREATE INDEX "Submission_personId_idx" ON "Submission"("personId");

-- CreateIndex
CREATE INDEX "Decision_personId_idx" ON "Decision"("personId");

-- AlterTable
ALTER TABLE "Submission" ADD COLUMN "refused" TEXT;
