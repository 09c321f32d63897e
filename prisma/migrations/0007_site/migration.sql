-- CreateTable
CREATE TABLE "Pass" (
    "digest" TEXT NOT NULL,
    "positionId" INTEGER NOT NULL,
    "isLink" BOOLEAN NOT NULL,
    "grounds" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,

    PRIMARY KEY ("digest", "positionId")
);

-- CreateTable
CREATE TABLE "Bulletin" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "turn" INTEGER NOT NULL,
    "gazette" INTEGER NOT NULL
);

-- CreateIndex
CREATE INDEX "Pass_positionId_idx" ON "Pass"("positionId");

