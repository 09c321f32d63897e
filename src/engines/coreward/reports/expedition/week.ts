import type { EventOf } from "../../rules/events.ts";
import type { Fight, Happening } from "../../rules/expedition/events.ts";
import type { Named } from "../../rules/units.ts";
import type { View } from "../../rules/view.ts";

/** One party's week: its report, and the landing and days that led to it. */
export interface Week {
  report: EventOf<"party-reported">;
  landing: EventOf<"landed"> | undefined;
  days: EventOf<"expedition-day">[];
}

/** A ship may take one party aboard and land another in the same turn. */
export function weekEndedBy(report: Week["report"], { events }: View): Week {
  const isHers = ({ ship }: { ship: Named }): boolean => ship.number === report.ship.number;
  const week: Week = { report, landing: undefined, days: [] };
  for (let at = events.indexOf(report) - 1; at >= 0 && !week.landing; at--) {
    const event = events[at];
    if (event?.type === "party-reported" && isHers(event)) break;
    if (event?.type === "landed" && isHers(event)) week.landing = event;
    if (event?.type === "expedition-day" && isHers(event)) week.days.unshift(event);
  }
  return week;
}

function fightIn(happening: Happening): Fight | null {
  if ("upshot" in happening) return happening.upshot.end === "fought" ? happening.upshot.fight : null;
  return "fight" in happening ? happening.fight : null;
}

/** Each person counts once, by the worst that befell them. */
export function tollOf({ report, days }: Week): { hurt: number; killed: number; taken: number } {
  const [hurt, dead, taken] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { happenings } of days)
    for (const happening of happenings) {
      const fight = fightIn(happening);
      for (const { name, health } of "casualties" in happening ? happening.casualties : (fight?.casualties ?? []))
        (health === "dead" ? dead : hurt).add(name);
      for (const name of fight?.taken ?? []) taken.add(name);
      if ("upshot" in happening && happening.upshot.end === "seized") taken.add(happening.upshot.who);
    }
  return {
    hurt: [...hurt].filter((name) => !dead.has(name) && !taken.has(name)).length,
    killed: report.newLosses - taken.size,
    taken: taken.size,
  };
}
