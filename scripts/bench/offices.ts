import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inBatches } from "../../src/base/batches.ts";
import { packagePath } from "../../src/base/package.ts";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import { ENCOUNTER_KINDS } from "../../src/engines/coreward/rules/expedition/plans.ts";
import { ordersAfter } from "../../src/engines/coreward/rules/orders/reader.ts";
import { RULES_VERSION } from "../../src/engines/coreward/rules/records.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import { startComputerGame } from "../../src/office/desk/simulation.ts";
import { hashPassword } from "../../src/office/games/passwords.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import type { Office } from "../../src/office/home/office.ts";
import { lastViews } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { costOf } from "./measuring.ts";

export const GAME = "bench";
const PASSWORD = "quartz-heron";
export const AGE = 10;
const LINES = 40;

const STANDING_ORDERS = [
  "RANGE LONG",
  "TARGET WEAKEST",
  "MISSILES SPARING",
  "PROGRAMS PREDICT EVADE",
  "MEND AIR HELM",
  "RETREAT 12",
  "SURRENDER NEVER",
  "PRIZES STRIP",
  "PARTY AUTO",
  "TRAVEL FOOT",
  "GEAR LOCAL",
  "ABORT HURT",
  "STAY 2",
  ...ENCOUNTER_KINDS.map((kind) => `ENCOUNTER ${kind.toUpperCase()} HIDE`),
];

/** With settings for the ships added until it is as long as a keen player's. */
export function padded(orders: readonly string[], view: View): string[] {
  const text = ordersAfter(orders, view, []);
  const extra = view.ships.flatMap(({ number }) => [`SHIP ${number}`, ...STANDING_ORDERS]);
  return ordersAfter([...text, ...extra.slice(0, Math.max(0, LINES + 1 - text.length))], view, []);
}

export const keenOrders = (view: View): string[] => padded(computerOrders(view, strategyFor(view.player)), view);

export const ordersMail = (player: number, turn: number, text: string): string =>
  `From: player${player}@example.org\nTo: gm@example.org\nSubject: Orders\nMessage-ID: <${player}.${turn}@example.org>\n\n` +
  `ORDERS ${GAME} ${player} ${PASSWORD}\nTURN ${turn}\n${text}\nEND\n`;

export async function* viewsIn(
  office: Office,
  turn: number,
  most?: number,
): AsyncGenerator<[id: number, report: View][]> {
  const positions = await office.database.read((tx) =>
    tx.position.findMany({ where: { over: false }, select: { id: true }, take: most }),
  );
  for (const batch of inBatches(
    positions.map(({ id }) => id),
    100,
  ))
    yield [...(await lastViews(office, batch, turn))];
}

/** Stores everybody's orders for a turn as intake would have. A position's id is its person's too, in these offices. */
export async function fileOrders(office: Office, turn: number, write: (view: View) => string[]): Promise<void> {
  for await (const views of viewsIn(office, turn - 1)) {
    const sent = { turn, source: "mail", counted: true, writtenAt: office.now(), receivedAt: office.now() };
    const data = views.map(([id, view]) => ({ ...sent, positionId: id, personId: id, text: write(view).join("\n") }));
    await office.database.write((tx) => tx.submission.createMany({ data }));
  }
}

/** An office whose game computer players have played for ten turns, now in the hands of paying people who have sent their orders. It is kept in .cache/. */
export async function agedOffice(players: number): Promise<string> {
  const home = packagePath(`.cache/bench/${players}-by-rules-${RULES_VERSION}`);
  if (existsSync(home)) return home;
  console.error(`Playing ${AGE} turns with ${players} players, once.`);
  const part = `${home}.part`;
  rmSync(part, { recursive: true, force: true });
  await createOffice(part, { address: "gm@example.org" });
  await inOffice(part, (office) => startComputerGame(office, GAME, { players, seed: "bench", fees: "per-turn" }));
  for (let turn = 1; turn <= AGE; turn++)
    for (const step of ["run", "release"]) await costOf(part, `turn ${step} ${GAME}`);
  const passwordHash = await hashPassword(PASSWORD);
  await inOffice(part, async (office) => {
    await office.database.write(async (tx) => {
      await tx.$executeRaw`UPDATE Person SET delivery = 'email', email = 'player' || id || '@example.org'`;
      await tx.position.updateMany({ data: { computer: null, passwordHash, billedTurns: AGE } });
    });
    await fileOrders(office, AGE + 1, keenOrders);
  });
  renameSync(part, home);
  return home;
}

export async function inCopy<Result>(home: string, work: (copy: string) => Promise<Result>): Promise<Result> {
  const copy = mkdtempSync(join(tmpdir(), "turnsheet-bench-"));
  cpSync(home, copy, { recursive: true });
  return work(copy).finally(() => rmSync(copy, { recursive: true }));
}
