import { defineEngine } from "../../src/kit/index.ts";
import { wholeNumber } from "../../src/kit/orders/line.ts";

const keyOf = (player) => `player:${player}`;
const documentOf = ({ player, name, turn, total }, over) => ({ player, name, turn, over, total });

/** The least engine there can be: a player's total grows by the numbers in their orders. */
export const TALLY_RULES = {
  id: "tally",
  title: "Tally",
  rulesVersion: 1,
  pages: ({ total }) => [{ isMarkdown: true, text: `Your total is **${total}**.` }],
  async play(step, { turn, terms, rolling }, state) {
    const all = () => [...state.all()].filter(({ kind }) => kind === "player");
    const outcome = (changes, final = false) => ({
      changes,
      documents: changes.map((one) => documentOf(one, final)),
      final,
    });
    if (step.kind === "takeback") return { changes: step.records, documents: [] };
    if (step.kind === "handover") return { changes: [], documents: [] };
    if (step.kind === "end") return outcome(all(), true);
    if (step.kind !== "run")
      return outcome(
        step.entrants.map(({ player, name }) => ({ kind: "player", key: keyOf(player), player, name, turn, total: 0 })),
      );
    const [changes, orders] = [[], []];
    for await (const { last, submissions } of step.players) {
      const [before, lines] = [state.get(keyOf(last.player)), submissions.flat()];
      changes.push({
        ...before,
        turn,
        total: lines.reduce((total, line) => total + (wholeNumber(line) ?? 0), before.total),
      });
      orders.push({ player: last.player, orders: lines });
    }
    return { ...outcome(changes, turn === terms.lastTurn && !rolling), orders };
  },
};

export const TALLY = defineEngine(TALLY_RULES);
