import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { Drill, STEPS } from "../../scripts/faults/drill.ts";
import { lockGame } from "../../src/office/games/lock.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aCorewardOffice, NO_BROWSER } from "../support/office.ts";
import { eventually, startService } from "../support/service.ts";
import { aTerminal } from "../support/terminal.ts";

test("a kill in every step, a full disk and a dead browser leave no turn half released, fee doubled or report lost", async () => {
  const drill = await Drill.open("short");
  onTestFinished(() => drill.close());
  const first = { run: ["full-disk"], backup: ["full-disk"] };
  await drill.playTurn((step) => (step === "send" ? [] : [...(first[step] ?? []), "kill"]));
  await drill.playTurn((step) => (step === "send" ? ["dead-browser", "kill"] : []));
  expect([...drill.struck.keys()]).toEqual(
    expect.arrayContaining([
      ...STEPS.map((step) => `kill ${step}`),
      "full-disk run",
      "full-disk backup",
      "dead-browser send",
    ]),
  );
}, 400_000);

test("the service, the review screen and a script all release one draft at once, and it is released once", async () => {
  const game = { fees: "per-unit", review: "flagged", first: "2027-03-07T18:00", every: "1w", zone: "UTC" };
  const desk = await aCorewardOffice({ at: "2027-03-01T00:00Z", game, env: NO_BROWSER });
  for (const player of [1, 2]) await editPlayer(desk.office, "alpha", player, { format: "text" });
  await desk.play();
  await desk.deliver();
  await desk.send(1, "TURN 2 / SHIP 1 / SURVEY");
  await desk.run();
  const env = { TURNSHEET_NOW: "2027-03-14T19:00:00Z" };
  const screen = aTerminal(desk.home, "review", { env });
  await screen.shows(/2 reports to release/);
  screen.press("a");
  await screen.shows(/y\/n/);

  // The game's lock is held until all three are likely to be waiting for it.
  const others = await lockGame(desk.office, "alpha", async () => {
    const started = {
      service: startService(desk.home, env),
      script: turnsheet(desk.home, ["turn", "release", "alpha", "--json"], env),
    };
    screen.press("y");
    await eventually(() => expect(started.service.log).toContain("backed up"));
    await setTimeout(1500);
    return started;
  });
  expect(JSON.parse((await others.script).stdout)).toSatisfy(
    ({ turn, error }) => turn === 2 || error.code === "no-draft",
  );
  await screen.shows(/Turn 2 is released|no such draft|dealt with/);
  await eventually(async () =>
    expect((await desk.outbox("report")).map(({ status }) => status)).toEqual(Array(6).fill("sent")),
  );
  await others.service.stop("SIGKILL");
  expect([await desk.balance(1), await desk.balance(2), (await verifyGame(desk.office, "alpha")).result]).toEqual([
    -1000,
    -1000,
    "match",
  ]);
  const posted = await desk.office.database.read((tx) => tx.outboxItem.findMany({ where: { kind: "report" } }));
  expect(posted.map(({ attempts }) => attempts)).toEqual(Array(6).fill(1));
});
