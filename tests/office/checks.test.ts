import { expect, test } from "vitest";
import { Checks, checkingOutside } from "../../src/office/home/checks.ts";

const askFor = (checks, from, count, asked = []) =>
  checkingOutside(() =>
    Array.from({ length: count }, (_, index) =>
      checks.answer(`${from + index}`, () => {
        if (asked.push(index) > count) throw new Error("An answer was lost while it was needed");
        return from + index;
      }),
    ),
  );

test("work that needs more checks than are usually kept ends, and asks for each once", async () => {
  expect((await askFor(new Checks(), 0, 500)).at(-1)).toBe(499);
});

test("the next piece of work lets the oldest answers go", async () => {
  const [checks, asked] = [new Checks(), []];
  await askFor(checks, 0, 500);
  await askFor(checks, 500, 1);
  await askFor(checks, 499, 1, asked);
  expect(asked).toEqual([]);
  await askFor(checks, 0, 1, asked);
  expect(asked).toEqual([0]);
});
