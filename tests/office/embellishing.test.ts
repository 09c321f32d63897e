import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { textOfReport } from "../../scripts/coreward.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { aCorewardOffice } from "../support/office.ts";

/** Plays until a draft holds a first contact for player 1. */
async function aDiscovery() {
  const desk = await aCorewardOffice();
  for (let turn = 0; turn < 6; turn++) {
    await desk.send(1, "SHIP 1 / AIM CONTACT / LAND");
    await desk.run();
    if (await desk.item("discovery")) return desk;
    await desk.release();
  }
  throw new Error("Six weeks of seeking contact met nobody");
}

test("a first contact is offered with its diary, and the moderator's words reach the report through a second run", async () => {
  const desk = await aDiscovery();
  const { id, summary } = await desk.item("discovery");
  const [about] = /First contact with the \w+/.exec(summary);
  expect(JSON.stringify(await showItem(desk.office, id))).toContain("Day 1");
  await desk.resolve("discovery", "embellish", { text: "They smell of cinnamon." });
  await desk.run();
  expect((await desk.queue()).filter((item) => item.summary.includes(about))).toEqual([]);
  expect((await desk.report(1, { draft: true })).notes).toHaveLength(1);
  await desk.release();
  expect(textOfReport(await desk.report(1))).toMatch(
    new RegExp(`FROM THE MODERATOR\\n-+\\n${about}.*:\\nThey smell of cinnamon.`),
  );
});

test("one that is left alone does not hold the turn up, and leaves the queue with the draft", async () => {
  const desk = await aDiscovery();
  await desk.release();
  expect([await desk.queue(), (await desk.report(1)).notes]).toEqual([[], []]);
});

test("words on something that no longer happens are left out", async () => {
  const desk = await aDiscovery();
  await desk.resolve("discovery", "embellish", { text: "They smell of cinnamon." });
  await desk.send(1, "SHIP 1 / HOLD");
  await desk.play();
  expect((await desk.report(1)).notes).toEqual([]);
});

test("a secret that the moderator writes makes the draft stale, and shows on the next survey", async () => {
  const desk = await aCorewardOffice();
  const { home } = await desk.report(1);
  await desk.send(1, "SHIP 1 / SURVEY");
  await desk.run();
  expect(
    (await turnsheet(desk.home, ["edit", "alpha", `place secret at ${home} "A door." optics`, "--reason", "A plot"]))
      .status,
  ).toBe(0);
  await expect(desk.release()).rejects.toMatchObject({ code: "stale-draft" });
  await desk.play();
  const text = textOfReport(await desk.report(1));
  expect([/anomaly\sat\s[A-G]\d/.test(text), text.includes("A door.")]).toEqual([true, false]);
});
