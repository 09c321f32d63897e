import { defineEngine } from "../../src/kit/index.ts";
import { parseLine, wholeNumber } from "../../src/kit/orders/line.ts";
import { checkProse, PROSE } from "../../src/kit/orders/prose.ts";
import { likeliest } from "../../src/kit/orders/spelling.ts";

const keyOf = (player) => `player:${player}`;
const documentOf = ({ player, name, turn, total }, over) => ({ player, name, turn, over, total });

async function play(step, { turn, terms, rolling }, state, ordersIn = (sent) => sent.flat()) {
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
    const [before, lines] = [state.get(keyOf(last.player)), ordersIn(submissions)];
    changes.push({
      ...before,
      turn,
      total: lines.reduce((total, line) => total + (wholeNumber(line) ?? 0), before.total),
    });
    orders.push({ player: last.player, orders: lines });
  }
  return { ...outcome(changes, turn === terms.lastTurn && !rolling), orders };
}

/** The least engine there can be: a player's total grows by the numbers in their orders. */
export const TALLY_RULES = {
  id: "tally",
  title: "Tally",
  rulesVersion: 1,
  pages: ({ total }) => [{ isMarkdown: true, text: `Your total is **${total}**.` }],
  play,
};

/** They do nothing. They are Coreward's words, so that one mail will do for a test of either game. */
const WORDS = ["SHIP", "HOLD", "LAND", "SURVEY", "NAME"];

const isOrder = (line) => Boolean(line) && (WORDS.includes(line.keyword) || wholeNumber(line.keyword) !== null);

function read(text) {
  const [orders, problems] = [[], []];
  let closing = null;
  for (const [index, written] of text.entries()) {
    const line = parseLine(written);
    if (closing || /^(SPECIAL|NOTICE)$/.test(written)) {
      orders.push(written);
      closing = written === closing ? null : (closing ?? `END ${written}`);
    } else if (isOrder(line)) orders.push(`${line.keyword} ${line.argument}`.trim());
    else if (line && !["ORDERS", "CHECK", "TURN", "FINAL", "END"].includes(line.keyword)) {
      const fix = likeliest(line.keyword, WORDS) ?? undefined;
      problems.push({ line: index + 1, code: "unknown-order", message: `${line.keyword} is not an order.`, fix });
    }
  }
  return { orders, problems };
}

/** Later orders take the place of all the earlier. */
function merge(text, _last, onFile) {
  const { orders } = read(text);
  return orders.length > 0 ? orders : onFile;
}

function check(text, last, onFile, earlier = onFile) {
  const [{ orders, problems }, merged] = [read(text), merge(text, last, onFile)];
  return {
    ...checkProse(merged, last, [], earlier),
    problems,
    usable: orders.length > 0,
    named: orders.length > 0 ? ["all"] : [],
    specialActions: [...merged.join("\n").matchAll(/^SPECIAL\n(.*?)\nEND SPECIAL$/gms)].map(([, words]) => words),
  };
}

/** With enough more for the office's own tests: orders that can be wrong, special actions, units and a computer player. */
export const TALLY = defineEngine({
  ...TALLY_RULES,
  grammar: { ...PROSE, unitWords: ["SHIP"], isProse: false, looksLikeOrder: isOrder },
  merge,
  play: (step, at, state) =>
    play(step, at, state, (sent) => sent.reduce((onFile, text) => merge(text, null, onFile), [])),
  check,
  units: { name: "tally", of: () => 1 },
  bot: { strategies: ["counter"], strategyFor: () => "counter", orders: () => ["1"] },
});
