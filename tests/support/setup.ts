import fc from "fast-check";
import { expect, vi } from "vitest";
import { StarChart } from "../../src/engines/coreward/rules/empire/star-chart.ts";
import "./compiled-once.ts";

fc.configureGlobal({ seed: 1981 });

// Its flags suit one short command. In a worker they would slow every test that came after.
vi.mock("../../src/cli/tuning.ts", () => ({ tuneEngine() {} }));

// A chart has no fields to be seen, so any two would pass for equal.
expect.addEqualityTesters([
  function (a, b) {
    const listed = (one) => (one instanceof StarChart ? one.all() : one);
    return a instanceof StarChart || b instanceof StarChart ? this.equals(listed(a), listed(b)) : undefined;
  },
]);
