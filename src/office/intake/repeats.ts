import { groupBy } from "../../base/batches.ts";
import type { Grammar } from "../../kit/orders/grammar.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import type { Sign } from "../../mail/machines.ts";
import { grammarOf } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { dataOf } from "../queue/items.ts";
import { PROVEN } from "../queue/remarks.ts";
import type { Claim, Examined } from "./claims.ts";
import { isPlainOrder, LONGEST_GREETING } from "./prose.ts";

// Mail programs mark old text in ever new ways, so a block is known for old by what we already hold.

export interface Chosen extends Claim {
  /** Different blocks for the same player and turn that it displaced. */
  displaced: string[][];
}

const gist = ({ text, grammar }: Pick<Claim, "text" | "grammar">): string => grammar.gist(text).join("\n");

/** Of the blocks in one mail, those that count: at most one for each player and turn. Of a machine's, only new ones. */
export async function chooseBlocks(
  desk: Desk,
  { claims, senderSeats }: Examined,
  sign: Sign | null,
): Promise<Chosen[]> {
  const isMachines = sign !== null;
  const chosen: Chosen[] = [];
  const orders = claims.filter(({ verb }) => verb === "ORDERS");
  for (const group of groupBy(orders, ({ game, player }) => `${game} ${player}`).values()) {
    const isProven = group.some(({ proof }) => proof === "right");
    // "Orders alpha 4 below, thanks" has the shape of a block with a wrong password.
    const written = group.filter(
      (claim) => !claim.quoted && !(isProven && claim.proof !== "right" && gist(claim) === ""),
    );
    const seatId = group[0]?.seatId ?? null;
    // Or a stranger could try guesses at a player's orders, and tell from the answer when one was right.
    const mayKnow = isProven || senderSeats.some(({ id }) => id === seatId);
    const needsHistory = mayKnow && seatId !== null && (isMachines || written.length !== 1);
    // No absence note begins with a password, so these are last turn's orders given again, through a relay.
    const [first] = group;
    const mayRepeat =
      sign !== "answer" && first?.proof === "right" && first.linesAbove === 0 && !first.grammar.turnNamed(first.text);
    const since = isMachines && mayRepeat && group.length === 1 ? await comingTurn(desk, seatId) : 0;
    const isOld =
      needsHistory && first
        ? await historyOf(desk, first.grammar, seatId, since, isMachines || written.length > 0)
        : () => false;

    const fresh = written.filter((claim) => !isOld(claim));
    // The top of a thread is its newest part. People fill in the template there.
    const newest = group.find(({ proof }) => proof === "right") ?? group[0];
    if (fresh.length > 0) chosen.push(...(await oneForEachTurn(desk, fresh)));
    else if (written.length > 0 && !isMachines)
      chosen.push(...(await oneForEachTurn(desk, written.toReversed())).map((claim) => ({ ...claim, displaced: [] })));
    else if (newest && !isOld(newest)) chosen.push({ ...newest, displaced: [] });
  }
  // A mistake further down the thread, for another game or player, is not being made again.
  return chosen.some(({ quoted }) => !quoted)
    ? chosen.filter(({ quoted, proof }) => !quoted || proof === "right")
    : chosen;
}

const comingTurn = async ({ tx }: Desk, id: number | null | undefined): Promise<number> =>
  ((id ? await tx.position.findUnique({ where: { id } }) : null)?.turn ?? 0) + 1;

/** The last. */
async function oneForEachTurn(desk: Desk, written: Claim[]): Promise<Chosen[]> {
  const coming = await comingTurn(desk, written.length > 1 ? written[0]?.seatId : null);
  const byTurn = groupBy(written, ({ text, proof, grammar }) => `${grammar.turnNamed(text) ?? coming} ${proof}`);
  return [...byTurn.values()].flatMap((rivals) =>
    rivals.slice(-1).map((last) => ({
      ...last,
      displaced: rivals.filter((rival) => rival !== last && gist(rival) !== gist(last)).map(({ text }) => text),
    })),
  );
}

/**
 * Whether a block repeats one that was taken, for turn `since` or later, or turned away. One that lacked only the right password is new with it;
 * and `withMistakes` false, it is new with another wrong one too, so that the player is told again.
 */
async function historyOf(
  { tx }: Desk,
  grammar: Grammar,
  positionId: number,
  since: number,
  withMistakes: boolean,
): Promise<(claim: Claim) => boolean> {
  const keyOf = (text: string[]): string => `${grammar.turnNamed(text)} ${gist({ text, grammar })}`;
  const taken = await tx.submission.findMany({ where: { positionId, turn: { gte: since } }, select: { text: true } });
  const rejected = (await tx.queueItem.findMany({ where: { positionId, kind: "rejected" } })).map(({ data }) =>
    dataOf("rejected", data),
  );
  const held = groupBy(
    [
      ...taken.map(({ text }) => splitLines(text)),
      ...rejected.filter(({ reason }) => PROVEN.includes(reason)).map(({ text }) => text),
    ],
    keyOf,
  );
  const mistakes = new Set(withMistakes ? rejected.map(({ text }) => keyOf(text)) : []);
  return ({ text, proof }) =>
    (held.get(keyOf(text))?.some((old) => grammar.isFinal(old) === grammar.isFinal(text)) ?? false) ||
    (proof !== "right" && mistakes.has(keyOf(text)));
}

/** Whether orders with no heading are only our receipt, quoted without marks: each of them is on file already. */
export async function echoesReceipt(desk: Desk, { misshapen, senderSeats }: Examined): Promise<boolean> {
  if (misshapen?.reason !== "no-heading" || misshapen.linesAbove <= LONGEST_GREETING) return false;
  const onFile = await desk.tx.submission.findMany({
    where: { OR: senderSeats.map(({ id, turn }) => ({ positionId: id, turn: { gt: turn ?? 0 } })) },
    select: { text: true },
  });
  return senderSeats
    .map((seat) => grammarOf(desk, seat))
    .some((grammar) => {
      const held = new Set(onFile.flatMap(({ text }) => grammar.gist(splitLines(text))));
      const orders = grammar.gist(misshapen.text.filter((line) => isPlainOrder(line, grammar)));
      return orders.length > 0 && orders.every((order) => held.has(order));
    });
}
