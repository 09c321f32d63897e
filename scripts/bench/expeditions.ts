import { STRATEGIES, strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import type { GameEvent } from "../../src/engines/coreward/rules/events.ts";
import { TERRAIN_TABLES } from "../../src/engines/coreward/rules/expedition/world/tables.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { computerGame } from "../computer-game.ts";

// Prints the table of docs/expeditions.md, from games of computer players.

const [GAMES, PLAYERS, TURNS] = [40, 12, 30];

function* eventsOf(seed: string, amend?: (line: string) => string): Generator<GameEvent> {
  const entrants = Array.from({ length: PLAYERS }, (_, index) => ({
    player: index + 1,
    name: `Computer ${index + 1}`,
    amend,
  }));
  for (const { events } of computerGame(seed, entrants, TURNS)) yield* events;
}

const tallies = new Map<string, { landings: number; paid: number; costly: number; lost: number }>();
const unseen = new Set<string>(Object.values(TERRAIN_TABLES).flatMap(({ rows }) => rows));
const kinds = unseen.size;

function tickOff(event: GameEvent): void {
  for (const roll of event.type === "expedition-day" ? event.rolls : [])
    if ("table" in roll && roll.table in TERRAIN_TABLES) unseen.delete(roll.result);
}

for (let game = 1; game <= GAMES; game++) {
  const living = new Set<string>();
  for (const event of eventsOf(seedFrom(`expeditions ${game}`))) {
    tickOff(event);
    const party = "ship" in event && typeof event.ship === "object" ? `${event.seenBy[0]} ${event.ship.number}` : "";
    if (event.type === "landed") living.delete(party);
    if (
      event.type === "expedition-day" &&
      event.happenings.some(({ kind }) => ["animal", "people", "guardian"].includes(kind))
    )
      living.add(party);
    if (event.type !== "party-reported" || (event.state !== "aboard" && event.state !== "wiped-out")) continue;
    const temper = STRATEGIES[strategyFor(event.seenBy[0] ?? 0)].bold ? "Bold" : "Cautious";
    for (const key of [
      `${temper}, all landings`,
      ...(living.has(party) ? [`${temper}, where they met something`] : []),
    ]) {
      const { landings, paid, costly, lost } = tallies.get(key) ?? { landings: 0, paid: 0, costly: 0, lost: 0 };
      tallies.set(key, {
        landings: landings + 1,
        paid: paid + event.paid,
        costly: costly + Math.sign(event.losses),
        lost: lost + event.losses,
      });
    }
  }
}

console.log(
  "| Parties | Landings | Credits a landing | Landings that lost someone | Lost in 100 landings |\n|---|---|---|---|---|",
);
for (const [key, { landings, paid, costly, lost }] of [...tallies].sort().reverse()) {
  const figures = [
    landings,
    (paid / landings).toFixed(1),
    `${((100 * costly) / landings).toFixed(1)}%`,
    Math.round((100 * lost) / landings),
  ];
  console.log(`| ${key} | ${figures.join(" | ")} |`);
}
console.log(`\n${kinds - unseen.size} of ${kinds} kinds of daily event came up.`);

// Left to choose, parties keep to dry land.
const putToSea = (line: string): string => line.replace(/^(\s*LAND)$/, "$1 OCEAN");
for (let game = 1; game <= GAMES && unseen.size > 0; game++) {
  for (const event of eventsOf(seedFrom(`at sea ${game}`), putToSea)) tickOff(event);
  if (unseen.size === 0) console.log(`So did the rest, by game ${game} of those with every party sent to sea.`);
}
if (unseen.size > 0) throw new Error(`These never came up: ${[...unseen].join(", ")}.`);
