import type { House } from "../../../../kit/built-in.ts";
import { capital, type Drawing, listOf, several, shorten } from "../../../../kit/index.ts";
import { classOf } from "../../rules/empire/classes.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { Army, EventOf } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { companies, given, sentences } from "../../rules/words.ts";
import { classList, eventsOf, inTurn, playerName } from "./words.ts";

export const armyName = (view: View, { player, name }: Army): string =>
  player === null ? `the ${name}` : player === view.player ? "you" : playerName(view, player);

const forceText = ({ warriors, militia }: Army, irregulars: string): string =>
  listOf(
    given([
      warriors > 0 && `${companies(warriors)} of warriors`,
      militia > 0 && `${companies(militia)} of ${irregulars}`,
    ]),
  ) || "nobody under arms";

function endText({ cause, days, taken, attackers }: EventOf<"ground-battle">, view: View): string {
  const when = days.length === 0 ? "without a shot" : `on day ${days.length}`;
  if (taken && days.at(-1)?.defenders === 0)
    return `The last of the ${cause === "revolt" ? "garrison" : "defenders"} fell ${when}.`;
  if (taken) return `Outweighed four to one, the ${cause === "revolt" ? "garrison" : "defenders"} gave up ${when}.`;
  const left = days.at(-1)?.attackers ?? 0;
  const who = cause === "revolt" ? "rebels" : "invaders";
  if (left === 0) return `The last of the ${who} fell ${when}.`;
  return 2 * left <= attackers.warriors + attackers.militia
    ? `${inTurn(view, "With half their number gone", "Having lost half their strength", "Half of them down", "Cut to half")}, the ${who} broke off ${when}.`
    : `After a week the ${who} had not won, and broke off.`;
}

export const presentInvasions = (view: View) =>
  eventsOf(view, "ground-battle").map((battle, index) => {
    const { cause, hex, orbit, guns, fortresses, attackers, defenders, days } = battle;
    const overhead =
      guns >= 1 &&
      `${inTurn(view, "The guns of", "In orbit, the guns of", "Fire from", "The bombardment by")} ${classList(orbit)} counted for up to ${companies(Math.round(guns))} more.`;
    const silenced = fortresses > 0 && `${capital(several(fortresses, "fortress", "fortresses"))} had been silenced.`;
    const [invader, holder] = [armyName(view, attackers), armyName(view, defenders)];
    const [landed, holding] = [forceText(attackers, "militia"), forceText(defenders, "militia")];
    const opening =
      cause === "revolt"
        ? `${capital(forceText(attackers, "rebels"))} rose, ${defenders.warriors > 0 ? `against your ${forceText(defenders, "militia")}` : "and you had no garrison to stop them"}.`
        : inTurn(
            view,
            `${capital(invader)} landed ${landed}, against ${holding}, dug in for ${holder}.`,
            `Against ${holding}, dug in for ${holder}, ${invader} landed ${landed}.`,
            `The world was held for ${holder} by ${holding}, when ${invader} landed ${landed}.`,
            `${capital(invader)} put down ${landed}, and found ${holding} dug in for ${holder}.`,
          );
    return {
      index,
      title: `${cause === "revolt" ? "The rising on" : "The invasion of"} ${placeName(view, hex)}`,
      opening: cause === "revolt" ? opening : sentences(opening, overhead, silenced),
      days: days.map((day, number) => `day ${number + 1}, ${day.attackers} against ${day.defenders}`).join("; "),
      closing: endText(battle, view),
    };
  });

const WIDTH = 680;
/** The forces are on the left, and the chart of the days on the right. */
const FIELD = { width: 410, ground: 66, perRow: 9, step: { x: 20, y: 16 }, mostCounters: 45 };
const CHART = { left: 460, width: 190, top: 28, height: 112 };
const MOST_SHIPS = 12;

type Battle = EventOf<"ground-battle">;

/** A counter stands for `scale` companies. The warriors come first, and are the first to fall. */
function countersOf({ warriors, militia }: Army, left: number, scale: number, x: number) {
  const [regulars, all] = [Math.ceil(warriors / scale), Math.ceil(warriors / scale) + Math.ceil(militia / scale)];
  const fallen = all - Math.ceil(left / scale);
  return Array.from({ length: all }, (_, index) => ({
    x: x + (index % FIELD.perRow) * FIELD.step.x,
    y: FIELD.ground + 36 + Math.floor(index / FIELD.perRow) * FIELD.step.y,
    militia: index >= regulars,
    fallen: index < fallen,
  }));
}

function drawInvasion(view: View, battle: Battle, house: House): Drawing {
  const { attackers, defenders, orbit, cause, taken } = battle;
  const start = {
    attackers: attackers.warriors + attackers.militia,
    defenders: defenders.warriors + defenders.militia,
  };
  const days = [start, ...battle.days];
  const end = days.at(-1) ?? start;
  const most = Math.max(1, start.attackers, start.defenders);
  const scale = Math.ceil(most / FIELD.mostCounters);
  const xOf = (day: number): number => CHART.left + Math.round((CHART.width * day) / Math.max(3, days.length - 1));
  const yOf = (count: number): number => CHART.top + Math.round(CHART.height * (1 - count / most));
  const side = (key: "attackers" | "defenders", army: Army, x: number, role: string) => ({
    x,
    dark: key === "attackers",
    title: `${role}: ${shorten(armyName(view, army).replace(/ \(player \d+\)$/, ""), 24)}`,
    tally: `${companies(start[key])}, ${end[key]} left`,
    counters: countersOf(army, end[key], scale, x),
    line: days.map((day, index) => `${xOf(index)},${yOf(day[key])}`).join(" "),
    points: days.map((day, index) => ({ x: xOf(index), y: yOf(day[key]) })),
  });
  const sides = [
    side("attackers", attackers, 12, cause === "revolt" ? "Rising" : "Landing"),
    side("defenders", defenders, 222, "Holding"),
  ];
  const bottom = Math.max(
    CHART.top + CHART.height + 8,
    ...sides.flatMap(({ counters }) => counters.map(({ y }) => y + 20)),
  );
  const description = `${start.attackers} companies against ${start.defenders} on ${placeName(view, battle.hex)}, which ${taken ? "fell" : "held"}`;
  const svg = house.html("report/invasion", {
    width: WIDTH,
    height: bottom + 24,
    description,
    field: { width: FIELD.width, ground: FIELD.ground, depth: bottom - FIELD.ground },
    orbit: orbit.length > 0 ? shorten(`In orbit: ${classList(orbit)}`, 70) : "Nothing in orbit took part",
    ships: orbit
      .slice(0, MOST_SHIPS)
      .map((name, index) => ({ x: 24 + 22 * index, size: classOf(name).tons >= 1000 ? 1.3 : 0.9 })),
    fortresses: Array.from({ length: Math.min(4, battle.fortresses) }, (_, index) => ({
      x: FIELD.width - 22 - 26 * index,
    })),
    sides,
    chart: { ...CHART, bottom: CHART.top + CHART.height, most, days: days.map((_, day) => ({ x: xOf(day), day })) },
    key: { y: bottom + 16, scale: scale > 1 ? `A counter is ${scale} companies.` : "A counter is a company." },
    verdict: taken ? "The world fell" : "The world held",
  });
  return { svg, description };
}

export const drawInvasions = (view: View, house: House): Drawing[] =>
  eventsOf(view, "ground-battle").map((battle) => drawInvasion(view, battle, house));
