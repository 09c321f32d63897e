import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { inBatches } from "../../src/base/batches.ts";
import { packagePath } from "../../src/base/package.ts";
import type { Start } from "../../src/engines/coreward/rules/house.ts";
import { RULES_VERSION } from "../../src/engines/coreward/rules/records.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import { orderForComputers, startComputerGame } from "../../src/office/desk/simulation.ts";
import { hashPassword } from "../../src/office/games/passwords.ts";
import { activeSeats, comingTurn, findGame } from "../../src/office/games/positions.ts";
import { DATABASE_FILE, type Office, reading, writing } from "../../src/office/home/office.ts";
import { OrderFile } from "../../src/office/orders/order-file.ts";
import { ENGINES_STAMP, keepPrepared } from "../../src/office/orders/prepared.ts";
import { closing } from "../../src/store/connections.ts";
import { lastViews } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { costOf } from "./measuring.ts";
import { TODAY } from "./releases.ts";

export const GAME = "bench";
export const PASSWORD = "quartz-heron";
export const AGE = 10;

export const ordersMail = (player: number, turn: number, text: string): string =>
  `From: player${player}@example.org\nTo: gm@example.org\nSubject: Orders\nMessage-ID: <${player}.${turn}@example.org>\n\n` +
  `ORDERS ${GAME} ${player} ${PASSWORD}\nTURN ${turn}\n${text}\nEND\n`;

/** For tables that every release has. */
export const inDatabase = <Result>(home: string, work: (database: Sqlite.Database) => Result): Result =>
  closing(new Sqlite(join(home, DATABASE_FILE)), work);

export async function* viewsIn(
  office: Office,
  turn: number,
  most?: number,
): AsyncGenerator<[id: number, report: View][]> {
  const { game, positions } = await reading(office, async (desk) => ({
    game: await findGame(desk, GAME),
    positions: await desk.tx.position.findMany({ where: { over: false }, select: { id: true }, take: most }),
  }));
  for (const batch of inBatches(
    positions.map(({ id }) => id),
    100,
  ))
    yield [...(await lastViews(office, game, batch, turn))];
}

export interface Plan {
  players: number;
  start: Start;
  turns?: number;
}

/** As `simulate` leaves it. Today's is made sooner, by having the computers file only their last orders. */
async function simulate(home: string, { players, start, turns = AGE }: Plan, release = TODAY): Promise<void> {
  await costOf(home, "init --address gm@example.org", {}, release);
  if (release !== TODAY) {
    await costOf(
      home,
      `simulate ${GAME} --players ${players} --turns ${turns} --start ${start} --seed bench`,
      {},
      release,
    );
    return;
  }
  const game = await inOffice(home, (office) =>
    startComputerGame(office, GAME, { players, option: [`start=${start}`], seed: "bench" }),
  );
  for (let turn = 1; turn <= turns; turn++)
    for (const step of ["run", "release"]) await costOf(home, `turn ${step} ${GAME}`);
  await inOffice(home, (office) => orderForComputers(office, game));
}

/** A reading of orders holds only for the build that made it, and a turn is measured as it would follow their intake. */
async function withOrdersReadAgain(home: string): Promise<string> {
  const stamp = join(home, ENGINES_STAMP);
  if (existsSync(stamp)) return home;
  await inOffice(home, async (office) => {
    const seats = await reading(office, async (desk) => activeSeats(desk, (await findGame(desk, GAME)).id));
    for (const seat of seats)
      await writing(office, async (desk) => {
        const { prepared, submissions } = await OrderFile.open(desk, seat, comingTurn(seat));
        if (prepared && submissions.length > 0) await keepPrepared(desk, seat.id, prepared);
      });
  });
  for (const old of readdirSync(home).filter((name) => /^[\da-f]{64}$/.test(name))) rmSync(join(home, old));
  writeFileSync(stamp, "");
  return home;
}

/**
 * An office whose game computer players have played for ten turns, now in the hands of people who have sent the orders
 * that the computers would have. A position's id is its number, and its person's id. It is kept in .cache/.
 */
export async function agedOffice(plan: Plan, release = TODAY): Promise<string> {
  const { players, start, turns = AGE } = plan;
  const home = packagePath(
    `.cache/bench/${players}-${start}-${turns}-${release === TODAY ? `rules-${RULES_VERSION}` : release.name}`,
  );
  if (existsSync(home)) return release === TODAY ? withOrdersReadAgain(home) : home;
  console.error(`Playing ${turns} turns of ${players} ${start} players with ${release.name}, once.`);
  const part = `${home}.part`;
  rmSync(part, { recursive: true, force: true });
  mkdirSync(part, { recursive: true });
  await simulate(part, plan, release);
  const passwordHash = await hashPassword(PASSWORD);
  inDatabase(part, (database) => {
    database.exec("UPDATE Person SET delivery = 'email', email = 'player' || id || '@example.org'");
    database.prepare("UPDATE Position SET computer = NULL, passwordHash = ?").run(passwordHash);
  });
  renameSync(part, home);
  return home;
}

export function inScratch<Result>(work: (home: string) => Promise<Result>): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), "turnsheet-bench-"));
  return work(home).finally(() => rmSync(home, { recursive: true }));
}

export const inCopy = <Result>(home: string, work: (copy: string) => Promise<Result>): Promise<Result> =>
  inScratch((copy) => {
    cpSync(home, copy, { recursive: true });
    return work(copy);
  });
