-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN "positionId" INTEGER;
ALTER TABLE "LedgerEntry" ADD COLUMN "turn" INTEGER;

-- AlterTable
ALTER TABLE "QueueItem" ADD COLUMN "aboutId" INTEGER;
ALTER TABLE "QueueItem" ADD COLUMN "turn" INTEGER;

-- CreateTable
CREATE TABLE "WrittenReport" (
    "positionId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "seen" TEXT NOT NULL,
    "manuscript" BLOB,

    PRIMARY KEY ("positionId", "turn")
);

-- CreateTable
CREATE TABLE "StoredFile" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "positionId" INTEGER,
    "personId" INTEGER,
    "digest" TEXT NOT NULL,
    "content" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "World" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "records" BLOB NOT NULL
);

-- Every game so far is of Coreward.
CREATE TABLE "new_Game" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "engine" TEXT NOT NULL,
    "options" TEXT NOT NULL,
    "fingerprint" TEXT,
    "engineSource" TEXT,
    "takesDesigns" BOOLEAN NOT NULL DEFAULT false,
    "pace" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "deadline" DATETIME,
    "remindedOf" DATETIME,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "discardedTurn" INTEGER,
    "rerunOf" INTEGER,
    "rerunReason" TEXT,
    "status" TEXT NOT NULL,
    "lastTurn" INTEGER,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "ordersVersion" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL
);
INSERT INTO "new_Game" ("engine", "options", "takesDesigns", "createdAt", "deadline", "discardedTurn", "id", "lastTurn", "name", "ordersVersion", "pace", "paused", "remindedOf", "rerunOf", "rerunReason", "revision", "salt", "seed", "settings", "status", "turn")
SELECT 'coreward', json_object('start', "start", 'names', "names", 'winningWorlds', "winningWorlds"), "start" = 'homeworld', "createdAt", "deadline", "discardedTurn", "id", "lastTurn", "name", "ordersVersion", "pace", "paused", "remindedOf", "rerunOf", "rerunReason", "revision", "salt", "seed", "settings", "status", "turn" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_name_key" ON "Game"("name");

-- Prisma would copy each of these tables, which are the large ones.
ALTER TABLE "Entry" RENAME COLUMN "tidings" TO "news";
ALTER TABLE "StagedRecord" RENAME COLUMN "hex" TO "place";
ALTER TABLE "GameRecord" RENAME COLUMN "hex" TO "place";
DROP INDEX "GameRecord_gameId_hex_idx";
CREATE INDEX "GameRecord_gameId_place_idx" ON "GameRecord"("gameId", "place");
ALTER TABLE "OutboxItem" ADD COLUMN "topic" TEXT NOT NULL DEFAULT '';
ALTER TABLE "OutboxItem" ADD COLUMN "aboutId" INTEGER;
CREATE INDEX "OutboxItem_topic_aboutId_idx" ON "OutboxItem"("topic", "aboutId");
ALTER TABLE "Position" ADD COLUMN "keptCause" TEXT;
ALTER TABLE "Position" ADD COLUMN "units" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Position" ADD COLUMN "ownId" TEXT;
ALTER TABLE "Position" ADD COLUMN "waits" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Report" ADD COLUMN "ownId" TEXT;
ALTER TABLE "Report" ADD COLUMN "waits" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Position_ownId_idx" ON "Position"("ownId");
CREATE INDEX "Position_keptCause_idx" ON "Position"("keptCause");

-- CreateIndex
CREATE INDEX "StoredFile_gameId_digest_idx" ON "StoredFile"("gameId", "digest");

-- CreateIndex
CREATE INDEX "StoredFile_personId_idx" ON "StoredFile"("personId");

-- CreateIndex
CREATE INDEX "LedgerEntry_positionId_turn_idx" ON "LedgerEntry"("positionId", "turn");
