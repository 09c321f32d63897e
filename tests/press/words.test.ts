import { expect, test } from "vitest";
import { figures } from "../../src/base/text.ts";
import { wrap } from "../../src/press/words.ts";

test.each([
  ["one two three", "* one two\n  three"],
  ["one two three ", "* one two\n  three"],
  ["  one   two\n\nthree", "* one two\n\n  three"],
  ["unbreakable-word one", "* unbreakable-word\n  one"],
  ["", "*"],
])("%j is wrapped behind its margins, with no space at the end of a line", (text, wrapped) => {
  expect(wrap(text, "* ", "  ", 10)).toBe(wrapped);
});

test("figures are grouped as the locale would have them", () => {
  const numbers = [0, 7, 999, 1000, -1000, -100, 123_456_789, 1234.5];
  expect(numbers.map(figures)).toEqual(numbers.map((number) => number.toLocaleString("en")));
});
