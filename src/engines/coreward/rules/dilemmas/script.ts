import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { poseDilemmas } from "./posing.ts";
import { foretell } from "./saga.ts";

/** What the scenario has for this turn's report. */
export function followScript(run: Run, player: number): void {
  if (player === WARDENS) return;
  for (const { turn, advice, dilemma: kind } of run.house.script ?? []) {
    if (turn !== run.turn) continue;
    if (advice) run.emit(player, { type: "advice", text: advice });
    if (kind) foretell(run, player, { kind, turn, subject: null });
  }
}

const THE_OUTSET = "one-last-crate";

/** For the set-up report, unless the scenario has its own way to begin. */
export function poseFirstDilemma(run: Run, player: number): void {
  if (run.house.script?.length || !run.deck.has(THE_OUTSET)) return;
  foretell(run, player, { kind: THE_OUTSET, turn: run.turn, subject: { about: "ship", number: 1 } });
  poseDilemmas(run, player);
}
