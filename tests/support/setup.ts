import fc from "fast-check";
import { vi } from "vitest";
import "./compiled-once.ts";

fc.configureGlobal({ seed: 1981 });

// Its flags suit one short command. In a worker they would slow every test that came after.
vi.mock("../../src/cli/tuning.ts", () => ({ tuneEngine() {} }));
