import { expect, test } from "vitest";
import { survives, TARGETS } from "../../scripts/faults/targets.ts";
import { randomFrom } from "../../scripts/random.ts";

test.each([
  ["orders", 60],
  ["blocks", 300],
  ["roster", 300],
  ["scanner", 6],
])("%s: %i spoilt inputs are read, or refused by name", async (name, inputs) => {
  const target = await TARGETS[name]();
  for (let index = 0; index < inputs; index++)
    await expect(
      survives(await target(randomFrom(`short ${name} ${index}`))),
      `input ${index}`,
    ).resolves.toBeUndefined();
});
