import type { EconomyEvent } from "../../rules/economy/events.ts";
import type { Sentences } from "./words.ts";
import { costing, inCredits, theColony, thePlayer } from "./words.ts";

export const ECONOMY_SENTENCES: Sentences<EconomyEvent["type"]> = {
  specialised: ({ colony, specialty, cost }) => `${theColony(colony)} specialised in ${specialty}${costing(cost)}.`,
  "doctrine-adopted": ({ doctrine }) => `The doctrine of ${doctrine} was adopted.`,
  "work-funded": ({ work, cost }) => `The ${work} was given ${inCredits(cost)}.`,
  "work-finished": ({ work, glory, road }) => `The ${work} was finished, for ${glory} glory in ${road}.`,
  "contract-met": ({ good, hex, credits }) => `The contract for ${good} at ${hex} was met${costing(credits)}.`,
  "contract-lapsed": ({ good, hex }) => `The contract for ${good} at ${hex} lapsed.`,
  "instalment-paid": ({ cost, left }) => `An instalment of ${inCredits(cost)} was paid, which left ${left} owing.`,
  outlawed: ({ victim, fine, shame }) =>
    `Piracy against ${thePlayer(victim)} ${fine > 0 ? `brought a fine of ${inCredits(fine)}, and ` : ""}cost ${shame} glory.`,
};
