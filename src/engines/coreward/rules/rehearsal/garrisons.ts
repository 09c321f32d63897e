import { garrisonNeeded } from "../conquest/ground.ts";
import { settlersNextTurn } from "../empire/colonies.ts";
import type { View } from "../view.ts";
import { counted } from "../words.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** A company takes a turn to raise, or a few to bring. */
const TURNS_OF_NOTICE = 3;

/** Of conquered worlds that the turn's orders leave short of warriors, now or soon. */
export const garrisonWarnings = ({ knacks }: View, { colonies }: Rehearsal): string[] =>
  colonies.flatMap((colony) => {
    const { name, subjects, warriors } = colony;
    let { settlers } = colony;
    for (let turns = 0; turns <= Math.min(TURNS_OF_NOTICE, (subjects?.turnsLeft ?? 0) - 1); turns++) {
      const needed = garrisonNeeded({ settlers });
      const when = turns === 0 ? "this turn" : `in ${counted(turns, "more turn")}, as its people grow`;
      if (needed > warriors)
        return `${name} will need a garrison of ${needed} ${when}, and has ${warriors}. Any subject world may revolt, but one that is short is far likelier to.`;
      settlers = settlersNextTurn({ ...colony, settlers }, knacks);
    }
    return [];
  });
