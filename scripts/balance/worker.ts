import { type Plan, playMatch } from "./match.ts";

// Plays each game that it is sent, and sends back the result.
process.on("message", ({ plan, game }: { plan: Plan; game: number }) => process.send?.(playMatch(plan, game)));
