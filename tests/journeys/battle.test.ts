import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { PRINTED, total } from "../support/dice.ts";
import { aFolder } from "../support/office.ts";

const run = (home, line, ...more) => turnsheet(home, [...line.split(" "), ...more]);
const json = async (home, line, ...more) => JSON.parse((await run(home, line, ...more, "--json")).stdout);

test("battle needs no office, repeats with its seed, and logs each hit's rolls as the printed tables have them", async () => {
  const call = "battle cruiser,scout 2xfrigate --runs 3 --seed 7";
  const [{ runs }, again] = await Promise.all([json(aFolder(), call), json(aFolder(), call)]);
  expect(again.runs).toEqual(runs);
  expect(new Set(runs.map(({ events }) => JSON.stringify(events))).size).toBe(3);
  for (const { winner } of runs) expect(["intruder", "native", null]).toContain(winner);
  const hits = runs.flatMap(({ events }) => events).filter(({ type }) => type === "hit");
  expect(hits.length).toBeGreaterThan(20);
  for (const { rolls } of hits) {
    expect(rolls[0].table).toBe("distribution");
    for (const { table, dice, result } of rolls) expect(result).toBe(PRINTED.tables[table].rows[total(dice)]);
  }
});

test("one run tells the story, and many give the odds", async () => {
  expect((await run(aFolder(), "battle cruiser frigate --seed 1")).stdout).toMatch(
    /^The intruder holds the field\n.*Move 1.*Why\..*Seed: 1\n$/s,
  );
  const { stdout } = await run(aFolder(), "battle frigate scout --runs 50 --seed 1 --native", "stance evade");
  expect(stdout).toMatch(/^50 battles.*\nintruder +100%.*\nnative +0% +0% +(9\d|100)%/s);
});

test.each([
  ["battle frigat scout", "Did you mean frigate?"],
  ["battle , scout", "has no ships"],
  ["battle 501xscout scout", "from 1 to 500"],
  ["battle scout scout --runs 0", "whole number"],
  ["battle scout scout --native MISSILES", "no missile launchers"],
  ["battle scout scout --intruder RNAGE", "did you mean RANGE?"],
])("%s is a wrong call, and says why", async (call, words) => {
  const { status, stderr } = await run(aFolder(), call);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
