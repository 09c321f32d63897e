import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import type { Annals, Entry, Weight } from "./state.ts";

const MOST_ENTRIES = 40;
const BLANK: Annals = { firsts: {}, singers: [], oathbreakers: [], entries: [] };

export const annalsOf = (run: Run): Annals => run.world.find("annals")?.annals ?? BLANK;

export function amendAnnals(run: Run, change: Partial<Annals>): void {
  run.world.put({ kind: "annals", key: keyOf("annals"), annals: { ...annalsOf(run), ...change } });
}

/** For the gazette, and perhaps for the final report. It must place nobody. */
export function chronicle(run: Run, player: number, text: string, weight: Weight): void {
  run.emit([], { type: "chronicled", player, text, weight });
  const entries = [...annalsOf(run).entries, { turn: run.turn, player, text, weight }];
  const least = Math.min(...entries.map((entry) => entry.weight));
  if (entries.length > MOST_ENTRIES)
    entries.splice(
      entries.findIndex((entry) => entry.weight === least),
      1,
    );
  amendAnnals(run, { entries });
}

export const chronicleOf = (run: Run): Entry[] =>
  annalsOf(run).entries.map(({ turn, player, text }) => ({
    turn,
    player,
    text: text.replaceAll("{name}", () => run.empire(player).name),
  }));
