import { statSync } from "node:fs";
import { join } from "node:path";
import { sumOf } from "../../src/base/batches.ts";
import { DATABASE_FILE } from "../../src/office/office.ts";
import { takeOrderText } from "../../src/office/orders.ts";
import { keepSchedules } from "../../src/office/schedule/keeping.ts";
import { lastViews } from "../../src/office/turns/actors.ts";
import { releaseTurn } from "../../src/office/turns/releasing.ts";
import { runDraft } from "../../src/office/turns/running.ts";
import { reportText } from "../../src/reports/text.ts";
import { inOffice } from "../office.ts";
import { type Cost, costOf, type Figure, inSeconds, median, repeated, secondsFor, times } from "./measuring.ts";
import { AGE, agedOffice, fileOrders, GAME, inCopy, keenOrders, padded, viewsIn } from "./offices.ts";

async function costOfTurn(home: string): Promise<Cost> {
  const both = [await costOf(home, `turn run ${GAME}`), await costOf(home, `turn release ${GAME} --force`)];
  return {
    seconds: sumOf(both, ({ seconds }) => seconds),
    cpuSeconds: sumOf(both, ({ cpuSeconds }) => cpuSeconds),
    megabytes: Math.max(...both.map(({ megabytes }) => megabytes)),
  };
}

const inWords = ({ cpuSeconds, megabytes }: Cost): string =>
  `${cpuSeconds.toFixed(1)} CPU s, ${Math.round(megabytes)} MB`;

async function textReports(home: string): Promise<{ cpuSeconds: number; lines: number }> {
  return inOffice(home, async (office) => {
    const sent = await office.database.read((tx) => tx.submission.findMany({ select: { text: true } }));
    let cpuSeconds = 0;
    for await (const reports of viewsIn(office, AGE + 1)) {
      const before = process.cpuUsage();
      for (const [, report] of reports) reportText(report);
      const { user, system } = process.cpuUsage(before);
      cpuSeconds += (user + system) / 1e6;
    }
    return { cpuSeconds, lines: sumOf(sent, ({ text }) => text.split("\n").length) };
  });
}

export async function* turns(largest: number): AsyncGenerator<Figure> {
  const small = await inCopy(await agedOffice(100), costOfTurn);
  const { cost, text } = await inCopy(await agedOffice(1000), async (home) => ({
    cost: await costOfTurn(home),
    text: await textReports(home),
  }));
  yield {
    work: `Run and release for 1,000 players, ${text.lines.toLocaleString("en")} order lines`,
    figure: inWords(cost),
    baseline: `100 players: ${inWords(small)}`,
    target: "5 CPU s, 400 MB",
    holds: cost.cpuSeconds <= 5 && cost.megabytes <= 400,
  };
  yield {
    work: "Their text reports",
    figure: `${text.cpuSeconds.toFixed(1)} CPU s`,
    baseline: "The above",
    target: "1 s",
    holds: text.cpuSeconds <= 1,
  };
  if (largest <= 1000) return;
  const large = await inCopy(await agedOffice(largest), costOfTurn);
  const work = `Run and release for ${largest.toLocaleString("en")} players`;
  yield {
    work,
    figure: `${large.cpuSeconds.toFixed(0)} CPU s: ${times(large.cpuSeconds, cost.cpuSeconds)}`,
    baseline: `1,000 players: ${cost.cpuSeconds.toFixed(1)} CPU s`,
    target: "12 times",
    holds: large.cpuSeconds <= 12 * cost.cpuSeconds,
  };
  yield {
    work: "Its memory",
    figure: `${(large.megabytes / 1024).toFixed(1)} GB`,
    baseline: `1,000 players: ${Math.round(cost.megabytes)} MB`,
    target: "2 GB",
    holds: large.megabytes <= 2048,
  };
}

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
      const costs = await repeated(5, async () => [await inCopy(early, costOfTurn), await inCopy(late, costOfTurn)]);
      return Promise.all(
        [early, late].map(async (home, index) => ({
          ...(await sizesIn(home)),
          cpuSeconds: median(costs.map((pair) => pair[index]?.cpuSeconds ?? 0)),
        })),
      );
    }),
  );
  if (!young || !old) return;
  const kilobytes = (bytes: number): string => `${Math.round(bytes / 1024).toLocaleString("en")} kB`;
  yield {
    work: "Turn 104 of 100 players, the median of five",
    figure: `${old.cpuSeconds.toFixed(1)} CPU s: ${times(old.cpuSeconds, young.cpuSeconds)}, for ${kilobytes(old.state)} of state`,
    baseline: `Turn 14: ${young.cpuSeconds.toFixed(1)} CPU s, for ${kilobytes(young.state)}`,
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

/** Seconds for the service to run and release one turn, for each of five turns of eight players. One turn in five has a census. */
const rollingTurns = async (players: number): Promise<number[]> =>
  inCopy(await agedOffice(players), (home) =>
    inOffice(home, async (office) => {
      const settings = JSON.stringify({ review: "none", every: 1, fees: { plan: "per-turn", turn: 250 } });
      await office.database.write((tx) => tx.game.updateMany({ data: { pace: "rolling", settings } }));
      const seconds = await repeated(45, async (index) => {
        const [player, turn] = [1 + Math.floor(index / 5), AGE + (index % 5)];
        const view = (await lastViews(office, [player], turn)).get(player);
        if (view) await takeOrderText(office, GAME, player, keenOrders(view).join("\n"), true);
        await office.database.write((tx) =>
          tx.position.update({ where: { id: player }, data: { dueAt: office.now() } }),
        );
        return secondsFor(async () => {
          const deeds = await keepSchedules(office, async () => undefined);
          if (deeds.at(-1)?.did !== "released") throw new Error(`The turn of player ${player} was not released`);
        });
      });
      // The first player warms the service up, and brings on the gazette, which is a mail to everybody.
      return seconds.slice(5);
    }),
  );

export async function* rolling(largest: number): AsyncGenerator<Figure> {
  await rollingTurns(100);
  const mean = (seconds: number[]): number => sumOf(seconds, Number) / seconds.length;
  const [small, large] = [mean(await rollingTurns(100)), mean(await rollingTurns(largest))];
  yield {
    work: `One rolling turn among ${largest.toLocaleString("en")} players, the mean of 40`,
    figure: `${inSeconds(large)}: ${times(large, small)}`,
    baseline: `Among 100: ${inSeconds(small)}`,
    target: "2 times",
    holds: large <= 2 * small,
  };
}
