import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { pino } from "pino";
import { writeOut } from "../../src/base/files.ts";
import { DAY, HOUR, later, rest } from "../../src/base/waiting.ts";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { findGame } from "../../src/office/games/positions.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { type Office, reading } from "../../src/office/home/office.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { inOffice } from "../office.ts";
import type { Figure } from "./measuring.ts";
import { GAME, inScratch, ordersMail, PASSWORD, viewsIn } from "./offices.ts";

const PLAYERS = 8;

async function megabytesInUse(): Promise<number> {
  setFlagsFromString("--expose-gc");
  // Buffers, and whatever a finaliser holds, are let go only some time after a collection.
  for (let round = 0; round < 3; round++) {
    runInNewContext("gc")();
    await rest(200);
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

/** A function of its own, so that the reports which it reads are not counted as the service's. */
async function mailOrders(office: Office, week: number): Promise<void> {
  for await (const views of viewsIn(office, week - 1))
    for (const [player, view] of views)
      writeOut(
        join(office.home, "inbox", `${player}.eml`),
        ordersMail(player, week, computerOrders(view, "trader").join("\n")),
      );
}

/** A weekly game by mail, with a pass of the service every four hours. The answer is its memory after each quarter. */
async function serveAYear(home: string): Promise<number[]> {
  await createOffice(home, { address: "gm@example.org" });
  return inOffice(home, async (office) => {
    let now = new Date("2027-01-04T00:00Z");
    office.now = () => now;
    await createGame(office, GAME, {
      option: ["start=homeworld"],
      seed: "bench",
      first: "2027-01-10T18:00",
      every: "1w",
      zone: "UTC",
      review: "none",
    });
    const numbers = Array.from({ length: PLAYERS }, (_, index) => index + 1);
    await addPlayers(
      office,
      GAME,
      numbers.map((player) => ({
        name: `Player ${player}`,
        email: `player${player}@example.org`,
        password: PASSWORD,
        formats: "text json",
      })),
    );
    await startGame(office, GAME);
    const quarters: number[] = [];
    for (let week = 1; week <= 52; week++) {
      await mailOrders(office, week);
      for (const end = later(now, 7 * DAY); now < end; now = later(now, 4 * HOUR))
        await serveOnce(office, pino({ enabled: false }), new AbortController().signal);
      const { turn } = await reading(office, (desk) => findGame(desk, GAME));
      if (turn !== week) throw new Error(`Week ${week} ended at turn ${turn}`);
      if (week % 13 === 0) quarters.push(await megabytesInUse());
    }
    return quarters;
  });
}

export async function* year(): AsyncGenerator<Figure> {
  const [first = 0, ...others] = await inScratch(serveAYear);
  yield {
    work: `The service's memory in use, over a simulated year of a weekly game of ${PLAYERS}`,
    figure: `${others.map((megabytes) => megabytes.toFixed(0)).join(", ")} MB after each later quarter`,
    baseline: `After the first: ${first.toFixed(0)} MB`,
    target: "Flat: within a tenth",
    holds: Math.max(...others) <= 1.1 * first,
  };
}
