import { expect, test } from "vitest";
import { sentencesFor } from "../../../../src/engines/coreward/reports/log/sentences.ts";
import { rollInWords } from "../../../../src/kit/event-log.ts";
import { turnLog } from "../../../../src/office/desk/inspection.ts";
import { simulate } from "../../../../src/office/desk/simulation.ts";
import { aCorewardOffice } from "../../../support/office.ts";

test("why tells a turn in sentences", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / SURVEY");
  await desk.run();
  const { events } = await desk.command("why", "alpha", "1", "ship", "1");
  expect(events.map(({ sentence }) => sentence)).toEqual([
    expect.stringMatching(/^\w.* \(ship 1\) surveyed \d{6}, earned \d+ credits and charted \d+ new stars?\.$/),
    "The order SURVEY of ship 1 was carried out.",
  ]);
  expect(rollInWords({ roll: "to-hit", dice: [3, 5], modifier: 1, need: 8, result: "success" })).toBe(
    "The roll to hit, 3 and 5, plus 1, made 9 and needed 8: a success.",
  );
});

test("every event and roll of a long game has whole words", async () => {
  const { office } = await aCorewardOffice({ players: 0, started: false });
  await simulate(office, "long", { players: 6, turns: 12, seed: "why", option: ["start=homeworld"] }, () => undefined);
  const events = await turnLog(office, "long", {});
  expect(new Set(events.map(({ type }) => type)).size).toBeGreaterThan(25);
  const told = [...sentencesFor(events).filter(Boolean), ...events.flatMap(({ rolls }) => rolls.map(rollInWords))];
  expect(
    told.filter((sentence) => /undefined|null|NaN|\[object| {2}|=/.test(sentence) || !/[."]$/.test(sentence)),
  ).toEqual([]);
});
