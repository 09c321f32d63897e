import { statSync } from "node:fs";
import { join } from "node:path";
import { changeGame } from "../../src/office/desk/games.ts";
import { DATABASE_FILE } from "../../src/office/home/office.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { inOffice } from "../office.ts";
import { cpuSecondsFor, type Figure, median, repeated, times } from "./measuring.ts";
import { AGE, agedOffice, fileOrders, GAME, inCopy, padded } from "./offices.ts";

/** In this process, since the start-up of two commands would hide most of a difference. */
const cpuOfTurn = (home: string): Promise<number> =>
  inOffice(home, (office) =>
    cpuSecondsFor(async () => {
      await runDraft(office, GAME);
      await releaseTurn(office, GAME, { force: true });
    }),
  );

/** Bytes of the database, of the game's state in it, and of what it keeps for each turn: changes, events, orders, reports and their posting. */
const sizesIn = async (home: string) => ({
  ...(await inOffice(home, ({ database }) =>
    database.read(async (tx) => {
      const [row] = await tx.$queryRaw<{ state: bigint; kept: bigint }[]>`SELECT
        (SELECT sum(length(json)) FROM GameRecord) AS state,
        (SELECT sum(length(content)) FROM EntryBatch) + (SELECT sum(length(inputs)) FROM Entry) + (SELECT sum(length(document)) FROM Report)
        + (SELECT sum(length(text)) FROM Submission) + (SELECT sum(length(letter)) FROM OutboxItem) AS kept`;
      return { state: Number(row?.state), kept: Number(row?.kept) };
    }),
  )),
  file: statSync(join(home, DATABASE_FILE)).size,
});

/** From turn 10 on the ships stay where they are and only change their settings, so that the state keeps its size. */
export async function* ageing(): AsyncGenerator<Figure> {
  const [young, old] = await inCopy(await agedOffice(100), (early) =>
    inCopy(early, async (late) => {
      const stayPut = (home: string, last: number) =>
        inOffice(home, async (office) => {
          await office.database.write((tx) => tx.submission.deleteMany());
          // Or by the later turn all would be in debt, and a turn with held reports is other work.
          await changeGame(office, GAME, { creditLimit: "1000" }, undefined);
          for (let turn = AGE + 1; ; turn++) {
            await fileOrders(office, turn, (view) =>
              padded(
                view.ships.flatMap(({ number }) => [`SHIP ${number}`, "CANCEL", "RECALL"]),
                view,
              ),
            );
            if (turn === last) return;
            await runDraft(office, GAME);
            await releaseTurn(office, GAME, { force: true });
          }
        });
      await stayPut(early, AGE + 4);
      await stayPut(late, 104);
      const costs = await repeated(5, async () => [await inCopy(early, cpuOfTurn), await inCopy(late, cpuOfTurn)]);
      return Promise.all(
        [early, late].map(async (home, index) => ({
          ...(await sizesIn(home)),
          cpuSeconds: median(costs.map((pair) => pair[index] ?? 0)),
        })),
      );
    }),
  );
  if (!young || !old) return;
  const kilobytes = (bytes: number): string => `${Math.round(bytes / 1024).toLocaleString("en")} kB`;
  yield {
    work: "Turn 104 of 100 players, the median of five",
    figure: `${old.cpuSeconds.toFixed(2)} CPU s: ${times(old.cpuSeconds, young.cpuSeconds)}, for ${kilobytes(old.state)} of state`,
    baseline: `Turn 14: ${young.cpuSeconds.toFixed(2)} CPU s, for ${kilobytes(young.state)}`,
    target: "1.2 times",
    holds: old.cpuSeconds <= 1.2 * young.cpuSeconds,
  };
  const [grown, kept] = [(old.file - young.file) / 90, (old.kept - young.kept) / 90];
  yield {
    work: "The database's growth in each of those turns",
    figure: kilobytes(grown),
    baseline: `Changes, events, orders and reports: ${kilobytes(kept)}`,
    target: "Little more",
    holds: grown <= 1.5 * kept,
  };
}
