import { expect, test } from "vitest";
import LINES from "../../../../fixtures/set-up-lines.json" with { type: "json" };
import UNSEEN from "../../../../fixtures/unseen-lines.json" with { type: "json" };
import { judged, SET_UPS, setUpsOf } from "../../../../support/newcomers.ts";

// The lines are model-labelled: models wrote them, and what they mean, from set-up reports alone.

function expectUnderstood(lines, positions, share) {
  const results = lines.map((line) => judged(line, positions));
  expect(results.filter(({ isMisread }) => isMisread).map(({ line }) => line)).toEqual([]);
  // A line whose standard form is refused too shows nothing.
  const plain = results.filter(({ means, standard }) => means && standard.problems.length === 0);
  expect(plain.length).toBeGreaterThanOrEqual(200);
  expect(plain.filter(({ isWhole }) => isWhole).length / plain.length).toBeGreaterThanOrEqual(share);
}

// Write no phrase for one of these, or the figure in docs/architecture.md is no longer a fair one.
test("of lines that the phrases were not written for, 95 in 100 are understood, and none is misread", () => {
  expectUnderstood(UNSEEN, setUpsOf("lapwing"), 0.95);
});

test.each([
  ["ordinary", 0.99],
  ["talkative", 0.95],
  ["hasty", 0.94],
  ["thorough", 0.94],
  ["foreign", 0.92],
  ["mannered", 0.78],
  ["musing", 0.72],
])("of the lines of %s newcomers, %d are understood, and none is misread", (writers, share) => {
  expectUnderstood(
    LINES.filter((line) => line.writers === writers),
    SET_UPS,
    share,
  );
});
