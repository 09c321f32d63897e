import fc from "fast-check";
import { expect, test } from "vitest";
import { startGame } from "../../src/office/desk/games.ts";
import { turnLog } from "../../src/office/desk/inspection.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { discardTurn } from "../../src/office/turns/turn.ts";
import { aCorewardOffice, anOffice } from "../support/office.ts";

test("a game recruits until it starts", async () => {
  const desk = await anOffice({ started: false });
  expect((await desk.send(1, "SHIP 1 / LAND")).detail).toContain("has not started");
  await expect(desk.run()).rejects.toMatchObject({ code: "not-started" });
  await expect(desk.join(1)).rejects.toMatchObject({ code: "already-playing" });
  expect(await desk.outbox("report")).toEqual([]);
  await startGame(desk.office, "alpha");
  expect(await desk.outbox("report")).toHaveLength(2);
  await expect(startGame(desk.office, "alpha")).rejects.toMatchObject({ code: "already-started" });
});

test("a draft is seen only by the moderator, and comes out the same after a discard", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, 'SHIP 1 / NAME "Tern" / LAND');
  const outbox = await desk.outbox();
  await desk.run();
  const draft = await desk.report(1, { draft: true });
  expect(draft).toMatchObject({ turn: 1, draft: true, ships: [{ name: "Tern" }] });
  await expect(desk.report(1, { turn: 1 })).rejects.toMatchObject({ code: "no-report" });
  expect(await desk.outbox()).toEqual(outbox);

  await discardTurn(desk.office, "alpha");
  expect(await desk.queue()).toEqual([]);
  await expect(desk.release()).rejects.toMatchObject({ code: "no-draft" });
  await desk.play();
  expect(await desk.report()).toEqual({ ...draft, draft: false });
  expect(await desk.orders()).toEqual([]);
  expect(await desk.orders(1, 1)).toEqual(["SHIP 1", 'NAME "Tern"', "LAND"]);
});

test("changed orders make a draft stale, even to --force, but the same orders again do not", async () => {
  const desk = await anOffice();
  await desk.send(1, "SHIP 1 / LAND");
  await desk.run();
  await desk.send(2, "SHIP 1 / SURVEY");
  await expect(desk.release({ force: true })).rejects.toMatchObject({ code: "stale-draft" });
  await desk.run();
  await desk.send(1, "ship 1 / land");
  expect(await desk.release()).toMatchObject({ turn: 1, reports: { email: 2 } });
});

test("a newcomer gets a set-up report at once, makes a draft stale, and plays the coming turn", async () => {
  const desk = await aCorewardOffice();
  await desk.play();
  await desk.run();
  await desk.join(3);
  expect((await desk.lastLetter()).subject).toContain("set-up report");
  await expect(desk.release()).rejects.toMatchObject({ code: "stale-draft" });
  await desk.send(3, 'TURN 2 / SHIP 1 / NAME "Latecomer"');
  await desk.play();
  expect(await desk.report(3)).toMatchObject({ turn: 2, ships: [{ name: "Latecomer" }] });
});

test("orders for a later turn are kept, and checked against the report that comes between", async () => {
  const desk = await anOffice();
  await desk.send(1, "SHIP 1 / SURVEY");
  await desk.send(1, "TURN 2 / SHIP 1 / LAND MOUNTAINS / SPECIAL / We dig. / END SPECIAL");
  expect(await desk.queue()).toEqual([]);
  await desk.play();
  expect((await desk.lastLetter()).text).toContain("Their turn has come");
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND MOUNTAINS", "SPECIAL", "We dig.", "END SPECIAL"]);
  expect(await desk.queue()).toMatchObject([{ kind: "special-action" }]);
});

test("a player on paper has letters waiting for the post, and none by e-mail", async () => {
  const desk = await anOffice({ players: 1 });
  await addPlayer(desk.office, "alpha", { name: "Gran", postal: "1 Quay Lane" });
  expect((await desk.outbox()).slice(2)).toMatchObject([
    { kind: "welcome", channel: "post" },
    { kind: "report", channel: "post", to: "1 Quay Lane" },
  ]);
});

test("the same mails give the same turn in any order of arrival", async () => {
  const playIn = async (players) => {
    const desk = await aCorewardOffice({ players: 3 });
    for (const player of players)
      await desk.send(player, `SHIP 1 / MOVE ${(await desk.report(player)).ships[0].reachable[0]} / SURVEY / LAND`);
    await desk.play();
    return JSON.stringify([
      await turnLog(desk.office, "alpha", {}),
      await Promise.all([1, 2, 3].map((player) => desk.report(player))),
    ]);
  };
  const expected = await playIn([1, 2, 3]);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([1, 2, 3], { minLength: 3 }), async (players) => {
      expect(await playIn(players)).toBe(expected);
    }),
    { numRuns: 5 },
  );
});
