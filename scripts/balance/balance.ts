// Prints the tables of docs/balance.md, from games of eight computer players. It fails if the game is out of balance.

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { groupBy, sumOf } from "../../src/base/batches.ts";
import { ROADS } from "../../src/engines/coreward/rules/glory/roads.ts";
import { ORDERS } from "../../src/engines/coreward/rules/orders/catalogue.ts";
import { EVENT_TYPES } from "../coreward.ts";
import type { CheatName } from "./cheats.ts";
import { CHEATS } from "./cheats.ts";
import { interestRows } from "./interest.ts";
import { type Match, PLAYERS, type Plan, type Result } from "./match.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "240" },
    turns: { type: "string", default: "30" },
    seed: { type: "string", default: "level" },
    start: { type: "string", default: "homeworld" },
    cheats: { type: "string", default: "" },
  },
});
const plan: Plan = {
  seed: values.seed,
  turns: Number(values.turns),
  start: values.start === "starship" ? "starship" : "homeworld",
  cheats: (Object.keys(CHEATS) as CheatName[]).filter((name) => values.cheats.split(",").includes(name)),
};
const games = Array.from({ length: Number(values.games) }, (_, game) => game);
const matches: Match[] = [];

async function work(): Promise<void> {
  const worker = fork(new URL("worker.ts", import.meta.url), {
    serialization: "advanced",
    // Most of what a turn allocates dies young.
    execArgv: [...process.execArgv, "--max-semi-space-size=64"],
  });
  worker.on("exit", (code) => code && process.exit(code));
  for (let game = games.shift(); game !== undefined; game = games.shift()) {
    worker.send({ plan, game });
    matches.push((await once(worker, "message"))[0]);
  }
  worker.disconnect();
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
const results = matches.flatMap((match) => match.results);
const mean = (rows: Result[], figure: (row: Result) => number): number => sumOf(rows, figure) / rows.length;
const groups = (key: keyof Result) => [...groupBy(results, (row) => `${row[key]}`)].sort();
const faults: string[] = [];
const isHonest = plan.cheats.length === 0;

console.log(
  "| Played as | Wins, against a fair share | Mean rank | Mean worlds | Mean wealth | Mean glory, by road |\n|---|---|---|---|---|---|",
);
for (const [name, rows] of [...groups("strategy"), ...(plan.start === "homeworld" ? groups("species") : [])]) {
  const share = PLAYERS * mean(rows, ({ rank }) => Number(rank === 1));
  if (isHonest ? share > 2 || share < 0.5 : name in CHEATS && share > 1)
    faults.push(`${name} wins ${share.toFixed(2)} of its share`);
  const figures = [
    share.toFixed(2),
    mean(rows, ({ rank }) => rank).toFixed(2),
    mean(rows, ({ worlds }) => worlds).toFixed(1),
    mean(rows, ({ wealth }) => wealth).toFixed(0),
    ROADS.map((road) => mean(rows, ({ glory }) => glory[road]).toFixed(0)).join(", "),
  ];
  console.log(`| ${name} | ${figures.join(" | ")} |`);
}

console.log(
  `\n| Mean rank | ${groups("player")
    .map(([seat]) => seat)
    .join(" | ")} |\n${"|---".repeat(PLAYERS + 1)}|`,
);
for (const [key, title] of [
  ["player", "By player's number"],
  ["place", "By place along the rim"],
] as const) {
  const ranks = groups(key).map(([, rows]) => mean(rows, ({ rank }) => rank));
  if (isHonest && ranks.some((rank) => Math.abs(rank - (PLAYERS + 1) / 2) > 0.5))
    faults.push(`a ${key}'s mean rank is more than 0.5 from the middle`);
  console.log(`| ${title} | ${ranks.map((rank) => rank.toFixed(2)).join(" | ")} |`);
}

console.log("\n| Measure | Figure | Target |\n|---|---|---|");
for (const [measure, figure, target, holds] of interestRows(matches.map(({ interest }) => interest))) {
  console.log(`| ${measure} | ${figure} | ${target} |`);
  if (isHonest && !holds) faults.push(`${measure}: ${figure}`);
}

const contact = results.map(({ firstContact }) => firstContact).sort((a, b) => a - b)[results.length / 2] ?? 0;
if (contact > 5) faults.push("first contact comes after turn 5");
const used = new Set(matches.flatMap(({ orders }) => orders));
const seen = new Set(matches.flatMap(({ events }) => events));
console.log(`\nThe median first contact is in turn ${contact}.`);
console.log(
  `Orders never carried out: ${[...new Set(ORDERS.map(({ keyword }) => keyword))].filter((word) => !used.has(word)).join(", ") || "none"}.`,
);
console.log(`Events that never came: ${EVENT_TYPES.filter((type) => !seen.has(type)).join(", ") || "none"}.`);
if (faults.length > 0) {
  console.error(`\nOut of balance: ${faults.join("; ")}.`);
  process.exitCode = 1;
}
