import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const DOVECOT = "tests/dovecot/*.test.ts";

// These need root and a Debian package, so they have a command of their own: npm run test:dovecot.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { "turnsheet/kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) } },
  test: {
    include: [{ dovecot: DOVECOT, programs: "tests/programs/journey.test.ts" }[mode] ?? "tests/**/*.test.ts"],
    exclude: mode === "dovecot" ? [] : [DOVECOT],
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: mode === "programs" ? 1_800_000 : 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    // Loading the modules afresh for each file would add a minute.
    isolate: false,
    // Most of what a turn allocates dies young, and Node 20 collects it too often.
    execArgv: ["--max-semi-space-size=64"],
  },
}));
