import { type Lineup, oddsOf, trials } from "../../src/engines/coreward/commands/battle.ts";

// Prints the tables of docs/battles.md. Each figure is what `turnsheet battle --runs 1000 --seed tactics` gives.

const odds = (intruder: Lineup, native: Lineup) => oddsOf(trials({ intruder, native }, 1000, "tactics")).sides;
const percent = (share = 0): number => Math.sign(share) * Math.round(100 * Math.abs(share));
const row = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

function heading(cells: readonly string[]): void {
  row(cells);
  console.log(`${"|---".repeat(cells.length)}|`);
}

const TACTICS = {
  Close: "RANGE CLOSE",
  Medium: "RANGE MEDIUM",
  Long: "RANGE LONG",
  Extreme: "RANGE EXTREME",
  Patient: "RANGE EXTREME; MISSILES SPARING",
};

type Side = ReturnType<typeof odds>[number];

const duels = new Map<string, Side[]>();
function duel(intruder: string, native: string): Side[] {
  const key = `${intruder}/${native}`;
  const sides =
    duels.get(key) ?? odds({ classes: "frigate", tactics: intruder }, { classes: "frigate", tactics: native });
  duels.set(key, sides);
  return sides;
}

/** Ours less theirs, in a hundred duels, with each tactic as the intruder in half of them. */
function lead(ours: string, theirs: string, score: (side: Side) => number): string {
  const difference = ([intruder, native]: Side[]): number => (intruder && native ? score(intruder) - score(native) : 0);
  const points = percent((difference(duel(ours, theirs)) - difference(duel(theirs, ours))) / 2);
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;
}

const cell = (ours: string, theirs: string): string =>
  `${lead(ours, theirs, ({ wins }) => wins)} / ${lead(ours, theirs, ({ fates }) => -fates.captured - fates.destroyed)}`;

heading(["Tactic", ...Object.keys(TACTICS).map((name) => `v. ${name}`)]);
for (const [name, ours] of Object.entries(TACTICS))
  row([
    `${name}: \`${ours.replace("; ", "`, `")}\``,
    ...Object.values(TACTICS).map((theirs) => (ours === theirs ? "" : cell(ours, theirs))),
  ]);
console.log(`\nRETREAT NEVER against RANGE LONG: ${cell("RETREAT NEVER", TACTICS.Long)}`);

const CHASES = [
  ["scout", "frigate"],
  ["scout", "destroyer"],
  ["frigate", "cruiser"],
  ["frigate", "battleship"],
  ["explorer", "frigate"],
  ["colony-ship", "frigate"],
] as const;

console.log();
heading(["Chase", "Gets away"]);
for (const [runner, hunter] of CHASES) {
  const fates = odds({ classes: hunter }, { classes: runner, tactics: "STANCE EVADE" })[1]?.fates;
  row([`${runner}, from ${hunter}`, `${percent(fates && fates.escaped + fates.jumped)}%`]);
}
