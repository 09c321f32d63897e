import type { Lot } from "../../exchange/lots.ts";
import { lotIn } from "../../exchange/offering.ts";
import { isOfNoUse, lotWords } from "../../exchange/wording.ts";
import { counted } from "../../words.ts";
import { spend } from "../arguments.ts";
import { playerOrder, priceOnly, refuse } from "../declaration.ts";

export const BID = playerOrder<{ credits: number; lot: Lot } | null>({
  syntax: "BID credits",
  help: "A sealed bid for the lot that your last report offered. The highest pays it, and the others have theirs back. BID 0 takes one back.",
  example: "BID 120",
  phase: "transfers",
  check({ argument }, view, forecast) {
    const { lot } = view;
    if (!lot) return refuse("no-lot", "Your last report offered nothing at the Exchange.");
    const credits = Number(
      /^(\d{1,3}(?:,\d{3})+|\d{1,7})(?: ?(?:credits?|cr))?$/i.exec(argument)?.[1]?.replaceAll(",", ""),
    );
    if (Number.isNaN(credits))
      return refuse(
        argument ? "bad-argument" : "missing-argument",
        `BID needs a number of credits, as in BID ${lot.reserve}.`,
      );
    if (credits === 0) return { argument: "0", meaning: "Make no bid.", details: null };
    if (credits < lot.reserve)
      return refuse("low-bid", `The least that can be bid is ${counted(lot.reserve, "credit")}.`);
    if (isOfNoUse(view, lot)) return refuse("no-lot", "You have what that lot would bring already.");
    const meaning = `Bid ${counted(credits, "credit")} for ${lotWords(lot)}. If another bids more, you have them back after the turn.`;
    return spend(forecast, "The bid", credits) ?? { argument: `${credits}`, meaning, details: { credits, lot } };
  },
  foreseen: priceOnly,
  effect(run, { owner }, bid) {
    if (!bid) return null;
    const { credits, lot } = bid;
    // What was offered is what is sold, though the moderator may have moved the game's end since.
    if (run.bids.size === 0) run.lots.set(run.turn, lot);
    if (lotIn(run, run.turn)?.kind !== lot.kind) return { reason: "no-offer" };
    run.bids.set(owner, credits);
    run.credit(owner, -credits);
    run.emit(owner, { type: "bid-placed", cost: credits });
    return null;
  },
});
