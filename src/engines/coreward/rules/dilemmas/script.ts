import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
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
