import { keyedDice } from "../../../kit/dice.ts";
import { sumOf } from "../../../kit/table.ts";
import type { StockClass } from "../rules/empire/classes.ts";
import { type Prize, prizesOf, worthOf } from "../rules/exchange/lots.ts";
import { hasAlready, isOfNoUse } from "../rules/exchange/wording.ts";
import { isCloseFor } from "../rules/glory/laurels.ts";
import type { Road } from "../rules/glory/roads.ts";
import type { Council } from "./council.ts";

const SHIPS_FOR: Record<Road, StockClass[]> = {
  discovery: ["scout", "explorer"],
  trade: ["merchantman", "colony-ship"],
  building: ["colony-ship", "explorer"],
  war: ["frigate", "explorer"],
};

/** The throw for it to bid at all. */
const BIDS = { keen: 5, idle: 8 };
/** Of its credits. */
const MOST_STAKED = 0.7;

const winsLaurel = ({ view }: Council, prize: Prize): boolean =>
  prize.kind === "glory" && isCloseFor(view.glory?.laurels, prize.road, prize.glory);

/** Late in a game credits have little time to earn, and glory is worth twice as many. */
function worthTo(council: Council, prize: Prize): number {
  if (prize.kind !== "glory") return worthOf(prize);
  return worthOf(prize) * Math.min(2, 1 + council.view.turn / 12) * (winsLaurel(council, prize) ? 1.4 : 1);
}

function isKeenOn(council: Council, prize: Prize): boolean {
  const { strategy } = council;
  if (prize.kind === "glory") return prize.road === strategy.road || winsLaurel(council, prize);
  if (prize.kind === "research") return prize.field === strategy.fields[0];
  return prize.kind === "ship" ? SHIPS_FOR[strategy.road].includes(prize.class) : strategy.roams;
}

/** `secret` keeps anybody from working out its bid. */
export function bid(council: Council, secret: string): void {
  const { view, sheet } = council;
  const { lot, player, turn } = view;
  if (!lot || isOfNoUse(view, lot)) return;
  const dice = keyedDice(secret, turn, "bid", player);
  const prizes = prizesOf(lot).filter((prize) => !hasAlready(view, prize));
  if (!dice.succeeds("bid", BIDS[prizes.some((prize) => isKeenOn(council, prize)) ? "keen" : "idle"])) return;
  const share = (35 + dice.total("share", 1, 70)) / 100;
  const credits = Math.floor(
    Math.min(share * sumOf(prizes, (prize) => worthTo(council, prize)), MOST_STAKED * council.credits),
  );
  if (credits < lot.reserve) return;
  council.credits -= credits;
  sheet.write("", `BID ${credits}`);
}
