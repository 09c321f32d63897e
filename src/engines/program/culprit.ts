import { messageOf } from "../../kit/built-in.ts";
import { listOf, PlayFailed } from "../../kit/index.ts";
import { JoinFailed, type Outcome, type Run, runProgram } from "./turn.ts";

/** A trial that takes this many times as long as the turn without orders is taken to hang. */
const PATIENCE = { times: 20, leastSeconds: 10 };

/** Runs the turn again with ever fewer players' orders. The answer is those that still make it fail, if it runs without any. */
async function culpritsIn(run: Run): Promise<number[]> {
  const limits = { ...run.description.limits };
  const fails = (players: readonly number[]): Promise<boolean> =>
    runProgram(
      { ...run, orders: new Map(players.map((player) => [player, run.orders.get(player) ?? []])) },
      limits,
    ).then(
      () => false,
      (error: unknown) => (error instanceof PlayFailed ? true : Promise.reject(error)),
    );
  let suspects = [...run.orders].flatMap(([player, lines]) => (lines.length > 0 ? player : []));
  const started = performance.now();
  if (suspects.length === 0 || (await fails([]))) return [];
  const seconds = (PATIENCE.times * (performance.now() - started)) / 1000;
  limits.seconds = Math.min(limits.seconds, Math.max(PATIENCE.leastSeconds, seconds));
  while (suspects.length > 1) {
    const [first, second] = [suspects.slice(0, suspects.length >> 1), suspects.slice(suspects.length >> 1)];
    if (await fails(first)) suspects = first;
    else if (await fails(second)) suspects = second;
    else return suspects;
  }
  // It may have failed by chance, with nobody's orders to blame.
  return (await fails(suspects)) ? suspects : [];
}

/** A newcomer whom the program will not take waits, and holds nobody up. */
export async function runOrBlame(run: Run): Promise<Outcome> {
  try {
    return await runProgram(run);
  } catch (error) {
    if (!(error instanceof PlayFailed)) throw error;
    if (error instanceof JoinFailed) {
      const entrants = run.entrants.filter(({ player }) => !error.players.includes(player));
      const outcome = await runOrBlame({ ...run, entrants });
      return { ...outcome, warnings: [messageOf(error), ...outcome.warnings] };
    }
    const culprits = await culpritsIn(run);
    if (culprits.length === 0) throw error;
    const whose =
      culprits.length === 1
        ? `The orders of player ${culprits[0]} make the program fail.`
        : `The orders of some of players ${listOf(culprits.map(String))} together make the program fail.`;
    throw new PlayFailed(`${whose} ${messageOf(error)}`, culprits.length === 1 ? culprits : []);
  }
}
