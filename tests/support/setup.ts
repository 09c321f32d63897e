import fc from "fast-check";
import { expect } from "vitest";
import { StarChart } from "../../src/engines/coreward/rules/empire/star-chart.ts";
import "./compiled-once.ts";

fc.configureGlobal({ seed: 1981 });

// A chart has no fields to be seen, so any two would pass for equal.
expect.addEqualityTesters([
  function (a, b) {
    const listed = (one) => (one instanceof StarChart ? one.all() : one);
    return a instanceof StarChart || b instanceof StarChart ? this.equals(listed(a), listed(b)) : undefined;
  },
]);
