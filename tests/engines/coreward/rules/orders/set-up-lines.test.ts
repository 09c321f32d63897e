import { expect, test } from "vitest";
import LINES from "../../../../fixtures/set-up-lines.json" with { type: "json" };
import { judged, SET_UPS } from "../../../../support/newcomers.ts";

// The lines are model-labelled: models wrote them, and what they mean, from the two set-up reports alone.
test.each([
  ["ordinary", 0.99],
  ["talkative", 0.95],
  ["hasty", 0.94],
  ["thorough", 0.94],
  ["foreign", 0.92],
  ["mannered", 0.78],
  ["musing", 0.72],
])("of the lines of %s newcomers, %d are understood, and none is misread", (writers, share) => {
  const results = LINES.filter((line) => line.writers === writers).map((line) => judged(line, SET_UPS));
  expect(results.filter(({ isMisread }) => isMisread).map(({ line }) => line)).toEqual([]);
  // A line whose standard form is refused too shows nothing.
  const plain = results.filter(({ means, standard }) => means && standard.problems.length === 0);
  expect(plain.length).toBeGreaterThanOrEqual(200);
  expect(plain.filter(({ isWhole }) => isWhole).length / plain.length).toBeGreaterThanOrEqual(share);
});
