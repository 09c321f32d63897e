import { sumOf } from "../../src/base/batches.ts";
import { orderForComputers, simulate } from "../../src/office/desk/simulation.ts";
import { findGame } from "../../src/office/games/positions.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { reading } from "../../src/office/home/office.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { inOffice } from "../office.ts";
import { costOf, cpuSecondsFor, type Figure, figureOf, secondsFor, times } from "./measuring.ts";
import { agedOffice, GAME, inCopy, inDatabase, inScratch } from "./offices.ts";
import { firstRelease } from "./releases.ts";
import { megabytesIn } from "./turns.ts";

const PLAN = { players: 50, start: "homeworld", turns: 25 } as const;
const IN_OFFICE = { players: PLAN.players, option: [`start=${PLAN.start}`] };

/** What is in use, since the file grows by fits. */
const bytesIn = (home: string): number =>
  inDatabase(home, (database) => Number(database.prepare("SELECT sum(pgsize) FROM dbstat").pluck().get()));

/** For each ship and colony, over the five turns up to the tenth and up to the fiftieth, of which one has a census. */
async function* fiftyTurns(home: string): AsyncGenerator<Figure> {
  await createOffice(home, { address: "gm@example.org" });
  const turns = await inOffice(home, async (office) => {
    // The first game warms the code, which would otherwise make the early turns look dear.
    await simulate(office, "warm", { ...IN_OFFICE, turns: 10, seed: "warm" }, () => undefined);
    await simulate(office, GAME, { ...IN_OFFICE, turns: 0, seed: "bench" }, () => undefined);
    const game = await reading(office, (desk) => findGame(desk, GAME));
    const costs: { cpuSeconds: number; bytes: number; units: number }[] = [];
    for (let turn = 1; turn <= 50; turn++) {
      const before = bytesIn(home);
      const cpuSeconds = await cpuSecondsFor(async () => {
        await runDraft(office, GAME);
        await releaseTurn(office, GAME, { force: true });
      });
      await orderForComputers(office, game);
      const where = { turn, entry: { gameId: game.id } };
      const { _sum } = await reading(office, ({ tx }) => tx.report.aggregate({ where, _sum: { units: true } }));
      costs.push({ cpuSeconds, bytes: bytesIn(home) - before, units: _sum.units ?? 0 });
    }
    return costs;
  });
  const [early, late] = [turns.slice(5, 10), turns.slice(45, 50)];
  const each = (some: typeof turns, field: "cpuSeconds" | "bytes"): number =>
    sumOf(some, (turn) => turn[field]) / sumOf(some, ({ units }) => units);
  const measures = [
    {
      field: "cpuSeconds",
      what: "Run and release",
      inWords: (seconds: number) => `${(1000 * seconds).toFixed(2)} CPU ms`,
    },
    { field: "bytes", what: "Storage", inWords: (bytes: number) => `${figureOf(bytes)} bytes` },
  ] as const;
  for (const { field, what, inWords } of measures)
    yield {
      work: `${what} for each ship and colony, turns 46 to 50 of 50 \`homeworld\` players, who have ${figureOf(late.at(-1)?.units ?? 0)}`,
      figure: `${inWords(each(late, field))}: ${times(each(late, field), each(early, field))}`,
      baseline: `Turns 6 to 10, with ${figureOf(early.at(-1)?.units ?? 0)}: ${inWords(each(early, field))}`,
      target: "1.5 times",
      holds: each(late, field) <= 1.5 * each(early, field),
    };
}

export async function* ageing(): AsyncGenerator<Figure> {
  yield* await inScratch(async (home) => {
    const figures: Figure[] = [];
    for await (const figure of fiftyTurns(home)) figures.push(figure);
    return figures;
  });
}

export async function* storage(): AsyncGenerator<Figure> {
  const old = await agedOffice(PLAN, firstRelease());
  const baseline = `0.1.0: ${megabytesIn(old).toFixed(1)} MB`;
  const fresh = await inScratch(async (home) => {
    await costOf(home, "init --address gm@example.org");
    await costOf(
      home,
      `simulate ${GAME} --players ${PLAN.players} --turns ${PLAN.turns} --start ${PLAN.start} --seed bench`,
    );
    return megabytesIn(home);
  });
  const work = "The database of 50 `homeworld` players after 25 turns";
  yield { work, figure: `${fresh.toFixed(1)} MB`, baseline, target: "20 MB", holds: fresh <= 20 };
  yield inCopy(old, async (home) => {
    const seconds = await secondsFor(() => costOf(home, "status"));
    const size = megabytesIn(home);
    return {
      work: "That of 0.1.0, upgraded",
      figure: `${size.toFixed(1)} MB, in ${seconds.toFixed(0)} s`,
      baseline,
      target: "20 MB",
      holds: size <= 20,
    };
  });
}
