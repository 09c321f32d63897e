-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "changesDigest" TEXT;

-- CreateTable
CREATE TABLE "ReplacedRecord" (
    "entryId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "format" INTEGER,
    "json" TEXT,

    PRIMARY KEY ("entryId", "key"),
    CONSTRAINT "ReplacedRecord_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Knowledge" (
    "gameId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "key")
);

-- CreateTable
CREATE TABLE "PreparedOrders" (
    "positionId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "basis" TEXT NOT NULL,
    "content" BLOB NOT NULL
);

-- AlterTable
ALTER TABLE "Identity" ADD COLUMN "repacking" BOOLEAN NOT NULL DEFAULT false;
