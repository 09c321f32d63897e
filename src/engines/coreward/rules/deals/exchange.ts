import { amendContact, relationTo } from "../empire/contacts.ts";
import { giveColony, giveShip, shareChart } from "../empire/diplomacy.ts";
import { isLastShip } from "../empire/ships.ts";
import { giveGlory, noteGift, renownOf } from "../glory/renown.ts";
import { learnVerse } from "../glory/song.ts";
import type { Run } from "../run.ts";
import { amendPacts, endTruce, pactsOf, recall, setOffer } from "./pacts.ts";
import type { Item, Proposal } from "./state.ts";

/** What a verse counts for against the credits that are paid for it. */
export const WORTH_OF_A_VERSE = 250;
export const GLORY_FOR_A_TRADED_VERSE = 3;

/** With "any verse" made into the one that would be taught, if there is one. */
function settled(run: Run, item: Item, from: number, to: number): Item {
  if (item.kind !== "verse" || item.verse !== null) return item;
  const { verses } = renownOf(run, to);
  return { kind: "verse", verse: renownOf(run, from).verses.find((one) => !verses.includes(one)) ?? null };
}

/** What handing it over would do, or null if it cannot be done. */
function delivery(run: Run, item: Item, from: number, to: number): (() => void) | null {
  switch (item.kind) {
    case "credits":
      if (run.empire(from).credits < item.credits) return null;
      return () => {
        run.credit(from, -item.credits);
        run.credit(to, item.credits);
        noteGift(run, from, to, item.credits);
      };
    case "verse": {
      const { verse } = item;
      if (!verse || !renownOf(run, from).verses.includes(verse) || renownOf(run, to).verses.includes(verse))
        return null;
      return () => {
        learnVerse(run, to, verse, { kind: "taught", player: from });
        giveGlory(run, from, "trade", GLORY_FOR_A_TRADED_VERSE);
        noteGift(run, from, to, WORTH_OF_A_VERSE);
      };
    }
    case "chart":
      return () => shareChart(run, from, to);
    case "ship": {
      const ship = run.world.find("ship", from, item.number);
      if (!ship || ship.party || isLastShip(ship, run.world.ownedBy("ship", from))) return null;
      return () => giveShip(run, ship, to);
    }
    case "world": {
      const colony = run.colonyAt(item.hex);
      const isSpare = item.hex !== run.empire(from).home && run.world.ownedBy("colony", from).length > 1;
      return colony?.owner === from && isSpare ? () => giveColony(run, colony, to) : null;
    }
  }
}

function swearTruce(run: Run, player: number, other: number, turns: number): void {
  if (relationTo(run, player, other) === "enemy") amendContact(run, player, other, { relation: "neutral" });
  const now = run.turnOf(player);
  const truces = [...pactsOf(run, player).truces, { player: other, madeInTurn: now, lastTurn: now + turns }];
  amendPacts(run, player, { truces });
}

/** All of it happens, or none of it. The answer is the player who fell short, if one did. */
export function strike(run: Run, offer: Proposal): number | null {
  const { from, to, truce } = offer;
  setOffer(run, from, to, null);
  const gives = offer.gives.map((item) => settled(run, item, from, to));
  const wants = offer.wants.map((item) => settled(run, item, to, from));
  const given = gives.map((item) => delivery(run, item, from, to));
  const deliveries = [...given, ...wants.map((item) => delivery(run, item, to, from))];
  if (deliveries.includes(null)) {
    const short = given.includes(null) ? from : to;
    run.emit(from, { type: "offer-ended", from, to, how: short === from ? "unmet" : "unpaid" });
    recall(run, from, to, () => ({ failedIn: run.turnOf(from) }));
    recall(run, to, from, () => ({ failedIn: run.turnOf(to) }));
    return short;
  }
  run.emit([from, to], { type: "deal-struck", from, to, gives, wants, truce });
  for (const deliver of deliveries) deliver?.();
  if (truce > 0) endTruce(run, from, to);
  for (const [player, other] of [
    [from, to],
    [to, from],
  ] as const) {
    recall(run, player, other, ({ deals }) => ({ deals: deals + 1 }));
    if (truce > 0) swearTruce(run, player, other, truce);
  }
  return null;
}
