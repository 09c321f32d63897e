// The long form of the drill, whose figures are in docs/performance.md.
import { parseArgs } from "node:util";
import { Drill, STEPS } from "./drill.ts";

const { values } = parseArgs({
  options: {
    turns: { type: "string", default: "12" },
    seed: { type: "string", default: "faults" },
    disk: { type: "string" },
  },
});

const drill = await Drill.open(values.seed, values.disk);
try {
  for (let turn = 1; turn <= Number(values.turns); turn++) {
    await drill.playTurn((step) => [
      ...(turn % 3 === 0 && (step === "send" || step === "print") ? (["dead-browser"] as const) : []),
      // A limit on the size of files, which stands in for a small disk, would stop the browser and tsx from starting.
      ...(values.disk || !["send", "print", "migration"].includes(step) ? (["full-disk"] as const) : []),
      ...Array<"kill">(4).fill("kill"),
    ]);
    console.error(`Turn ${turn} held.`);
  }
} finally {
  await drill.close();
}
console.log(`| Struck in | ${STEPS.join(" | ")} |\n|---|${"---|".repeat(STEPS.length)}`);
for (const kind of ["kill", "full-disk", "dead-browser"])
  console.log(`| ${kind} | ${STEPS.map((step) => drill.struck.get(`${kind} ${step}`) ?? "").join(" | ")} |`);
