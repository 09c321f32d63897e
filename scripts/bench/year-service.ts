// The service of `year.ts`. Each message has it serve one week by a clock of its own, and the answer is its memory.

import { once } from "node:events";
import { pino } from "pino";
import { DAY, HOUR, later, rest } from "../../src/base/waiting.ts";
import { tuneEngine } from "../../src/cli/tuning.ts";

tuneEngine();
const { serveOnce } = await import("../../src/office/service/service.ts");
const { inOffice } = await import("../office.ts");

async function megabytesInUse(): Promise<number> {
  // Buffers, and whatever a finaliser holds, are let go only some time after a collection.
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.();
    await rest(200);
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const [home = "", start = ""] = process.argv.slice(2);
await inOffice(home, async (office) => {
  let now = new Date(start);
  office.now = () => now;
  process.on("message", async (isMeasured) => {
    for (const end = later(now, 7 * DAY); now < end; now = later(now, 4 * HOUR))
      await serveOnce(office, pino({ enabled: false }), new AbortController().signal);
    process.send?.(isMeasured ? await megabytesInUse() : 0);
  });
  process.send?.(0);
  await once(process, "disconnect");
});
