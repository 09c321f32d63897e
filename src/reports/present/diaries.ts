import { DAYS_IN_TURN, placeName, type View } from "../../game/index.ts";
import { dayText } from "./happenings.ts";
import { capital, eventsOf, inWords } from "./words.ts";
import { siteName } from "./worlds.ts";

export function presentDiaries(view: View) {
  return eventsOf(view, "party-returned").flatMap(({ ship, hex, days, km, hurt, fee, finds }) => {
    const isThisParty = (event: { ship: { number: number } }): boolean => event.ship.number === ship.number;
    const landing = eventsOf(view, "landed").find(isThisParty);
    if (!landing) return [];
    const { site, life, party } = landing;
    const told = new Map<string, number>();
    const entries = eventsOf(view, "expedition-day")
      .filter(isThisParty)
      .map((day) => {
        // Counted, so that the second storm or ruin of a week is not worded like the first.
        const choice = (told.get(day.happening.kind) ?? Number(hex) + view.turn) + 1;
        told.set(day.happening.kind, choice);
        return { day: day.day, km: day.km, text: dayText(day, { choice, life, atSea: site.terrain === "ocean" }) };
      });
    const ending = days < DAYS_IN_TURN ? `With ${inWords(hurt)} hurt, we called the boat down early` : "We lifted off";
    const pay = fee > 0 ? `Our maps earned ${fee} credits` : "There was no fee for our maps";
    return {
      title: `${placeName(view, hex)}: the ${siteName(site)}`,
      opening: `${capital(inWords(party))} went down from ${ship.name}${life ? "" : ", in suits"}.`,
      entries,
      closing: `${ending}, having covered ${km} km. ${pay}${finds > 0 ? `, and our finds ${finds}` : ""}.`,
    };
  });
}
