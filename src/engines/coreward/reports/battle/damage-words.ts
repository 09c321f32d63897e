import { groupBy, inWords, sumOf } from "../../../../kit/index.ts";
import { fitted } from "../../rules/combat/ship/hull.ts";
import { type Damage, type DamageState, SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import { SHIP_CLASSES, type ShipClass } from "../../rules/empire/classes.ts";
import { programName } from "../present/words.ts";

type Built = { class: ShipClass };

export function damageName(ship: Built, { system, unit }: Pick<Damage, "system" | "unit">): string {
  const { programs, screens, craft, turrets, bays } = SHIP_CLASSES[ship.class];
  const program = system === "program" && programs[unit - 1];
  if (program) return `${programName(program)} program`;
  if (system === "screen-generator") return screens[unit - 1]?.replace("-", " ") ?? SYSTEM_NAMES[system];
  if (system.startsWith("craft-")) return SYSTEM_NAMES[system].replace("small craft", craft[unit - 1] ?? "craft");
  if (system === "turret") return `${turrets[unit - 1]} turret`;
  if (system === "bay") return `${bays[unit - 1]} bay`;
  if (system.endsWith("-controls") && fitted(ship, system) > 1 && unit > 1) return `auxiliary ${SYSTEM_NAMES[system]}`;
  return SYSTEM_NAMES[system];
}

/** Like things are counted together, as in "two beam turrets". */
export function damageList(ship: Built, damage: readonly Damage[]): string[] {
  return [...groupBy(damage, (one) => damageName(ship, one))].map(([name, alike]) => {
    const hits = sumOf(alike, (one) => one.hits);
    const counted = alike.length > 1 ? `${inWords(alike.length)} ${name.replace(/(?<!s)$/, "s")}` : name;
    return hits > 0 ? `${counted} (${hits} ${hits === 1 ? "hit" : "hits"})` : counted;
  });
}

const WORST_FIRST: readonly DamageState[] = ["destroyed", "crippled", "disabled", "damaged"];

export const byState = (damage: readonly Damage[]): { state: DamageState; damage: Damage[] }[] =>
  WORST_FIRST.map((state) => ({ state, damage: damage.filter((one) => one.state === state) })).filter(
    (group) => group.damage.length > 0,
  );
