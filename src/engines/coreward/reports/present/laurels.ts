import { capital, listOf, several } from "../../../../kit/index.ts";
import { CENSUS_EVERY } from "../../rules/ending/census.ts";
import type { EventOf } from "../../rules/events.ts";
import { isCloseFor } from "../../rules/glory/laurels.ts";
import { ROADS, type Road } from "../../rules/glory/roads.ts";
import type { Laurels } from "../../rules/glory/state.ts";
import type { View } from "../../rules/view.ts";
import { sentences } from "../../rules/words.ts";
import { playerName } from "./words.ts";

export function laurelsNews(
  { glory, winners, gains }: Omit<EventOf<"laurels-awarded">, "seenBy" | "rolls">,
  view: View,
) {
  const won = ROADS.filter((road) => winners[road].players.includes(view.player));
  const lost = ROADS.filter((road) => !won.includes(road) && winners[road].gain > 0).map((road) => {
    const { players, gain } = winners[road];
    return `${road} to ${listOf(players.map((player) => playerName(view, player)))}, with ${gain} to your ${gains[road]}`;
  });
  const laurels = `${won.length === 1 ? "laurel" : "laurels"} for ${listOf(won)}`;
  return {
    weight: won.length > 0 ? 7.7 : 6.6,
    ...(won.length > 0 && { headline: capital(`the ${laurels}`) }),
    text: sentences(
      won.length > 0
        ? `The heralds give you the ${laurels}, and ${glory * won.length} glory.`
        : "The heralds have no laurel for you this time.",
      lost.length > 0 && `They give ${lost.join("; ")}.`,
    ),
  };
}

function standingOn({ gains, rivals }: Laurels, road: Road): string {
  const rival = rivals[road];
  return `${capital(road)}: you ${gains[road]}, ${rival ? `player ${rival.player} has ${rival.gain}` : "others 0"}`;
}

export function laurelsText({ glory, turn }: View): string {
  const laurels = glory?.laurels;
  if (!laurels) return "";
  const terms = `${laurels.glory} glory after turn ${laurels.turn}, on each road, for whoever gains most on it`;
  if (ROADS.every((road) => laurels.gains[road] === 0 && !laurels.rivals[road])) return `${terms} from now`;
  return `${terms}${turn < CENSUS_EVERY ? "" : " since the last census"}:\n${ROADS.map((road) => standingOn(laurels, road)).join(";\n")}`;
}

/** About what one choice or one lot can bring. */
const WITHIN_REACH = 8;
const TURNS_OF_NOTICE = 2;

/** The closest contests, once there is little time left for them. */
export function laurelDecisions(view: View) {
  const laurels = view.glory?.laurels;
  if (!laurels || laurels.turn - view.turn > TURNS_OF_NOTICE) return [];
  const close = ROADS.filter((road) => isCloseFor(laurels, road, WITHIN_REACH)).map((road) => {
    const lead = laurels.gains[road] - (laurels.rivals[road]?.gain ?? 0);
    return `${lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`} in ${road}`;
  });
  if (close.length === 0) return [];
  const text = `With ${several(laurels.turn - view.turn, "turn")} left for laurels of ${laurels.glory} glory, you are ${listOf(close)}`;
  return [{ text, order: "CHOOSE, BID", urgent: false }];
}
