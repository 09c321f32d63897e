import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { launch, type Page } from "puppeteer-core";
import { sumOf } from "../../src/base/batches.ts";
import { changeGame } from "../../src/office/desk/games.ts";
import { showOrders } from "../../src/office/orders/keyboard.ts";
import { browsersToTry } from "../../src/press/browser.ts";
import { BIN } from "../command.ts";
import { inOffice } from "../office.ts";
import { type Figure, figureOf, inSeconds, median, repeated } from "./measuring.ts";
import { AGE, agedOffice, GAME, inCopy, inDatabase, PASSWORD, viewsIn } from "./offices.ts";

const LATE_GAME = { players: 8, start: "homeworld", turns: 70 } as const;
const CROWD = { players: 200, start: "homeworld" } as const;
const FLOODERS = 50;

async function whileServing<Result>(home: string, work: (url: string) => Promise<Result>): Promise<Result> {
  const service = spawn(process.execPath, [BIN, "--home", home, "serve", "--web", "0"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  try {
    const [line] = await once(createInterface(service.stderr), "line");
    return await work(JSON.parse(line).url);
  } finally {
    service.kill();
    await once(service, "close");
  }
}

/** All that crosses the wire from the sign-in page to a desk that has checked its orders, with nothing cached. */
async function bytesToOpen(page: Page, url: string, player: number): Promise<number> {
  const [network, sizes] = [await page.createCDPSession(), [] as number[]];
  await network.send("Network.enable");
  network.on("Network.loadingFinished", ({ encodedDataLength }) => sizes.push(encodedDataLength));
  await page.goto(`${url}/play/${GAME}/${player}`);
  await page.type("[name=password]", `${PASSWORD}\n`);
  await page.waitForSelector(".checked table");
  await page.waitForNetworkIdle();
  return sumOf(sizes, (size) => size);
}

async function fiftyWorlds(home: string): Promise<Figure[]> {
  const empires = await inOffice(home, async (office) => {
    const views = [];
    for await (const batch of viewsIn(office, LATE_GAME.turns)) views.push(...batch);
    return views
      .map(([player, view]) => ({ player, worlds: view.colonies.length, size: JSON.stringify(view).length }))
      .sort((a, b) => b.size - a.size);
  });
  // Of those that are large enough, the one that knows most.
  const empire = empires.find(({ worlds }) => worlds >= 50);
  if (!empire) throw new Error("No empire of the late game has fifty worlds.");
  const [executablePath] = browsersToTry(process.env.TURNSHEET_BROWSER);
  const browser = await launch({ executablePath, args: ["--no-sandbox"], headless: "shell" });
  return whileServing(home, async (url) => {
    const page = await browser.newPage();
    const bytes = await bytesToOpen(page, url, empire.player);
    await page.type("#order-text", "ALL COLONIES\nBUILD MAX INDUSTRY\n", { delay: 250 });
    const checks = await page.evaluate(() => performance.getEntriesByName("check").map(({ duration }) => duration));
    const lines = String(await page.evaluate('document.getElementById("order-text").value')).split("\n").length;
    const [first = 0, ...later] = checks;
    return [
      {
        work: `The first load of the desk, for ${empire.worlds} worlds after turn ${LATE_GAME.turns}`,
        figure: `${figureOf(bytes / 1000)} kB`,
        baseline: "",
        target: "300 kB",
        holds: bytes < 300_000,
      },
      {
        work: `A check of its ${lines} lines in the browser, as ${later.length} changes are typed`,
        figure: `${inSeconds(median(later) / 1000)}; the slowest ${inSeconds(Math.max(...later) / 1000)}`,
        baseline: `The first, as the page opens: ${inSeconds(first / 1000)}`,
        target: "100 ms",
        holds: Math.max(...later) < 100,
      },
    ];
  }).finally(() => browser.close());
}

const from = (address: string) => ({ "X-Forwarded-For": address, "X-Forwarded-Proto": "https" });
const as = (player: number, password: string) => ({ Authorization: `Basic ${btoa(`${player}:${password}`)}` });

/** Each asks for pages and guesses passwords as fast as it is answered, from an address of its own. */
async function flood(url: string, signal: AbortSignal): Promise<number> {
  const counts = await Promise.all(
    Array.from({ length: FLOODERS }, async (_, index) => {
      let asked = 0;
      for (; !signal.aborted; asked++) {
        const headers = { ...from(`198.51.100.${index}`), ...as(1 + index, `guess-${asked}`) };
        await (await fetch(url + (asked % 2 ? "/" : `/api/games/${GAME}/orders`), { headers })).arrayBuffer();
      }
      return asked;
    }),
  );
  return sumOf(counts, (count) => count);
}

/** They come ever faster: half in the last fifteen seconds, and some just too late. */
async function lastMinute(home: string, isFlooded: boolean) {
  const deadline = 60_000 * Math.ceil((Date.now() + 75_000) / 60_000);
  const first = new Date(deadline).toISOString().slice(0, 16);
  const texts = await inOffice(home, async (office) => {
    await changeGame(office, GAME, { first, every: "1w", zone: "UTC", grace: "0m", remind: "0", review: "none" });
    return repeated(CROWD.players, async (index) => (await showOrders(office, GAME, index + 1)).orders.join("\n"));
  });
  inDatabase(home, (database) => database.exec("UPDATE Person SET formats = 'text'"));
  const turnNow = () => inDatabase(home, (database) => database.prepare("SELECT turn FROM Game").pluck().get());
  const markOf = (player: number): string => `Last ${player}th`;

  const { answers, releasedAfter, asked } = await whileServing(home, async (url) => {
    await setTimeout(deadline - 60_000 - Date.now());
    const ebb = new AbortController();
    const flooding = isFlooded ? flood(url, ebb.signal) : 0;
    const answers = await Promise.all(
      texts.map(async (text, index) => {
        await setTimeout(deadline - Date.now() - 60_000 * (index / CROWD.players) ** 2);
        const [player, sentAt] = [index + 1, performance.now()];
        const response = await fetch(`${url}/api/games/${GAME}/orders`, {
          method: "POST",
          headers: { ...from(`203.0.113.${player}`), ...as(player, PASSWORD) },
          body: `TURN ${AGE + 1}\n${text}\nCOLONY 1\nNAME "${markOf(player)}"`,
        });
        await response.arrayBuffer();
        return { player, isTaken: response.ok, seconds: (performance.now() - sentAt) / 1000 };
      }),
    );
    while (turnNow() === AGE) await setTimeout(100);
    const releasedAfter = (Date.now() - deadline) / 1000;
    ebb.abort();
    return { answers, releasedAfter, asked: await flooding };
  });
  const inTurn = await inOffice(home, async (office) => {
    const players = new Set<number>();
    for await (const batch of viewsIn(office, AGE + 1))
      for (const [player, { colonies }] of batch)
        if (colonies.some(({ name }) => name === markOf(player))) players.add(player);
    return players;
  });
  const taken = answers.filter(({ isTaken }) => isTaken);
  const lost = taken.filter(({ player }) => !inTurn.has(player)).length;
  const waits = answers.map(({ seconds }) => seconds);
  const figure = `${taken.length} acknowledged, of which ${lost} missed the turn. The median answer took ${inSeconds(median(waits))}, and the slowest ${inSeconds(Math.max(...waits))}`;
  return { figure, holds: lost === 0 && taken.length > 0, releasedAfter, asked };
}

export async function* site(): AsyncGenerator<Figure> {
  yield* await inCopy(await agedOffice(LATE_GAME), fiftyWorlds);
  const crowd = await agedOffice(CROWD);
  const quiet = await inCopy(crowd, (home) => lastMinute(home, false));
  const flooded = await inCopy(crowd, (home) => lastMinute(home, true));
  const target = "None missed";
  yield { ...quiet, work: "200 `homeworld` players send orders in a deadline's last minute", baseline: "", target };
  yield {
    ...flooded,
    work: `The same, while ${FLOODERS} strangers make ${figureOf(flooded.asked)} requests`,
    baseline: "",
    target,
  };
  yield {
    work: "From that deadline to the turn's release, in the flood",
    figure: inSeconds(flooded.releasedAfter),
    baseline: `Without it: ${inSeconds(quiet.releasedAfter)}`,
    target: "Within the same minute",
    holds: flooded.releasedAfter < 60,
  };
}
