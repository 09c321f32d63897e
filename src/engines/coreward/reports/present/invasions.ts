import { capital, listOf, several } from "../../../../kit/index.ts";
import type { Army } from "../../rules/conquest/events.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { EventOf } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { classList, companies, eventsOf, playerName } from "./words.ts";

export const armyName = (view: View, { player, name }: Army): string =>
  player === null ? `the ${name}` : player === view.player ? "you" : playerName(view, player);

const forceText = ({ warriors, militia }: Army, irregulars: string): string =>
  listOf(
    [
      warriors > 0 && `${companies(warriors)} of warriors`,
      militia > 0 && `${companies(militia)} of ${irregulars}`,
    ].filter((part) => part !== false),
  ) || "nobody under arms";

function endText({ cause, days, taken, attackers }: EventOf<"ground-battle">): string {
  const when = days.length === 0 ? "without a shot" : `on day ${days.length}`;
  if (taken && days.at(-1)?.defenders === 0)
    return `The last of the ${cause === "revolt" ? "garrison" : "defenders"} fell ${when}.`;
  if (taken) return `Outweighed four to one, the ${cause === "revolt" ? "garrison" : "defenders"} gave up ${when}.`;
  const left = days.at(-1)?.attackers ?? 0;
  const who = cause === "revolt" ? "rebels" : "invaders";
  return 2 * left <= attackers.warriors + attackers.militia
    ? `With half their number gone, the ${who} broke off ${when}.`
    : `After a week the ${who} had not won, and broke off.`;
}

export const presentInvasions = (view: View) =>
  eventsOf(view, "ground-battle").map((battle, index) => {
    const { cause, hex, orbit, guns, fortresses, attackers, defenders, days } = battle;
    const overhead =
      guns >= 1 ? ` The guns of ${classList(orbit)} were worth up to ${companies(Math.round(guns))} more.` : "";
    const silenced =
      fortresses > 0 ? ` ${capital(several(fortresses, "fortress", "fortresses"))} had been silenced.` : "";
    const opening =
      cause === "revolt"
        ? `${capital(forceText(attackers, "rebels"))} rose against your ${forceText(defenders, "militia")}.`
        : `${capital(armyName(view, attackers))} landed ${forceText(attackers, "militia")}, against ${forceText(defenders, "militia")}, dug in for ${armyName(view, defenders)}.${overhead}${silenced}`;
    return {
      index,
      title: `${cause === "revolt" ? "The rising on" : "The invasion of"} ${placeName(view, hex)}`,
      opening,
      days: days.map((day, number) => `day ${number + 1}, ${day.attackers} against ${day.defenders}`).join("; "),
      closing: endText(battle),
    };
  });
