import { join } from "node:path";
import { pino } from "pino";
import { sumOf } from "../../src/base/batches.ts";
import { writeOut } from "../../src/base/files.ts";
import { later, MINUTE } from "../../src/base/waiting.ts";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import { findGame } from "../../src/office/games/positions.ts";
import { type Office, reading } from "../../src/office/home/office.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { keepSchedules } from "../../src/office/service/clock.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { lastViews } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { type Figure, inSeconds, repeated, secondsFor, times } from "./measuring.ts";
import { AGE, agedOffice, GAME, inCopy, ordersMail } from "./offices.ts";

/** One of them has a census. */
const TURNS = 5;
const PLAYERS = 8;

async function sendOrders(office: Office, player: number, turn: number): Promise<void> {
  const game = await reading(office, (desk) => findGame(desk, GAME));
  const view = (await lastViews(office, game, [player], turn - 1)).get(player);
  if (!view) throw new Error(`Player ${player} has no report`);
  writeOut(
    join(office.home, "inbox", "orders.eml"),
    ordersMail(player, turn, computerOrders(view, strategyFor(player)).join("\n")),
  );
  const now = later(office.now(), 2 * MINUTE);
  office.now = () => now;
}

/** Seconds for each pass of the service, from a player's mail in the inbox to their report sent as text. */
const rollingTurns = async (players: number): Promise<number[]> =>
  inCopy(await agedOffice({ players, start: "homeworld" }), (home) =>
    inOffice(home, async (office) => {
      const pass = () => serveOnce(office, pino({ enabled: false }), new AbortController().signal);
      const settings = JSON.stringify({ review: "none", every: 1, wait: 0, fees: { plan: "per-turn", turn: 250 } });
      await office.database.write(async (tx) => {
        await tx.game.updateMany({ data: { pace: "rolling", settings } });
        await tx.person.updateMany({ data: { formats: "text" } });
        await tx.submission.deleteMany();
      });
      // The first player to get so far brings on the gazette, which is a mail to everybody; and the first pass, a backup.
      for (let turn = AGE + 1; turn <= AGE + TURNS; turn++) {
        await sendOrders(office, PLAYERS + 1, turn);
        await pollMail(office);
        await keepSchedules(office, async () => undefined);
      }
      await office.database.write((tx) => tx.outboxItem.updateMany({ data: { status: "sent" } }));
      await pass();

      return repeated(PLAYERS * TURNS, async (index) => {
        const player = 1 + Math.floor(index / TURNS);
        await sendOrders(office, player, AGE + 1 + (index % TURNS));
        return secondsFor(async () => {
          if (!(await pass()).sent.some(({ kind }) => kind === "report"))
            throw new Error(`The report of player ${player} was not sent`);
        });
      });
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
