import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { listDecisions } from "../../src/office/desk/decisions.ts";
import { writing } from "../../src/office/home/office.ts";
import { listRulings, overrule } from "../../src/office/turns/overrulings.ts";
import { aCorewardOffice } from "../support/office.ts";

/** A draft in which the two players' ships have fought, at a star that both can reach. */
async function aDraftedBattle(prepare = () => {}) {
  const desk = await aCorewardOffice();
  const { ships, systems } = await desk.report(1);
  const hex = ships[0].reachable[0];
  const charts = [systems, [...(await desk.report(2)).systems, systems.find((system) => system.hex === hex)]];
  await writing(desk.office, async ({ tx }) => {
    await tx.$executeRaw`UPDATE GameRecord SET json = json_set(json, '$.hex', ${hex}, '$.stance', 'attack') WHERE key LIKE 'ship:%'`;
    for (const player of [1, 2])
      await tx.$executeRaw`UPDATE GameRecord SET json = json_set(json, '$.systems', json(${JSON.stringify(charts[player - 1])})) WHERE key = ${`chart:${player}`}`;
    await prepare(tx);
  });
  await desk.run();
  return desk;
}

test("a ruling changes the hit, holds when the turn is run again, reaches the report and is logged", async () => {
  const desk = await aDraftedBattle();
  const hit = (await listRulings(desk.office, "alpha")).find(({ extent }) => extent !== "destroyed");
  const ruled = await turnsheet(desk.home, [
    "turn",
    "overrule",
    "alpha",
    hit.id,
    "Destroyed",
    "--reason",
    "a direct hit",
  ]);
  expect([ruled.status, ruled.stdout]).toEqual([0, expect.stringContaining("Turn 1 of alpha is drafted")]);
  await desk.run();
  expect(await listRulings(desk.office, "alpha")).toContainEqual({ ...hit, extent: "destroyed" });
  await desk.release();

  const { damage } = (await desk.report(hit.player)).events.find(({ type }) => type === "after-action");
  expect(damage).toContainEqual(expect.objectContaining({ system: hit.id.split("/")[2], state: "destroyed" }));
  expect(await listDecisions(desk.office)).toContainEqual(
    expect.objectContaining({ action: "overrule", subject: expect.stringContaining(hit.id), reason: "a direct hit" }),
  );
});

test("a draft cannot be released between a ruling and the run that follows it", async () => {
  const desk = await aDraftedBattle();
  const [{ id }] = await listRulings(desk.office, "alpha");
  await expect(overrule(desk.office, "alpha", `${id}9`, "none", "why")).rejects.toMatchObject({ code: "unknown-hit" });
  await expect(overrule(desk.office, "alpha", id, "dented", "why")).rejects.toMatchObject({ code: "usage" });
  await overrule(desk.office, "alpha", id, "none", "why");
  await expect(desk.release()).rejects.toMatchObject({ code: "stale-draft" });
});

test("a ship that is lost stays lost in the stored game", async () => {
  const wrecked = JSON.stringify([
    { system: "hull", unit: 1, state: "damaged", hits: 34 },
    { system: "m-drive", unit: 1, state: "destroyed", hits: 0 },
    { system: "j-drive", unit: 1, state: "destroyed", hits: 0 },
  ]);
  const desk = await aDraftedBattle(
    (tx) =>
      tx.$executeRaw`UPDATE GameRecord SET json = json_set(json, '$.damage', json(${wrecked})) WHERE key = 'ship:2:1'`,
  );
  await desk.release();
  await desk.play();
  expect((await desk.report(2)).ships.map(({ number }) => number)).toEqual([2]);
});
