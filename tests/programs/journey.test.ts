import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { loadEngine } from "../../src/engines/list.ts";
import { checkEngine } from "../../src/office/desk/conformance.ts";
import { exportGame } from "../../src/office/desk/game-export.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { dropPlayer } from "../../src/office/players/players.ts";
import { findReport } from "../../src/office/turns/draft-reports.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { aFolder, ENGINES, PASSWORDS } from "../support/office.ts";
import { ATLANTIS, aProgramOffice, FAR_HORIZONS } from "../support/programs.ts";

// On the stand-ins; or by "npm run test:programs" on the real programs that its user names.

function realPrograms() {
  const named = (variable) => process.env[variable]?.split(delimiter).map((path) => resolve(path)) ?? [];
  const [checker] = named("FAR_HORIZONS_CHECKER");
  const games = [
    ...named("ATLANTIS").map((program) => ({ engine: "atlantis", program })),
    ...named("FAR_HORIZONS").map((program) => ({ engine: "far-horizons", program, ...(checker && { checker }) })),
  ];
  if (games.length === 0) throw new Error("Name the programs in ATLANTIS or FAR_HORIZONS. See docs/programs.md.");
  return games;
}

const IS_REAL = import.meta.env.MODE === "programs";
const GAMES = (IS_REAL ? realPrograms() : [ATLANTIS, FAR_HORIZONS]).map((game) => ({
  game,
  label: `${game.engine} by ${basename(game.program)}`,
  /** An order whose word shows in the next report. */
  orderFor: (word) => (game.engine === "atlantis" ? `name unit “${word}”` : `BUILD TR1 ${word}`),
}));

test.for(GAMES)("$label: five turns by mail, with a late joiner, a drop and a rerun", async ({ game, orderFor }) => {
  const desk = await aProgramOffice(game, { game: { fees: "per-turn", turnFee: "2", entryFee: "0" } });
  const order = async (player, word, more = "") => {
    const orders = await desk.filledIn(player, orderFor(word) + more);
    const quoted = (await desk.template(player)).replace(/^/gm, "> ");
    const read = await desk.mail(
      player,
      `\ufeffMessage from me:\n\n${orders}\n\nThanks!\n\nOn Monday the office wrote:\n${quoted}`,
    );
    expect(read).toMatchObject({ outcome: "orders" });
  };

  await order(1, "Pathfinder", "\nzigzag twice");
  if (game.engine === "atlantis" || game.checker) expect((await desk.lastLetter()).subject).toMatch(/with 1 problem/);
  await order(2, "Wayfarer");
  expect((await desk.lastLetter()).subject).toMatch(/orders received$/);
  expect(await desk.queue()).toEqual([]);
  await desk.play();
  expect(await desk.text(1)).toContain("Pathfinder");
  expect(await desk.text(2)).toContain("Wayfarer");

  await desk.join(3);
  await order(1, "Second");
  expect(await desk.run()).toMatchObject({ missing: [2] });
  await desk.release();
  expect(await desk.text(3)).toContain("Captain 3");
  expect(await desk.balance(3)).toBe(0);

  await order(3, "Latecomer");
  await order(1, "Mistake");
  await desk.play();
  const paid = await desk.balance(1);
  await desk.rerun();
  await desk.enter(1, (await desk.filledIn(1, orderFor("Mended"))).replace(/^TURN.*/m, ""));
  await desk.play();
  expect(await desk.text(1)).toContain("Mended");
  expect(await desk.text(1)).not.toContain("Mistake");
  expect(await desk.text(3)).toContain("Latecomer");
  expect(await desk.balance(1)).toBe(paid);

  await dropPlayer(desk.office, "alpha", 2, "A trial");
  for (const word of ["Fourth", "Fifth"]) {
    await order(1, word);
    await desk.play();
    expect(await desk.text(1)).toContain(word);
  }
  expect((await desk.players())[1]).toMatchObject({ over: game.engine === "atlantis" });
  expect(await verifyGame(desk.office, "alpha")).toMatchObject({ turn: 5, result: "match" });

  await desk.deliver();
  const reports = (await desk.written()).filter(({ subject }) => subject.includes("report"));
  const reportsTo = (player) => reports.filter(({ to }) => to[0].address === `player${player}@example.org`);
  expect(reportsTo(2).some(({ subject }) => /turn [45]/.test(subject))).toBe(false);
  const own = game.engine === "atlantis" ? /^(report\.3(\.json)?|template\.3)$/ : /^sp01\.rpt\.t\d$/;
  expect(reportsTo(1).length).toBe(6);
  for (const { text, attachments } of reportsTo(1)) {
    expect(attachments.length).toBeGreaterThan(0);
    for (const { filename } of attachments) expect(filename).toMatch(own);
    const all = text + attachments.map(({ content }) => Buffer.from(content).toString()).join();
    expect(all).not.toMatch(new RegExp(`${PASSWORDS[1]}|p[0-9a-f]{19}`));
  }

  const world = aFolder();
  const exported = await exportGame(desk.office, "alpha", world);
  expect(exported.files.every((file) => existsSync(file) && dirname(file) === join(world))).toBe(true);
  await createGame(desk.office, "beta", { ...game, world });
  await startGame(desk.office, "beta");
  await runDraft(desk.office, "beta");
  await releaseTurn(desk.office, "beta", {});
  expect((await listPlayers(desk.office, "beta")).map(({ ownId }) => ownId)).toEqual(
    exported.players.map(({ ownId }) => ownId),
  );
  expect(JSON.stringify((await findReport(desk.office, "beta", 1, {})).report.document)).toContain("Fifth");
});

// Of the stand-ins one is enough: the other starts eleven processes for each turn.
test.for(IS_REAL ? GAMES : GAMES.slice(0, 1))("$label keeps the contract", async ({ game: { engine, ...options } }) => {
  const checks = await checkEngine(ENGINES, engine, options, loadEngine);
  expect(checks.filter(({ status }) => status === "failed")).toEqual([]);
  expect(checks.filter(({ status }) => status === "ok").length).toBeGreaterThan(9);
});
