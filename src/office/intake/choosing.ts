import { groupBy } from "../../base/batches.ts";
import { gistOf, isMarkedFinal, splitLines, turnNamed } from "../../game/index.ts";
import type { Desk } from "../office.ts";
import { dataOf } from "../queue/items.ts";
import type { Claim, Examined } from "./examining.ts";
import { PROVEN } from "./refusing.ts";

// Mail programs mark old text in ever new ways, so a block is known for old by what we already hold.

export interface Chosen extends Claim {
  /** Different blocks for the same player and turn that it displaced. */
  displaced: string[][];
}

const gist = (text: readonly string[]): string => gistOf(text).join("\n");
const keyOf = (text: readonly string[]): string => `${turnNamed(text)} ${gist(text)}`;

/** Of the blocks in one mail, those that count: at most one for each player and turn. Of a machine's, only new ones. */
export async function chooseBlocks(
  desk: Desk,
  { claims, senderSeats }: Examined,
  isMachines: boolean,
): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  const orders = claims.filter(({ verb }) => verb === "ORDERS");
  for (const group of groupBy(orders, ({ game, player }) => `${game} ${player}`).values()) {
    const isProven = group.some(({ proof }) => proof === "right");
    // "Orders alpha 4 below, thanks" has the shape of a block with a wrong password.
    const written = group.filter(
      ({ quoted, proof, text }) => !quoted && !(isProven && proof !== "right" && gist(text) === ""),
    );
    const seatId = group[0]?.seatId ?? null;
    // Or a stranger could try guesses at a player's orders, and tell from the answer when one was right.
    const mayKnow = isProven || senderSeats.some(({ id }) => id === seatId);
    const needsHistory = mayKnow && seatId !== null && (isMachines || written.length !== 1);
    const isOld = needsHistory ? await historyOf(desk, seatId, isMachines || written.length > 0) : () => false;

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

/** The last. */
async function oneForEachTurn({ tx }: Desk, written: Claim[]): Promise<Chosen[]> {
  const seatId = written.length > 1 && written[0]?.seatId;
  const coming = ((seatId ? await tx.position.findUnique({ where: { id: seatId } }) : null)?.turn ?? 0) + 1;
  const byTurn = groupBy(written, ({ text, proof }) => `${turnNamed(text) ?? coming} ${proof}`);
  return [...byTurn.values()].flatMap((rivals) =>
    rivals.slice(-1).map((last) => ({
      ...last,
      displaced: rivals.map(({ text }) => text).filter((text) => gist(text) !== gist(last.text)),
    })),
  );
}

/**
 * Whether a block repeats one that was taken or turned away. One that lacked only the right password is new with it;
 * and `withMistakes` false, it is new with another wrong one too, so that the player is told again.
 */
async function historyOf({ tx }: Desk, positionId: number, withMistakes: boolean): Promise<(claim: Claim) => boolean> {
  const taken = await tx.submission.findMany({ where: { positionId }, select: { text: true } });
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
    (held.get(keyOf(text))?.some((old) => isMarkedFinal(old) === isMarkedFinal(text)) ?? false) ||
    (proof !== "right" && mistakes.has(keyOf(text)));
}
