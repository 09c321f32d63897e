-- CreateTable
CREATE TABLE "Person" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "postal" TEXT,
    "delivery" TEXT NOT NULL,
    "paper" TEXT,
    "formats" TEXT NOT NULL DEFAULT 'text html pdf',
    "emailFailure" TEXT,
    "zone" TEXT
);

-- CreateTable
CREATE TABLE "Game" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "deadline" DATETIME,
    "remindedOf" DATETIME,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "discardedTurn" INTEGER,
    "rerunOf" INTEGER,
    "rerunReason" TEXT,
    "names" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "lastTurn" INTEGER,
    "winningWorlds" INTEGER,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "ordersVersion" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Position" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "personId" INTEGER NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "pendingHash" TEXT,
    "secondHash" TEXT NOT NULL,
    "computer" TEXT,
    "turn" INTEGER,
    "over" BOOLEAN NOT NULL DEFAULT false,
    "takenIn" INTEGER NOT NULL DEFAULT -1,
    "orderedIn" INTEGER NOT NULL DEFAULT 0,
    "finalFor" INTEGER NOT NULL DEFAULT -1,
    "leaving" TEXT,
    "ranAt" DATETIME,
    "dueAt" DATETIME,
    "heardAt" DATETIME,
    "billedTurns" INTEGER NOT NULL DEFAULT 0,
    "billedIn" INTEGER,
    "heldSince" INTEGER,
    CONSTRAINT "Position_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Position_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Tenure" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "positionId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    "takenIn" INTEGER NOT NULL,
    "leftIn" INTEGER NOT NULL,
    "leftAt" DATETIME NOT NULL,
    CONSTRAINT "Tenure_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "positionId" INTEGER,
    "baseRevision" INTEGER NOT NULL,
    "ordersVersion" INTEGER NOT NULL,
    "complete" BOOLEAN NOT NULL DEFAULT false,
    "final" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER,
    "releasedAt" DATETIME,
    "rulesVersion" INTEGER NOT NULL,
    "takenBack" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "tidings" BLOB NOT NULL,
    "inputs" BLOB NOT NULL,
    CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Overruling" (
    "gameId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "subject" TEXT NOT NULL,
    "result" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "turn", "subject"),
    CONSTRAINT "Overruling_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Embellishment" (
    "positionId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "about" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    PRIMARY KEY ("positionId", "turn", "about"),
    CONSTRAINT "Embellishment_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EntryBatch" (
    "entryId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "batch" INTEGER NOT NULL,
    "content" BLOB NOT NULL,

    PRIMARY KEY ("entryId", "kind", "batch"),
    CONSTRAINT "EntryBatch_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GameRecord" (
    "gameId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "owner" INTEGER,
    "hex" TEXT,
    "format" INTEGER NOT NULL,
    "json" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "key")
);

-- CreateTable
CREATE TABLE "StagedRecord" (
    "entryId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "owner" INTEGER,
    "hex" TEXT,
    "format" INTEGER NOT NULL,
    "json" TEXT NOT NULL,

    PRIMARY KEY ("entryId", "key"),
    CONSTRAINT "StagedRecord_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Report" (
    "entryId" INTEGER NOT NULL,
    "positionId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "units" INTEGER NOT NULL,
    "ordered" BOOLEAN NOT NULL,
    "over" BOOLEAN NOT NULL,
    "differs" BOOLEAN NOT NULL,
    "document" BLOB NOT NULL,

    PRIMARY KEY ("entryId", "positionId"),
    CONSTRAINT "Report_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Report_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "source" TEXT NOT NULL,
    "arrivedAt" DATETIME NOT NULL,
    "outcome" TEXT,
    "fingerprint" TEXT,
    "digest" TEXT NOT NULL,
    "folder" TEXT NOT NULL DEFAULT 'inbox',
    "author" TEXT,
    "takenFor" INTEGER,
    "about" TEXT,
    "sender" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "size" INTEGER NOT NULL,
    "raw" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "MailboxCursor" (
    "mailbox" TEXT NOT NULL PRIMARY KEY,
    "uidValidity" TEXT NOT NULL,
    "lastUid" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Submission" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "positionId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "mailId" INTEGER,
    "text" TEXT NOT NULL,
    "corrected" TEXT,
    "counted" BOOLEAN NOT NULL,
    "writtenAt" DATETIME NOT NULL,
    "receivedAt" DATETIME NOT NULL,
    CONSTRAINT "Submission_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Submission_mailId_fkey" FOREIGN KEY ("mailId") REFERENCES "Mail" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SpecialAction" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "positionId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "answer" TEXT,
    "effects" TEXT NOT NULL DEFAULT '',
    "reportedIn" INTEGER,
    CONSTRAINT "SpecialAction_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "QueueItem" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "gameId" INTEGER,
    "positionId" INTEGER,
    "data" BLOB NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "putOffAt" DATETIME,
    "resolvedAt" DATETIME,
    "resolution" TEXT,
    CONSTRAINT "QueueItem_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "QueueItem_positionId_fkey" FOREIGN KEY ("positionId") REFERENCES "Position" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OutboxItem" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "cause" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "personId" INTEGER,
    "recipient" TEXT NOT NULL,
    "letter" BLOB NOT NULL,
    "status" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "deferrals" INTEGER NOT NULL DEFAULT 0,
    "retryAt" DATETIME,
    "batchId" INTEGER,
    "messageId" TEXT NOT NULL,
    "lastError" TEXT,
    "createdAt" DATETIME NOT NULL,
    "sentAt" DATETIME
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL,
    "gameId" INTEGER,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "reason" TEXT,
    "intervention" TEXT,
    "itemId" INTEGER,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "undo" BLOB
);

-- CreateTable
CREATE TABLE "Identity" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "token" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "sheetKey" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "restored" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "OutboxPause" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "reason" TEXT NOT NULL,
    "until" DATETIME
);

-- CreateTable
CREATE TABLE "Cover" (
    "entryId" INTEGER NOT NULL,
    "positionId" INTEGER NOT NULL,
    "json" TEXT NOT NULL,

    PRIMARY KEY ("entryId", "positionId")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "personId" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "kind" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "note" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    CONSTRAINT "LedgerEntry_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StandBy" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "personId" INTEGER NOT NULL,
    CONSTRAINT "StandBy_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "StandBy_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignUp" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "gameId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "details" BLOB NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Article" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "positionId" INTEGER,
    "turn" INTEGER NOT NULL,
    "offered" TEXT NOT NULL,
    "text" TEXT,
    "issue" INTEGER
);

-- CreateTable
CREATE TABLE "Gazette" (
    "gameId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "content" BLOB NOT NULL,

    PRIMARY KEY ("gameId", "number")
);

-- CreateTable
CREATE TABLE "PrintBatch" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "printedAt" DATETIME NOT NULL,
    "postedAt" DATETIME
);

-- CreateTable
CREATE TABLE "SheetLayout" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "pages" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "ScanImage" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "scan" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "personId" INTEGER,
    "positionId" INTEGER,
    "turn" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "image" BLOB NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Person_email_key" ON "Person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Game_name_key" ON "Game"("name");

-- CreateIndex
CREATE INDEX "Position_personId_idx" ON "Position"("personId");

-- CreateIndex
CREATE INDEX "Position_dueAt_idx" ON "Position"("dueAt");

-- CreateIndex
CREATE INDEX "Position_leaving_idx" ON "Position"("leaving");

-- CreateIndex
CREATE UNIQUE INDEX "Position_gameId_number_key" ON "Position"("gameId", "number");

-- CreateIndex
CREATE INDEX "Tenure_personId_idx" ON "Tenure"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_gameId_revision_key" ON "Entry"("gameId", "revision");

-- CreateIndex
CREATE INDEX "GameRecord_gameId_owner_idx" ON "GameRecord"("gameId", "owner");

-- CreateIndex
CREATE INDEX "GameRecord_gameId_hex_idx" ON "GameRecord"("gameId", "hex");

-- CreateIndex
CREATE INDEX "Report_positionId_turn_idx" ON "Report"("positionId", "turn");

-- CreateIndex
CREATE UNIQUE INDEX "Mail_fingerprint_key" ON "Mail"("fingerprint");

-- CreateIndex
CREATE INDEX "Mail_outcome_arrivedAt_idx" ON "Mail"("outcome", "arrivedAt");

-- CreateIndex
CREATE INDEX "Mail_digest_idx" ON "Mail"("digest");

-- CreateIndex
CREATE INDEX "Mail_author_idx" ON "Mail"("author");

-- CreateIndex
CREATE INDEX "Mail_sender_arrivedAt_idx" ON "Mail"("sender", "arrivedAt");

-- CreateIndex
CREATE INDEX "Submission_positionId_turn_idx" ON "Submission"("positionId", "turn");

-- CreateIndex
CREATE INDEX "SpecialAction_positionId_reportedIn_idx" ON "SpecialAction"("positionId", "reportedIn");

-- CreateIndex
CREATE UNIQUE INDEX "QueueItem_cause_key" ON "QueueItem"("cause");

-- CreateIndex
CREATE INDEX "QueueItem_resolvedAt_idx" ON "QueueItem"("resolvedAt");

-- CreateIndex
CREATE INDEX "QueueItem_positionId_idx" ON "QueueItem"("positionId");

-- CreateIndex
CREATE UNIQUE INDEX "OutboxItem_cause_key" ON "OutboxItem"("cause");

-- CreateIndex
CREATE UNIQUE INDEX "OutboxItem_messageId_key" ON "OutboxItem"("messageId");

-- CreateIndex
CREATE INDEX "OutboxItem_status_idx" ON "OutboxItem"("status");

-- CreateIndex
CREATE INDEX "OutboxItem_sentAt_idx" ON "OutboxItem"("sentAt");

-- CreateIndex
CREATE INDEX "OutboxItem_recipient_createdAt_idx" ON "OutboxItem"("recipient", "createdAt");

-- CreateIndex
CREATE INDEX "OutboxItem_personId_status_idx" ON "OutboxItem"("personId", "status");

-- CreateIndex
CREATE INDEX "Decision_itemId_idx" ON "Decision"("itemId");

-- CreateIndex
CREATE UNIQUE INDEX "LedgerEntry_cause_key" ON "LedgerEntry"("cause");

-- CreateIndex
CREATE INDEX "LedgerEntry_personId_amount_idx" ON "LedgerEntry"("personId", "amount");

-- CreateIndex
CREATE UNIQUE INDEX "StandBy_gameId_personId_key" ON "StandBy"("gameId", "personId");

-- CreateIndex
CREATE UNIQUE INDEX "SignUp_gameId_email_key" ON "SignUp"("gameId", "email");

-- CreateIndex
CREATE INDEX "Article_gameId_issue_idx" ON "Article"("gameId", "issue");

-- CreateIndex
CREATE INDEX "Article_positionId_turn_idx" ON "Article"("positionId", "turn");

-- CreateIndex
CREATE INDEX "ScanImage_scan_idx" ON "ScanImage"("scan");

-- CreateIndex
CREATE INDEX "ScanImage_digest_idx" ON "ScanImage"("digest");

-- CreateIndex
CREATE INDEX "ScanImage_positionId_turn_idx" ON "ScanImage"("positionId", "turn");

