import { defineConfig } from "vitest/config";

const DOVECOT = "tests/journeys/dovecot.test.ts";

// The Dovecot journey needs root and a Debian package, so it has a command of its own: npm run test:dovecot.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "dovecot" ? [DOVECOT] : ["tests/**/*.test.ts"],
    exclude: mode === "dovecot" ? [] : [DOVECOT],
    setupFiles: ["tests/support/seeding.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
  },
}));
