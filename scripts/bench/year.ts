import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { writeOut } from "../../src/base/files.ts";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { findGame } from "../../src/office/games/positions.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { type Office, reading } from "../../src/office/home/office.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { inOffice } from "../office.ts";
import type { Figure } from "./measuring.ts";
import { GAME, inScratch, ordersMail, PASSWORD, viewsIn } from "./offices.ts";
import { TODAY } from "./releases.ts";

const PLAYERS = 8;

const START = "2027-01-04T00:00Z";

async function answerOf(service: ChildProcess): Promise<number> {
  const waiting = new AbortController();
  const died = once(service, "exit", waiting).then(([code]) =>
    Promise.reject(new Error(`The service ended with ${code}`)),
  );
  const [answer] = await Promise.race([once(service, "message", waiting), died]).finally(() => waiting.abort());
  return answer;
}

/** In a process of its own, bundled and tuned as the command is, so that the benchmark's memory is not counted. */
async function startService(home: string): Promise<ChildProcess> {
  // As deep as the command, so that it finds the templates.
  const outfile = join(TODAY.root, "dist/cli/year-service.mjs");
  const entryPoints = [join(TODAY.root, "scripts/bench/year-service.ts")];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  const service = fork(outfile, [home, START], { execArgv: ["--expose-gc"] });
  await answerOf(service).finally(() => rmSync(outfile));
  return service;
}

async function mailOrders(office: Office, week: number): Promise<void> {
  for await (const views of viewsIn(office, week - 1))
    for (const [player, view] of views)
      writeOut(
        join(office.home, "inbox", `${player}.eml`),
        ordersMail(player, week, computerOrders(view, "trader").join("\n")),
      );
}

async function playAYear(office: Office, service: ChildProcess): Promise<number[]> {
  const quarters: number[] = [];
  for (let week = 1; week <= 52; week++) {
    await mailOrders(office, week);
    service.send(week % 13 === 0);
    const megabytes = await answerOf(service);
    const { turn } = await reading(office, (desk) => findGame(desk, GAME));
    if (turn !== week) throw new Error(`Week ${week} ended at turn ${turn}`);
    if (week % 13 === 0) quarters.push(megabytes);
  }
  return quarters;
}

/** A weekly game by mail, with a pass of the service every four hours. The answer is its memory after each quarter. */
async function serveAYear(home: string): Promise<number[]> {
  await createOffice(home, { address: "gm@example.org" });
  return inOffice(home, async (office) => {
    office.now = () => new Date(START);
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
    const service = await startService(home);
    return playAYear(office, service).finally(() => service.kill());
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
